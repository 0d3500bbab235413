import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createFiles } from "../../src/release/create-files";
import { RECORD, withRecord } from "../../src/release/released-files";
import { releasedIds, update } from "../../src/release/update";
import { scratch } from "../support/cli";
import { contentsOf, read, readJson, write } from "./folders";

function release(version: string, more: Record<string, string> = {}) {
  const shared = { "src/Tally.ts": `stub ${version}`, "tests/tally.test.ts": `checks ${version}\n`, ...more };
  const texts = {
    ...shared,
    ...Object.fromEntries(Object.entries(shared).map(([path, text]) => [`.rollcall/student-template/${path}`, text])),
    ".rollcall/assignments/tally/rubric.json": "{}",
    ".rollcall/graders/dist/rollcall.js": `grader ${version}`,
    "assignments/tally/README.md": `handout ${version}`,
    "README.md": "readme",
    "package-lock.json": `lock ${version}`,
    "package.json": `${JSON.stringify({ scripts: { test: `jest ${version}` }, devDependencies: { jest: "30" } }, null, 2)}\n`,
  };
  return withRecord(new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)])));
}

function clone(more?: Record<string, string>) {
  const dir = scratch();
  createFiles(dir, release("1", more));
  return dir;
}

describe.each([
  ["with a record of its files", () => {}],
  ["from version 1.0, which has no record", (dir) => rmSync(join(dir, RECORD))],
])("a repository %s", (_, age) => {
  test("gets the new files, loses the dropped ones, and keeps the student's", () => {
    const dir = clone({ "tests/old.ts": "old" });
    age(dir);
    const own = {
      "src/Tally.ts": "work",
      "src/more.ts": "more",
      "tests/mine.test.ts": "mine",
      "tests/new.ts": "mine too",
    };
    for (const [path, text] of Object.entries(own)) write(dir, path, text);
    write(dir, "tests/tally.test.ts", "checks 1\r\n");
    const next = release("2", { "tests/new.ts": "new", "tests/extra.ts": "extra", "src/Next.ts": "stub" });

    expect(update(dir, next)).toEqual(
      expect.arrayContaining([
        "updated  tests/tally.test.ts",
        "added    tests/extra.ts",
        "removed  tests/old.ts",
        expect.stringMatching(/^skipped {2}tests\/new.ts: .*Rename yours/),
        expect.stringMatching(/^skipped {2}src\/Next.ts: .*Copy it from/),
      ]),
    );
    const now = Object.fromEntries([...contentsOf(dir)].map(([path, content]) => [path, String(content)]));
    expect(now).toMatchObject({
      ...own,
      "assignments/tally/README.md": "handout 2",
      ".rollcall/graders/dist/rollcall.js": "grader 2",
    });
    expect(Object.keys(now).filter((path) => /^src\/Next|old\.ts/.test(path))).toEqual([]);
    expect(update(dir, next).filter((line) => !line.startsWith("skipped"))).toEqual([]);
    expect(read(dir, "tests/new.ts")).toBe("mine too");
  });

  test("saves an edited file before it replaces it, and leaves one that the course did not change", () => {
    const dir = clone({ "tests/same.ts": "same" });
    age(dir);
    write(dir, "tests/tally.test.ts", "edited");
    write(dir, "tests/same.ts", "edited too");
    const lines = update(dir, release("2", { "tests/same.ts": "same" })).join("\n");
    const [, saved] = /replaced tests\/tally.test.ts \(saved as (.*)\)/.exec(lines);
    expect([saved, "tests/tally.test.ts", "tests/same.ts"].map((path) => read(dir, path))).toEqual([
      "edited",
      "checks 2\n",
      "edited too",
    ]);
  });
});

test("a student's own scripts and packages stay, with their lockfile", () => {
  const dir = clone();
  write(dir, "package.json", JSON.stringify({ scripts: { play: "node play" }, dependencies: { chalk: "5" } }));
  expect(update(dir, release("2")).join("\n")).toContain("because chalk was added");
  expect(readJson(dir, "package.json")).toMatchObject({
    scripts: { play: "node play", test: "jest 2" },
    dependencies: { chalk: "5" },
  });
  expect(read(dir, "package-lock.json")).toBe("lock 1");
});

test("dropped helpers stay while a test of the student's needs them", () => {
  const dir = clone({ "tests/old.ts": 'import "./older";', "tests/older.ts": "", "tests/unused.ts": "" });
  write(dir, "tests/mine.test.ts", 'import "./old";');
  update(dir, release("2"));
  expect([...contentsOf(join(dir, "tests")).keys()]).toEqual(["mine.test.ts", "old.ts", "older.ts", "tally.test.ts"]);
});

test("a starter for the student's own tests is added once, and is theirs from then on", () => {
  const dir = clone();
  update(dir, release("1", { "my-tests/Tally.test.ts": "starter 1" }));
  update(dir, release("2", { "my-tests/Tally.test.ts": "starter 2" }));
  expect(read(dir, "my-tests/Tally.test.ts")).toBe("starter 1");
});

test("a folder that is a link stops the update before anything is written", () => {
  const [dir, elsewhere] = [clone(), scratch()];
  rmSync(join(dir, "tests"), { recursive: true });
  symlinkSync(elsewhere, join(dir, "tests"), "junction");
  expect(() => update(dir, release("2"))).toThrow(/tests is a link.*Nothing was changed/);
  expect([contentsOf(elsewhere).size, read(dir, "assignments/tally/README.md")]).toEqual([0, "handout 1"]);
});

test("an edited record cannot remove a file in src/ or outside the repository", () => {
  const parent = scratch();
  const dir = join(parent, "clone");
  createFiles(dir, release("1"));
  write(parent, "other.ts", "stub 1");
  const print = readJson(dir, RECORD)["src/Tally.ts"];
  write(dir, RECORD, JSON.stringify({ "../other.ts": print, "./src/Tally.ts": print }));
  update(dir, release("1"));
  expect([read(parent, "other.ts"), read(dir, "src/Tally.ts")]).toEqual(["stub 1", "stub 1"]);
});

test("a folder that was never released is refused", () => {
  expect(() => releasedIds(scratch())).toThrow("is not a released repository");
});
