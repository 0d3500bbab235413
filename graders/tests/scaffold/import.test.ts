import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { loadAssignments, openKit } from "../../src/kit/kit";
import { createFiles } from "../../src/release/create-files";
import { readTemplate } from "../../src/release/template";
import { findLayout } from "../../src/scaffold/import/find-layout";
import { importAssignment } from "../../src/scaffold/import/import-assignment";
import { makeStub } from "../../src/scaffold/import/make-stub";
import { scratch } from "../support/cli";
import { grader, submission } from "../support/grader";
import { APART, BESIDE, DOTTED, SUM } from "./layouts";

async function imported(files: Record<string, string>, flags = {}) {
  const root = scratch({});
  const made = await importAssignment(grader, "work", root, scratch(files), flags);
  createFiles(root, made.files);
  const [assignment] = loadAssignments(openKit(root));
  const grade = async (handedIn: Record<string, string>) =>
    (await grader.grade(submission(handedIn), { assignments: [assignment], seed: 1, scope: "full" })).score
      .assignments[0];
  return { ...made, root, assignment, grade, said: made.account.join("\n") };
}

const spec = (from: string) => `const f = require("${from}"); test("t", () => { expect(f([1])).toBe(1); });`;

test.each([
  ["a stub beside its tests", BESIDE, {}, ["sum.js < solution/sum-solution.js, sum.js"]],
  ["dot-folders", DOTTED, {}, ["leap.js < .meta/proof.ci.js, leap.js"]],
  ["no stubs", APART, {}, ["src/Stack.ts < src/Stack.ts, made", "src/words.js < src/words.js, made"]],
  [
    "twin trees",
    {
      "starter/src/x.js": "",
      "starter/x.test.js": spec("./src/x"),
      "solution/src/x.js": SUM,
      "solution/x.test.js": spec("./src/x"),
    },
    {},
    ["starter/src/x.js < solution/src/x.js, starter/src/x.js"],
  ],
  [
    "several exercises with the same file names",
    Object.fromEntries(
      ["a", "b"].flatMap((at) => [
        [`${at}/index.js`, ""],
        [`${at}/index.test.js`, spec(".")],
        [`${at}/solution.js`, SUM + at],
      ]),
    ),
    {},
    ["a/index.js < a/solution.js, a/index.js", "b/index.js < b/solution.js, b/index.js"],
  ],
  [
    "stubs in a folder",
    { "x.js": SUM, "x.test.js": spec("./x"), "starter/x.js": "" },
    {},
    ["x.js < x.js, starter/x.js"],
  ],
  [
    "students who write solution.js",
    { "solution.js": SUM, "test/all.js": spec("../solution") },
    {},
    ["solution.js < solution.js, made"],
  ],
  [
    "a named solution",
    { "x.js": "", "x.test.js": spec("./x"), "mine.js": SUM },
    { solution: ["mine.js"] },
    ["x.js < mine.js, x.js"],
  ],
  [
    "an exercise that is itself called answer",
    {
      "answer.js": "",
      "answer.spec.js": spec("./answer"),
      "solution/answer-solution.js": SUM,
      "solution/answer-solution.spec.js": spec("./answer-solution"),
    },
    {},
    ["answer.js < solution/answer-solution.js, answer.js"],
  ],
  [
    "a given file that the stub and the tests share",
    {
      "x.js": 'require("./oops");',
      "oops.js": "class Oops {}",
      "x.test.js": `require("./oops"); ${spec("./x")}`,
      ".meta/exemplar.js": SUM,
    },
    {},
    ["x.js < .meta/exemplar.js, x.js"],
  ],
  [
    "an example beside the exercise",
    { "x.js": "", "x.spec.js": spec("./x"), "x-example.js": "exports.x = 1;", "solution/x-solution.js": SUM },
    {},
    ["x.js < solution/x-solution.js, x.js"],
  ],
  [
    "a tree of completed exercises",
    Object.fromEntries(
      ["a", "b"].flatMap((at) => [
        [`exercises/${at}/index.js`, ""],
        [`exercises/${at}/test.js`, spec("./index")],
        [`completed_exercises/${at}/index.js`, SUM + at],
        [`completed_exercises/${at}/test.js`, spec("./index")],
      ]),
    ),
    {},
    ["a", "b"].map((at) => `exercises/${at}/index.js < completed_exercises/${at}/index.js, exercises/${at}/index.js`),
  ],
  [
    "a solution behind an index file",
    { "src/index.js": 'export * from "./sum";', "src/sum.js": SUM, "__tests__/all.js": spec("../src") },
    {},
    ["src/sum.js < src/sum.js, made"],
  ],
])("finds the files in %s", (_, files, flags, expected) => {
  const { dir, written } = findLayout(scratch(files), flags);
  const name = (path?: string) => (path ? relative(dir, path) : "made");
  expect(written.map(({ path, solution, stub }) => `${name(path)} < ${name(solution)}, ${name(stub)}`)).toEqual(
    expected,
  );
});

test.each([
  [{ "x.js": SUM }, /no Jest file/],
  [{ "x.test.js": spec("./x") }, /no solution for x\.js.*--solution/],
  [
    { "x.js": "", "x.test.js": spec("./x"), "x.solution.js": SUM, "x.answer.js": `${SUM};` },
    /could each be the solution/,
  ],
])("says what cannot be told: %#", (files, cause) => {
  expect(() => findLayout(scratch(files), {})).toThrow(cause);
});

test("skipped tests are switched on, the files stay as they are, and a student's repository is read rightly", async () => {
  const { root, said, grade } = await imported(BESIDE);
  expect(said).toContain("2 of them are skipped");
  expect(readFileSync(join(root, "student-template/exercises/work/sum.spec.js"), "utf8")).toBe(BESIDE["sum.spec.js"]);
  expect(await grade({ "sum.js": "module.exports = () => 2;" })).toMatchObject({ score: 1, maxScore: 3 });
  const { "README.md": _, ...repository } = BESIDE;
  expect(await grade(repository)).toMatchObject({ status: "graded", score: 0 });
  expect((await grade({ ...repository, "sum.js": "module.exports = () => 2;", "solution/sum.js": SUM })).score).toBe(1);
  expect((await grade({ "sum.js": BESIDE["sum.js"], "sum (1).js": SUM })).score).toBe(3);
  expect((await grade({})).notes[0].message).toBe("No sum.js was found.");
  expect((await grade({ "add.js": SUM })).notes[0].message).toMatch(
    /^add\.js may be meant as sum\.js.*asks for sum\.js/,
  );
});

test("each file of an assignment stands alone, and the tests' helpers and data are the kit's", async () => {
  const { root, assignment, grade } = await imported(APART);
  const words = { "words.js": "exports.count = () => 1;", "cases.js": 'module.exports = [["a", 1]];' };
  const stack = { "Stack.ts": APART["src/Stack.ts"], "check.ts": APART["src/check.ts"] };
  const scores = async (files: Record<string, string>) => (await grade(files)).criteria.map(({ score }) => score);
  expect(await scores({ ...stack, ...words })).toEqual([2, 1]);
  expect(await scores(stack)).toEqual([2, 0]);
  expect(await scores({ ...words, "Stack.ts": "export class Stack {" })).toEqual([0, 1]);
  const released = [...readTemplate(root, [assignment], []).files.keys()].filter((path) =>
    path.startsWith("exercises/"),
  );
  expect(released.map((path) => path.slice("exercises/work/".length)).sort()).toEqual(
    Object.keys(APART)
      .filter((path) => path !== "src/check.ts")
      .sort(),
  );
});

test("a Jest file that compares with the model answer is hidden, and takes the answer from the kit", async () => {
  const compares = `const sum = require("./sum"), model = require("./solution/sum-solution");
    test("agrees", () => { expect(sum([4, 5])).toBe(model([4, 5])); });`;
  const { root, assignment, grade } = await imported({ ...BESIDE, "agree.spec.js": compares });
  expect(assignment.rubric.criteria.map(({ publicPoints }) => publicPoints)).toEqual([0, 3]);
  expect(existsSync(join(root, "student-template/exercises/work/solution"))).toBe(false);
  const two = "module.exports = () => 2;";
  expect((await grade({ "sum.js": two, "solution/sum-solution.js": two })).score).toBe(1);
});

test("what the sandbox lacks is named with its file and line, and only the tests that need it are left out", async () => {
  const { warnings, assignment, grade } = await imported({
    ...BESIDE,
    "page.js": SUM,
    "page.test.js": `${spec("./page")}\ntest("d", () => { document.body.innerHTML = ""; });`,
    "pad.js": '\nconst pad = require("left-padding");\nmodule.exports = (xs) => pad(xs);',
    "pad.test.js": spec("./pad"),
    "web.js": '\n\nmodule.exports = () => fetch("/cards");',
    "web.test.js": 'const get = require("./web"); test("t", async () => { expect((await get()).ok).toBe(true); });',
  });
  expect(warnings).toEqual([
    expect.stringContaining("pad.js line 2 uses a package (left-padding)"),
    expect.stringContaining("left out 1 test of page.test.js: page.test.js line 2 uses a DOM"),
    expect.stringContaining("web.js line 3 uses the network (fetch)"),
  ]);
  expect(assignment.files.map(({ path }) => path)).toEqual(["exercises/work/page.js", "exercises/work/sum.js"]);
  expect(await grade({ "page.js": SUM, "sum.js": SUM })).toMatchObject({ status: "graded", score: 4, maxScore: 4 });
});

test("a solution imports from its stub's place, and a stub earns nothing unseen", async () => {
  const { grade } = await imported({
    ...BESIDE,
    "one.js": "module.exports = 1;",
    "x.js": "module.exports = () => {};",
    ".meta/x.js": 'module.exports = (xs) => xs && require("./one");',
    "x.test.js": `${spec("./x")} test("none", () => { expect(f()).toBeUndefined(); });`,
  });
  expect((await grade({ "sum.js": SUM })).score).toBe(3);
  expect(await grade({ "sum.js": SUM, "x.js": "module.exports = () => {};" })).toMatchObject({
    score: 4,
    notes: [{ level: "review", message: expect.stringContaining("unchanged: x.js") }],
  });
});

test("a test that reads the student's source gets the submission's, unless it could run it", async () => {
  const reads = `${spec("./x")} const fs = require("fs"), path = require("path").join(__dirname, "x.js");
    test("no loop", () => { expect(fs.readFileSync(path, "utf8")).not.toMatch(/while/); });
    test("reduces", async () => { expect(String(await fs.promises.readFile(path))).toMatch(/reduce/); });`;
  const { grade } = await imported({ "x.js": SUM, "x.test.js": reads });
  expect((await grade({ "x.js": "module.exports = (xs) => { while (true) return 1; };" })).score).toBe(1);
  await expect(imported({ "x.js": SUM, "x.test.js": `${reads} eval(fs.readFileSync(path, "utf8"));` })).rejects.toThrow(
    /the text of x\.js together with eval/,
  );
});

test("skipped tests are counted even if the stub throws before they are declared", async () => {
  const { said } = await imported({
    "x.js": "module.exports = () => { throw new Error(); };",
    "x.solution.js": SUM,
    "x.test.js": `${spec("./x")} const two = f([2]); xtest("two", () => { expect(two).toBe(2); });`,
  });
  expect(said).toContain("1 of them is skipped in the files");
});

test("Jest's setup files run before the tests", async () => {
  const { grade } = await imported({
    "package.json": '{ "jest": { "setupFilesAfterEnv": ["<rootDir>/matchers"] } }',
    "matchers.js": "expect.extend({ toBeOdd: (n) => ({ pass: n % 2 === 1, message: () => 'even' }) });",
    "x.js": SUM,
    "x.test.js": spec("./x").replace("toBe(1)", "toBeOdd()"),
  });
  expect((await grade({ "x.js": "module.exports = () => 3;" })).score).toBe(1);
  expect((await grade({ "x.js": "module.exports = () => 4;" })).score).toBe(0);
});

test("a solution that fails is refused, and a stub that passes is replaced", async () => {
  await expect(imported({ "x.js": "module.exports = () => 0;", "x.test.js": spec("./x") })).rejects.toThrow(
    /x\.js, taken for the solution, fails "t" in x\.test\.js/,
  );
  const { assignment } = await imported({ ...BESIDE, "sum.js": `// Done.\n${SUM}` });
  expect(assignment.stub).not.toContain("reduce");
});

test.each([
  "export const area = (r) => SECRET * r; const SECRET = 3;",
  "export default function (a) { return SECRET(a); } function SECRET() {}",
  "class Base { go() { SECRET } } export class A extends Base { #SECRET = 1; static N = 'SECRET'; constructor() { super(); SECRET } get x() { return SECRET } }",
  "module.exports = { twice(n) { return SECRET }, half: (n) => SECRET, table: ['SECRET'] };",
  "function Queue() { this.SECRET = []; } Queue.prototype.add = function () { SECRET }; module.exports = Queue; console.log('SECRET');",
])("a stub is valid code with none of the solution: %s", (solution) => {
  const stub = makeStub("x.js", solution);
  expect(stub).not.toContain("SECRET");
  expect(stub).toContain("Not written yet");
  expect(() => new Function(stub.replace(/^export (default)?/gm, (_, value) => (value ? "0," : "")))).not.toThrow();
});

describe("an index that only exports other files again", () => {
  const INDEX = 'export * from "./one";\nexport { two } from "./two";\nexport * from "./kinds";';
  const WORK = { "one.ts": "export const one = () => 1;", "two.ts": "export const two = () => 2;" };
  const STUBS = { "one.ts": "export const one = () => 0;", "two.ts": "export const two = () => 2 * 0;" };
  const under = (folder: string, files: Record<string, string>) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
  const FOLDER = {
    ...under("src", { ...WORK, "index.ts": INDEX, "kinds.ts": "export enum Kind { Odd }" }),
    "test/all.spec.ts": `import { one, two, Kind } from "../src";
      test("a", () => expect(one()).toBe(1)); test("b", () => expect(two()).toBe(2));
      test("c", () => expect(Kind.Odd).toBe(0));`,
  };

  test.each([
    ["made stubs", FOLDER],
    ["stubs of their own", { ...FOLDER, ...under("src", STUBS), ...under("solution", WORK) }],
    [
      "a copy in the solution",
      { ...FOLDER, ...under("src", STUBS), ...under("solution", { ...WORK, "index.ts": INDEX }) },
    ],
  ])("is provided, beside %s", async (_, folder) => {
    const { said, grade, files } = await imported(folder);
    expect(said).toMatch(/write +src.one.*write +src.two.*provided +src.index.ts\n +provided +src.kinds/s);
    for (const work of [WORK, { ...WORK, "index.ts": INDEX }])
      expect(await grade(work)).toMatchObject({ score: 3, notes: [] });
    const split = { ...WORK, "one.ts": 'export * from "./parts";', "parts/index.ts": WORK["one.ts"] };
    expect((await grade(split)).score).toBe(3);
    const stubs = Object.keys(WORK).map((name) => [
      name,
      `${files.get(`student-template/exercises/work/src/${name}`)}`,
    ]);
    expect((await grade(Object.fromEntries(stubs))).notes).toEqual([
      { level: "review", message: expect.stringContaining("unchanged: one.ts, two.ts") },
    ]);
    expect((await grade({ "index.ts": Object.values(WORK).join("\n") })).status).toBe("needs-review");
  });

  test("costs nothing and flags nobody where students are to hand it in", async () => {
    const { grade } = await imported(FOLDER, { studentFile: ["src/index.ts"] });
    expect(await grade({ ...WORK, "index.ts": INDEX })).toMatchObject({ score: 3, notes: [] });
    expect((await grade(WORK)).score).toBe(3);
  });
});

test.each([
  ['test.skip("later");', "Missing second argument"],
  ['describe("group", () => { beforeEach(); });', "Invalid first argument"],
  ['describe("group", async () => {});', "Returning a Promise"],
  ["missing();", "missing is not defined"],
])("a Jest file with %s is refused by its line", async (code, words) => {
  const folder = { "sum.js": SUM, "sum.test.ts": `${spec("./sum")}\n\ntype Idle = 1;\n${code}` };
  await expect(imported(folder)).rejects.toThrow(`sum.test.ts line 4: ${words}`);
});

test.each([
  ["src", "solution"],
  ["starter", "src"],
])("students write a part of the solution that has a stub in %s/, though no test imports it", async (start, end) => {
  const FIRST = 'const part = require("./part"); module.exports = (all) => part(all);';
  const PART = "module.exports = (all) => all[0];";
  const { files, grade } = await imported({
    "first.test.js": spec("./src/first"),
    [`${start}/first.js`]: 'const part = require("./part"); module.exports = () => {};',
    [`${start}/part.js`]: "module.exports = () => {};",
    [`${end}/first.js`]: FIRST,
    [`${end}/part.js`]: PART,
  });
  expect(`${files.get("student-template/exercises/work/src/part.js")}`).toBe("module.exports = () => {};");
  expect((await grade({ "first.js": FIRST, "part.js": PART })).score).toBe(1);
  expect((await grade({ "first.js": FIRST, "part.js": "module.exports = () => 0;" })).score).toBe(0);
});
