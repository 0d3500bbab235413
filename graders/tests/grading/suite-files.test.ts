import { join } from "node:path";
import { checkSuite, tellHelpers } from "../../src/cli/suite";
import { suiteAssignment } from "../../src/grading/suite-assignment";
import { APART, BESIDE, SUM } from "../scaffold/layouts";
import { scratch } from "../support/cli";
import { grader, submission } from "../support/grader";

const CODE = "exports.f = () => 1;";

function assignmentOf(files: Record<string, string>, suites: string[], options = {}) {
  const folder = scratch(files);
  const { studentFile = [], ...rest } = options as { studentFile?: string[] };
  const inFolder = (path: string) => join(folder, path);
  return suiteAssignment(suites.map(inFolder), { ...rest, studentFile: studentFile.map(inFolder) });
}

const grade = async (assignment: ReturnType<typeof assignmentOf>, files: Record<string, string>) =>
  (await grader.grade(submission(files), { assignments: [assignment], seed: 1, scope: "full" })).score.assignments[0];

test.each([
  ["data", "./rows", { "rows.js": "module.exports = [1];" }, false],
  ["a named helper", "./testHelpers", { "testHelpers.js": CODE }, false],
  ["a helper that is not there", "./cases", {}, false],
  ["a model answer", "./solution/list", { "solution/list.js": CODE }, false],
  ["code that no title names", "./build", { "build.js": CODE }, false],
  ["code that a title names", "./node", { "node.js": CODE }, true],
  ["code in src", "./src/models/user", { "src/models/user.js": CODE }, true],
  ["code that is not there", "./other", {}, true],
])("beside the file under test, %s is the student's: %s %j %s", (_, specifier, files, isStudents) => {
  const tests = `const a = require("./list"); const b = require("${specifier}"); describe("Node", () => {});`;
  expect(assignmentOf({ ...files, "list.test.js": tests }, ["list.test.js"]).files).toHaveLength(isStudents ? 2 : 1);
});

test("--student-file settles it, and must name something that is imported", () => {
  const files = { "a.test.js": 'require("./a"); require("./data");', "a.js": CODE, "data.js": CODE };
  expect(assignmentOf(files, ["a.test.js"], { studentFile: ["data.js"] }).files).toEqual([{ path: "data.js" }]);
  expect(() => assignmentOf(files, ["a.test.js"], { studentFile: ["a.js", "b.js"] })).toThrow("no test imports");
});

test("skipped tests are counted aloud, or run", async () => {
  const two = { "sum.js": "module.exports = () => 2;" };
  const shipped = await grade(assignmentOf(BESIDE, ["sum.spec.js"]), two);
  expect(shipped).toMatchObject({ score: 1, maxScore: 1 });
  expect(shipped.notes[0].message).toMatch(/^2 of 3 tests were skipped.*--run-skipped/);
  expect(await grade(assignmentOf(BESIDE, ["sum.spec.js"], { runSkipped: true }), two)).toMatchObject({
    score: 1,
    maxScore: 3,
  });
});

test("several Jest files all count, and a student's shorter cases change nothing", async () => {
  const both = assignmentOf({ ...APART, ...BESIDE }, ["tests/words.spec.js", "sum.spec.js"]);
  const score = await grade(both, {
    "sum.js": SUM,
    "words.js": "exports.count = () => 1;",
    "cases.js": "module.exports = [];",
  });
  expect(score.criteria.map(({ id, score, maxScore }) => `${id} ${score}/${maxScore}`)).toEqual([
    "sum 1/1",
    "count() 1/3",
  ]);
});

test("a class is refused a Jest file that needs a DOM, once and by its line", async () => {
  const tests = 'require("./a");\ntest("t", () => { document.title = ""; });';
  await expect(checkSuite(grader, assignmentOf({ "a.test.js": tests }, ["a.test.js"]))).rejects.toThrow(
    "--suite cannot be used: a.test.js line 2 uses a DOM (document.title)",
  );
});

test("code that needs a DOM is named once if it lies beside the tests, and is never a student's zero", async () => {
  const code = "\nmodule.exports = () => document.title;";
  const tests = { "a.test.js": 'const a = require("./a"); test("t", () => { expect(a()).toBe(""); });' };
  await expect(checkSuite(grader, assignmentOf({ ...tests, "a.js": code }, ["a.test.js"]))).rejects.toThrow(
    "a.js line 2 uses a DOM (document)",
  );
  expect(await grade(assignmentOf(tests, ["a.test.js"]), { "a.js": code })).toMatchObject({ status: "needs-review" });
});

test("code that reaches a limit which no solution has proved is not told that it is wrong", async () => {
  const heavy = submission({ "sum.js": "module.exports = () => { for (let i = 0; i < 1e6; i++); return 2; };" });
  const assignments = [assignmentOf(BESIDE, ["sum.spec.js"])];
  const { score } = await grader.grade(heavy, { assignments, seed: 1, scope: "full", limits: { steps: 100_000 } });
  const [{ notes, criteria }] = score.assignments;
  expect(notes).toContainEqual({ level: "review", message: expect.stringContaining("--max-steps 1000000") });
  expect(JSON.stringify(criteria)).toContain("The code may be right");
});

test("a file counts for one exercise only, where several have its name", async () => {
  const tests = 'const f = require("./index"); test("t", () => { expect(f([1])).toBe(1); });';
  const both = assignmentOf({ "a/test.js": tests, "b/test.js": tests }, ["a/test.js", "b/test.js"]);
  const { criteria } = await grade(both, { "work/a/index.js": SUM });
  expect(criteria.map(({ id, score }) => `${id} ${score}`)).toEqual(["a 1", "b 0"]);
  expect(await grade(both, { "index.js": SUM })).toMatchObject({ status: "needs-review" });
  const nested = assignmentOf({ "test.js": tests, "b/test.js": tests }, ["test.js", "b/test.js"]);
  expect((await grade(nested, { "work/index.js": SUM, "work/b/index.js": SUM })).score).toBe(2);
});

test("the tests' own errors are the same classes for a student who imports them", async () => {
  const files = {
    "errors.js": "exports.Empty = class Empty extends Error {};",
    "x.test.js":
      'const x = require("./x"), { Empty } = require("./errors"); test("t", () => { expect(x).toThrow(Empty); });',
  };
  const code = 'const { Empty } = require("./errors"); module.exports = () => { throw new Empty(); };';
  expect((await grade(assignmentOf(files, ["x.test.js"]), { "x.js": code })).score).toBe(1);
});

describe("a module that the tests and the file under test both import", () => {
  const GCD = "exports.gcd = (a, b) => (b ? exports.gcd(b, a % b) : a);";
  const FRAC = 'const { gcd } = require("./util"); exports.reduce = (a, b) => [a / gcd(a, b), b / gcd(a, b)];';
  const CHECK = 'test("lowest terms", () => { const [a, b] = reduce(6, 8); expect(gcd(a, b)).toBe(1); });';
  const fractions = (util = GCD, tests = CHECK, at = "") =>
    assignmentOf(
      {
        "frac.test.js": `const { reduce } = require("./${at}frac"); const { gcd } = require("./${at}util"); ${tests}`,
        [`${at}frac.js`]: FRAC,
        [`${at}util.js`]: util,
      },
      ["frac.test.js"],
    );

  test.each(["", "src/"])("is the tests' own if it only checks answers, in ./%s", async (at) => {
    const assignment = fractions(GCD, CHECK, at);
    const wrong = { "frac.js": "exports.reduce = (a, b) => [a, b];", "util.js": "exports.gcd = () => 1;" };
    expect(await grade(assignment, wrong)).toMatchObject({ score: 0, maxScore: 1 });
    expect(await grade(assignment, { "frac.js": FRAC })).toMatchObject({ score: 1, notes: [] });
    const renamed = { "frac.js": FRAC.replaceAll("gcd", "hcf"), "util.js": GCD.replaceAll("gcd", "hcf") };
    expect(await grade(assignment, renamed)).toMatchObject({ score: 1, notes: [] });
  });

  test("is finished although a branch of it returns a constant", () => {
    const util = "exports.gcd = function gcd(a, b) { if (b === 0) { return a; } return gcd(b, a % b); };";
    expect(fractions(util).files).toEqual([{ path: "frac.js" }]);
  });

  test.each([
    ["is tested alone", GCD, `${CHECK} test("divides", () => expect(gcd(4, 6)).toBe(2));`],
    ["is a stub", "exports.gcd = (a, b) => {};", CHECK],
    ["returns a placeholder", "exports.gcd = function (a, b) {\n  return null;\n};", CHECK],
    ["returns its argument", "exports.gcd = (a, b) => a;", CHECK],
    ["is partly written", `${GCD} function lcm(a, b) {}`, CHECK],
    ["keeps state", `const seen = []; ${GCD}`, CHECK],
    ["has a class", `${GCD} exports.Pair = class {};`, CHECK],
    ["is compared by identity", GCD, 'test("t", () => expect(reduce.by).toBe(gcd));'],
  ])("is the student's if it %s, and that is said", (_, util, tests) => {
    const said = jest.spyOn(console, "error").mockImplementation(() => {});
    tellHelpers(fractions(util, tests));
    expect(said.mock.calls).toEqual([["From the submission: frac.js, util.js. --student-file changes that."]]);
    said.mockRestore();
  });
});

test.each([
  ["data", "module.exports = [2, 3];", "prices", "prices are added"],
  ["code that no title names", "module.exports = () => [2, 3];", "prices()", "adds"],
])("a util that is tested on %s in src/ is the student's", async (_, prices, input, title) => {
  const files = {
    "src/utils.js": "exports.total = (all) => all.reduce((sum, each) => sum + each);",
    "src/prices.js": prices,
    "lab.test.js": `const { total } = require("./src/utils"); const prices = require("./src/prices");
      test("${title}", () => expect(total(${input})).toBe(5));`,
  };
  const wrong = { "src/utils.js": "exports.total = () => 0;", "src/prices.js": prices };
  expect(await grade(assignmentOf(files, ["lab.test.js"]), wrong)).toMatchObject({ score: 0, maxScore: 1 });
});

test("a failure needs a look when the tests and the student each have a copy of a helper's class", async () => {
  const helpers = "exports.Refusal = class Refusal extends Error {}; exports.twice = (x) => 2 * x;";
  const tests = `const { pay } = require("./pay"); const { Refusal } = require("./helpers");
    test("refuses", () => expect(() => pay(-1)).toThrow(Refusal));`;
  const assignment = assignmentOf({ "pay.js": "", "helpers.js": helpers, "pay.test.js": tests }, ["pay.test.js"]);
  const looks = async (files) => (await grade(assignment, files)).notes.filter(({ level }) => level === "review");
  const pay = 'const { Refusal } = require("./helpers"); exports.pay = () => { throw new Refusal(); };';
  expect(await looks({ "pay.js": pay, "helpers.js": helpers })).toMatchObject([
    { message: expect.stringContaining("their own copy of helpers.js") },
  ]);
  expect(await looks({ "pay.js": "exports.pay = () => 1;", "helpers.js": helpers })).toEqual([]);
});
