import { spawnSync } from "node:child_process";
import { cpSync, existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { contentsOf, newCourse, read, readJson, succeed } from "../release/folders";
import { rollcall, root, scratch } from "../support/cli";

test("a second assignment joins a course, changes none of its files, and passes verify", () => {
  const kit = newCourse();
  const before = contentsOf(kit);
  const { stdout } = succeed(["new", "room-2b", "--kit", kit]);
  const after = contentsOf(kit);
  expect([...before].filter(([path, content]) => !after.get(path)?.equals(content))).toEqual([]);
  const added = [...after.keys()].filter((path) => !before.has(path));
  expect(stdout.match(/(?<=^ {2}).*/gm)?.sort()).toEqual(added);
  expect(added).toContain("reference/src/Room2b.ts");
  expect(added.filter((path) => /__[a-z]+__/i.test(path + after.get(path)))).toEqual([]);
  expect(succeed(["verify", "--assignment", "room-2b", "--kit", kit]).stdout).toMatch(
    /^✓ room-2b: 2 right and 4 wrong/,
  );
});

test("a new course has nothing of the built-in assignments", () => {
  const kit = newCourse();
  const mentions = [...contentsOf(kit)].filter(([path, text]) => /playing-?card|boggle|any-?sided/i.test(path + text));
  expect(mentions.map(([path]) => path)).toEqual([]);
  expect(Object.keys(readJson(kit, "student-template/package.json").scripts)).toEqual([
    "test",
    "my-tests",
    "typecheck",
  ]);
});

test("a course can start in a fresh clone, whose own settings are kept", () => {
  const kit = scratch({ ".git/HEAD": "", ".gitignore": "mine" });
  expect(succeed(["new", "tally", "--kit", kit]).stdout).toContain("Started a course");
  expect(read(kit, ".gitignore")).toBe("mine");
});

test("a kit with no template gets one", () => {
  const kit = scratch({ "assignments/.keep": "" });
  succeed(["new", "tally", "--kit", kit]);
  expect(existsSync(join(kit, "student-template/tests/helpers/index.ts"))).toBe(true);
});

test.each([
  ["Bank Account", {}, "an id is lower-case words joined by hyphens"],
  ["../up", {}, "an id is lower-case words joined by hyphens"],
  ["range-error", {}, "a class named RangeError would hide JavaScript's own"],
  ["tally", { "thesis.tex": "" }, "is neither a kit nor empty: it holds thesis.tex"],
  ["tally", { "assignments/tally/notes.md": "" }, "assignments/tally already exists"],
  ["tally", { "assignments/.keep": "", "reference/src/TALLY.ts": "" }, "reference/src/Tally.ts already exists"],
])("new %s among %j is refused, and writes nothing", (id, files, cause) => {
  const kit = scratch(files);
  expect(rollcall(["new", id, "--kit", kit])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect([...contentsOf(kit).keys()]).toEqual(Object.keys(files));
});

test("without --kit, new adds to the kit around the grader, unless that is an installed package", () => {
  const kit = newCourse();
  const installed = join(scratch(), "node_modules/rollcall");
  cpSync(kit, installed, { recursive: true });
  const outcome = (folder: string) => {
    symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
    const args = [join(folder, "graders/dist/rollcall.js"), "new", "other"];
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: scratch(), encoding: "utf8" });
    return [status, existsSync(join(folder, "assignments/other")), stderr];
  };
  expect(outcome(kit)).toEqual([0, true, ""]);
  expect(outcome(installed)).toEqual([2, false, expect.stringContaining("--kit DIR")]);
});
