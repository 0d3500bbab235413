import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { contentsOf, read, readJson, released, succeed, write } from "../release/folders";
import { commandsIn, runJob } from "../release/github-job";
import { attemptShell, cloneOf, commitAll, shell } from "../release/shell";
import { root } from "../support/cli";

const card = read(root, "reference/src/PlayingCard.ts");
let repository: string;
let home: string;

beforeAll(() => {
  repository = released();
  // Many people ignore every dist folder, in a file of their own.
  shell("git init -q && echo dist > .git/info/exclude", repository);
  commitAll(repository);
  home = cloneOf(repository);
  shell("npm ci", home);
});

/** Pushes a change to a copy of the release, and runs the workflow. */
function push(files: Record<string, string>, packages?: string) {
  const own = cloneOf(repository);
  for (const [path, text] of Object.entries(files)) write(own, path, text);
  commitAll(own);
  const artifacts = new Map();
  const job = runJob({ repository: own, workflow: "grade.yml", artifacts, packages }, "grade");
  if (!job.passed) throw new Error(job.log);
  return { ...job, score: readJson(artifacts.get("score"), "score.json") };
}

test("the first push scores 0, and a solution raises the score in the summary and the JSON", () => {
  const first = push({ "notes.md": "Nothing yet." });
  expect(first.score).toMatchObject({ score: 0, maxScore: 120, uncheckedPoints: 180 });
  expect(first.summary).toContain("| PlayingCard | Graded | 0 / 40 |");
  expect(commandsIn(first.log)).toContainEqual(expect.stringMatching(/^::error file=src\/\w+\.ts,line=\d+,/));

  const second = push({ "src/PlayingCard.ts": card }, join(home, "node_modules"));
  expect(second.score).toMatchObject({ score: 40, maxScore: 120 });
  expect(second.summary).toContain("## Score: 40 / 120");
  expect(second.summary).toContain("| PlayingCard | Graded | 40 / 40 |");
});

test("what a student's code prints and throws is neither a workflow command nor Markdown", () => {
  const text = JSON.stringify("MARK\n::notice::MARK\n ##[warning]MARK\n```\n# MARK");
  const noisy = `export class AnySidedDie { constructor() { console.log(${text}); throw new Error(${text}); } }`;
  const { log, summary } = push({ "src/AnySidedDie.ts": noisy }, join(home, "node_modules"));
  expect(log).toContain("MARK");
  expect(commandsIn(log).filter((line) => !/^::error (?!.*##\[)/.test(line))).toEqual([]);
  expect(summary).toContain("MARK");
  expect(summary.replace(/^(`{3,})text\n.*?^\1$/gms, "")).not.toContain("MARK");
});

test("at home the commands fail on the stubs, pass on solutions, and leave nothing else to commit", () => {
  const stubs = attemptShell("npm test -- playing-card", home);
  expect(stubs).toMatchObject({ status: 1, output: expect.stringContaining("not written yet") });

  cpSync(join(root, "reference/src"), join(home, "src"), { recursive: true });
  shell("npm test && npm run typecheck && npm run card-sample", home);
  expect(shell("npm run grade", home)).toContain("Hidden checks decide 180 more points.");
  expect(readJson(home, "score.json").score).toBe(120);
  expect(shell("git status --porcelain -- . ':!src'", home)).toBe("");
});

describe("npm test", () => {
  function tested(text: string) {
    write(home, "src/PlayingCard.ts", text);
    const { status, output } = attemptShell("npm test -- playing-card", home);
    write(home, "src/PlayingCard.ts", card);
    expect(output.split("\n").length).toBeLessThan(100);
    return { status, output };
  }
  const inToString = (code: string) => card.replace(/toString\(\).*\{$/m, `$& ${code}`);

  test("fails at the line of a syntax error", () => {
    expect(tested("export class PlayingCard {\n  getValue() {}\n")).toEqual({
      status: 1,
      output: expect.stringContaining("Syntax error in src/PlayingCard.ts, line 2"),
    });
  });

  test.each([
    [
      "a loop that prints",
      "while (true) console.log(this);",
      /● .+\s+The loop on line \d+ of PlayingCard.ts did not end/,
    ],
    ["a loop that fills memory", "for (const all = []; ; ) all.push(Array(999).fill(0));", /did not end/],
    ["a runaway pattern", '/(a+)+b/.test("a".repeat(60));', /● .+\s+This test did not end/],
  ])("stops %s, and names the test", (_, code, message) => {
    expect(tested(inToString(code))).toEqual({ status: 1, output: expect.stringMatching(message) });
  });

  test("shows the start of a flood, and ends although a timer is left running", () => {
    const noisy = inToString('for (let i = 0; i < 9999; i++) process.stdout.write("noise\\n");');
    expect(tested(`${noisy}\nsetInterval(() => {}, 9);`)).toEqual({
      status: 0,
      output: expect.stringMatching(/noise.*more printed lines/s),
    });
  });
});

test("the watch script grades one assignment, and again after each save", async () => {
  write(home, "src/PlayingCard.ts", card);
  const [, ...args] = readJson(home, "package.json").scripts.watch.split(" ");
  const child = spawn(process.execPath, [...args, "playing-card"], { cwd: home });
  const nextScore = async () => {
    await once(child.stdout, "data");
    return readJson(home, "score.json").assignments.map(({ status }) => status);
  };
  try {
    expect(await nextScore()).toEqual(["graded"]);
    write(home, "src/PlayingCard.ts", `${card}{`);
    expect(await nextScore()).toEqual(["compile-error"]);
    write(home, "src/PlayingCard.ts", card);
    expect(await nextScore()).toEqual(["graded"]);
  } finally {
    child.kill();
  }
});

test("--update brings a fixed check into a clone, and leaves the student's work", () => {
  const clone = cloneOf(repository);
  write(clone, "src/PlayingCard.ts", card);
  write(clone, ".rollcall/student-template/tests/playing-card.test.ts", "// An earlier check");
  expect(succeed(["release", clone, "--update"]).stdout).toContain("tests/playing-card.test.ts");
  expect(shell("git status --porcelain -uno", clone)).toBe(" M src/PlayingCard.ts\n");
});

test("npm finds the lockfile complete, and would lock the same packages", () => {
  const versions = () =>
    Object.entries<{ version: string }>(readJson(home, "package-lock.json").packages).map(([path, { version }]) => [
      path,
      version,
    ]);
  const before = versions();
  shell("npm ls --all && npm install --package-lock-only", home);
  expect(versions()).toEqual(before);
});

test.each([[[]], [["--gradescope"]]])("two releases with %j are the same, byte for byte", (flags) => {
  const [first, second] = [contentsOf(released(...flags)), contentsOf(released(...flags))];
  expect([...second.keys()]).toEqual([...first.keys()]);
  expect([...first.keys()].filter((path) => !second.get(path)?.equals(first.get(path) as Buffer))).toEqual([]);
});

test("an assignment in writing tests is released with its class's, and its script runs on the student's own code", () => {
  const paths = [...contentsOf(released("--assignment", "playing-card-tests")).keys()];
  expect(paths).toEqual(expect.arrayContaining(["my-tests/PlayingCard.test.ts", "src/PlayingCard.ts"]));
  expect(paths.filter((path) => /boggle|calibration|reference/i.test(path))).toEqual([]);

  write(home, "my-tests/PlayingCard.test.ts", read(root, "reference/my-tests/PlayingCard.test.ts"));
  write(home, "src/PlayingCard.ts", card);
  expect(attemptShell("npm run my-tests -- PlayingCard", home).status).toBe(0);
  write(home, "src/PlayingCard.ts", card.replace("<= 13", "<= 14"));
  expect(attemptShell("npm run my-tests -- PlayingCard", home)).toMatchObject({
    status: 1,
    output: expect.stringContaining("comes from the value 14"),
  });
});
