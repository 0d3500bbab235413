import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = join(__dirname, "../../..");
let folder: string;

function npm(command, input = "") {
  const env = { ...process.env, NO_COLOR: "1", FORCE_COLOR: "0" };
  const { status, stdout, stderr } = spawnSync(`npm ${command}`, {
    cwd: folder,
    shell: true,
    encoding: "utf8",
    env,
    input,
  });
  return { status, stdout, stderr };
}

function useSources(...sources) {
  rmSync(join(folder, "src"), { recursive: true });
  for (const source of sources) cpSync(join(root, source), join(folder, "src"), { recursive: true });
}

beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), "rollcall template "));
  cpSync(join(root, "student-template"), folder, { recursive: true, filter: (path) => !path.endsWith("node_modules") });
  expect(npm("install --no-audit --no-fund")).toMatchObject({ status: 0 });
});

afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe("the template, copied out alone", () => {
  beforeAll(() => useSources("student-template/src"));

  test("has no type errors", () => {
    expect(npm("run -s typecheck")).toMatchObject({ status: 0, stdout: "" });
  });

  test("fails every check, in plain words", () => {
    const { status, stdout } = npm("test -s -- --json");
    const checks = JSON.parse(stdout).testResults.flatMap((file) => file.assertionResults);
    expect(status).toBe(1);
    expect(checks.length).toBeGreaterThan(25);
    for (const { failureMessages } of checks) expect(failureMessages[0]).toMatch(/not written yet|Hint: /);
  });

  test("has a sample that says what is not written yet", () => {
    const { status, stderr } = npm("run -s card-sample");
    expect(status).toBe(1);
    expect(stderr).toMatch(/not written yet\.\n.*PlayingCard\.ts:\d+/);
    expect(stderr).not.toContain("node:internal");
  });
});

describe("with the references dropped in", () => {
  beforeAll(() => useSources("reference/src"));

  test("the checks and the type check pass", () => {
    expect(npm("test")).toMatchObject({ status: 0 });
    expect(npm("run -s typecheck")).toMatchObject({ status: 0, stdout: "" });
  });

  test("the sample prints what its handout shows", () => {
    const handout = readFileSync(join(root, "assignments/playing-card/README.md"), "utf8");
    const { stdout } = npm("run -s card-sample");
    expect(stdout.split("\n")).toHaveLength(7);
    expect(handout).toContain(`\`\`\`\n${stdout}\`\`\``);
  });

  test.each([
    ["arguments", "-- 0,3,0 50", ""],
    ["arguments with spaces", "-- 0 3 0 50", ""],
    ["its prompts", "", "[0, 3, 0]\n50\n"],
  ])("the tester takes weights from %s", (_, args, input) => {
    const { stdout } = npm(`run -s die-tester ${args}`, input);
    expect(stdout).toMatch(/ 1 +0 +0\.0% +0\.0%\n +2 +50 +100\.0% +100\.0% +#{40}\n +3 +0 /);
  });

  test("the tester takes a number of sides", () => {
    expect(npm("run -s die-tester -- 4 1000").stdout.match(/25\.0% +#/g)).toHaveLength(4);
  });

  test.each([
    ["six 10", /must be a number of sides.*"six"/],
    ["6 0", /tosses must be a whole number above 0.*"0"/],
    ["2.5 10", /constructor refused this die/],
  ])("the tester refuses %p in one line", (args, message) => {
    const { status, stderr } = npm(`run -s die-tester -- ${args}`);
    expect(status).toBe(1);
    expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
  });
});

describe("with helper files, a type error, and a syntax error in another assignment", () => {
  beforeAll(() => {
    const right = (path) => `graders/calibration/${path}`;
    useSources(right("playing-card/right/enum-helper"), right("any-sided-die/right/tree-helper"));
    writeFileSync(join(folder, "src/names.ts"), '\nexport const wrong: number = "one";\n', { flag: "a" });
    writeFileSync(join(folder, "src/BoggleDie.ts"), "export class BoggleDie {{{\n");
  });

  test("the other assignments' checks pass", () => {
    expect(npm("test -- playing-card any-sided-die")).toMatchObject({ status: 0 });
  });

  test("their programs run", () => {
    expect(npm("run -s card-sample").stdout).toContain("New card [Joker]: Joker");
    expect(npm("run -s die-tester -- 1 5").stdout).toContain("100.0%");
  });

  test("the assignment with the syntax error fails, at its line", () => {
    expect(npm("test -- boggle-die")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/BoggleDie\.ts\S*:\S*1/),
    });
  });

  test("a program's own syntax error is given with its file and line", () => {
    writeFileSync(join(folder, "src/tree.ts"), "\nconst = 1;\n");
    expect(npm("run -s die-tester -- 1 5").stderr).toMatch(/^src.tree\.ts, line 2: /);
  });
});
