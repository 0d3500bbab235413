import { existsSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createFiles } from "../../src/release/create-files";
import { rollcall, scratch } from "../support/cli";
import { contentsOf, newCourse, read, readJson, released, succeed, write, wrongTally } from "./folders";

/** Releases a kit that must be refused, and gives the one line that says why. */
function refusal(kit: string, ...flags: string[]) {
  const target = join(scratch(), "release");
  const { status, stderr } = rollcall(["release", target, "--kit", kit, ...flags]);
  expect(stderr).toMatch(/^rollcall: .*\n$/);
  expect([status, existsSync(target)]).toEqual([2, false]);
  return stderr;
}

function addPackage(kit: string, name: string, range: string) {
  const manifest = readJson(kit, "student-template/package.json");
  manifest.devDependencies[name] = range;
  write(kit, "student-template/package.json", JSON.stringify(manifest));
}

function lockPackage(kit: string, name: string, entry: object) {
  const lock = readJson(kit, "student-template/package-lock.json");
  lock.packages[`node_modules/${name}`] = entry;
  write(kit, "student-template/package-lock.json", JSON.stringify(lock));
}

describe("release refuses", () => {
  test.each([
    ["notes.txt", ".", "is not empty: it holds notes.txt"],
    [".git/HEAD", ".", "is not empty: it holds .git"],
    ["notes.txt", "notes.txt", "is a file"],
  ])("a place that holds %s, named as %s", (path, target, cause) => {
    const cwd = scratch({ [path]: "mine" });
    expect(rollcall(["release", target], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect([...contentsOf(cwd)]).toEqual([[path, Buffer.from("mine")]]);
  });

  test("a reference that fails a released check", async () => {
    const kit = newCourse();
    write(kit, "reference/src/Tally.ts", await wrongTally(kit, "shared-count"));
    expect(refusal(kit, "--gradescope")).toContain('tally scores 85 / 100. It fails "two objects count separately"');
  });

  test("public checks that need a file which students will not have", () => {
    const kit = newCourse();
    const path = "student-template/tests/tally.test.ts";
    write(kit, "graders/suites/secret.ts", "export {};");
    write(kit, path, `import "../../graders/suites/secret";\n${read(kit, path)}`);
    expect(refusal(kit)).toContain('imports "../../graders/suites/secret", which does not exist');
  });

  test("a partial solution that was left in the stub", async () => {
    const kit = newCourse();
    write(kit, "student-template/src/Tally.ts", await wrongTally(kit, "ignores-limit"));
    expect(refusal(kit)).toContain("Look for a solution in student-template/src/Tally.ts.");
  });

  test.each([
    ["reference/src/Tally.ts", "tests/notes.txt"],
    ["graders/suites/tally.test.ts", "tests/more.test.ts"],
    ["graders/calibration/tally/right/counts-every-call.ts", "programs/demo.ts"],
  ])("a copy of %s under an allowed name", (secret, path) => {
    const kit = newCourse();
    const copy = read(kit, secret).replaceAll("../../", "../").replaceAll("\n", "\r\n");
    write(kit, `student-template/${path}`, `// Just for now.\n${copy}`);
    expect(refusal(kit)).toContain(`${path} holds a copy of ${secret}`);
  });

  test("a link", () => {
    const kit = newCourse();
    symlinkSync(join(kit, "reference/src/Tally.ts"), join(kit, "student-template/src/Other.ts"));
    expect(refusal(kit)).toContain("Other.ts is a link");
  });

  test.each([
    ["in no lockfile", "invented", undefined, "no lockfile covers invented@1.0.0 in student-template/package.json"],
    ["unpublished", "invented", { version: "1.0.0", resolved: "file:../x.tgz" }, "invented is not from a registry"],
    ["another compiler", "typescript", { version: "1.0.0" }, "has typescript 1.0.0, and the grader needs"],
  ])("a package that is %s", (_, name, entry, cause) => {
    const kit = newCourse();
    addPackage(kit, name, "1.0.0");
    if (entry) lockPackage(kit, name, entry);
    expect(refusal(kit)).toContain(cause);
  });
});

test("only allowed and linked files are released, and the rest of the template is named", () => {
  const kit = newCourse();
  const strays = [".env", "solution.zip", "src/Tally.js", "src/Tally.ts.bak", "tests/.notes.md"];
  for (const path of strays) write(kit, `student-template/${path}`, "private");
  write(kit, "assignments/tally/marking.md", "private");
  write(kit, "assignments/tally/images/full room.png", "picture");
  write(kit, "assignments/tally/README.md", "![A full room](./images/full%20room.png)");
  const folder = scratch();
  const { stderr } = succeed(["release", folder, "--kit", kit]);
  expect([...contentsOf(folder)].filter(([, content]) => String(content) === "private")).toEqual([]);
  expect(read(folder, "assignments/tally/images/full room.png")).toBe("picture");
  expect(stderr.match(/(?<=left out student-template\/)[^,]+/g)).toEqual(strays);
});

test("checks may use a package that the template has installed, and its address is not released", () => {
  const kit = newCourse();
  addPackage(kit, "invented", "^1.0.0");
  lockPackage(kit, "invented", {
    version: "1.0.0",
    resolved: "https://registry.example/invented/-/invented-1.0.0.tgz",
  });
  write(kit, "student-template/node_modules/invented/index.js", "");
  const path = "student-template/tests/tally.test.ts";
  write(kit, path, `import "invented";\n${read(kit, path)}`);
  const { packages } = readJson(released("--kit", kit), "package-lock.json");
  expect(packages["node_modules/invented"]).toEqual({ version: "1.0.0", dev: true });
});

test("a write that fails part-way leaves only what was there before", () => {
  const folder = scratch({ "old/taken": "mine" });
  const files = new Map(["new/deep/a", "old/b", "old/taken"].map((path) => [path, Buffer.from("ours")]));
  expect(() => createFiles(folder, files)).toThrow("a file is in the way. Nothing was written.");
  expect(readdirSync(folder, { recursive: true })).toEqual(["old", join("old", "taken")]);
  expect(read(folder, "old/taken")).toBe("mine");
});
