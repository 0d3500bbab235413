import { join } from "node:path";
import { scratch } from "../support/cli";
import { checksOf, failuresOf, gradeWithFile, gradeWithSuite, submission } from "../support/grader";

const CODE = "export const one = () => 1;";
const PASSING = 'test("one", () => { expect(student.one()).toBe(1); });';

describe("a suite that cannot be used is a grader error, never a score", () => {
  test.each([
    ['jest.mock("./work");', "module mocks (jest.mock)"],
    ['test("t", () => { expect(student.one()).toMatchSnapshot(); });', "snapshots (toMatchSnapshot)"],
    ['test("t", () => { expect(student.one).toThrowErrorMatchingInlineSnapshot(); });', "snapshots"],
    ['test("t", () => { try { jest.retryTimes(2); } catch {} });', "jest.retryTimes"],
    ['import "left-padding";', 'the package "left-padding"'],
    ["misspelt();", "misspelt is not defined"],
    ["const x = ;", "syntax error on line 3"],
    ['throw new Error("no fixture");', "no fixture"],
  ])("%s", async (line, cause) => {
    const score = await gradeWithSuite(CODE, `${PASSING}\n${line}`);
    expect(score).toMatchObject({ status: "grader-error", score: null, maxScore: null });
    expect(score.notes[0].message).toContain(cause);
  });

  test("one with no test", async () => {
    expect((await gradeWithSuite(CODE, "student.one();")).status).toBe("grader-error");
  });
});

test("a ReferenceError in one test fails that test, and asks for review", async () => {
  const score = await gradeWithSuite(CODE, `${PASSING} test("t", () => { misspelt(); });`);
  expect(score).toMatchObject({ status: "graded", score: 1, maxScore: 2, notes: [{ level: "review" }] });
});

test("a skipped test counts in neither the score nor the maximum", async () => {
  const score = await gradeWithSuite(
    CODE,
    `${PASSING} test.skip("s", () => {}); describe.skip("d", () => { test("t", () => {}); });`,
  );
  expect([score.score, score.maxScore]).toEqual([1, 1]);
});

test.each([
  ["a syntax error", "export const one = ;", "compile-error"],
  ["a throw at the top level", "throw new Error();", "graded"],
])("%s scores 0 out of the number of tests", async (_, code, status) => {
  expect(await gradeWithSuite(code, PASSING)).toMatchObject({ status, score: 0, maxScore: 1 });
});

test("the maximum is null when the student's code keeps the tests from being listed", async () => {
  const score = await gradeWithSuite(
    'export class Box { constructor() { throw new Error("not yet"); } }',
    `const box = new student.Box(); ${PASSING}`,
  );
  expect(score).toMatchObject({ status: "graded", score: 0, maxScore: null });
  expect(score.notes[0].message).toContain("new Box() threw Error: not yet");
});

test("a solution beside the suite never stands in for a missing one, but data beside it is the suite's", async () => {
  const tests =
    'import { one } from "./work"; import cases from "./cases.json"; test("t", () => { expect(one()).toBe(cases[0]); });';
  const suite = join(scratch({ "work.test.ts": tests, "work.ts": CODE, "cases.json": "[1]" }), "work.test.ts");
  const grade = async (files: Record<string, string>) =>
    (await gradeWithFile(submission(files), suite, { seed: 1 })).score.assignments[0];
  expect(await grade({ "README.md": "" })).toMatchObject({ status: "missing", score: 0, maxScore: 1 });
  expect((await grade({ "src/work.ts": CODE })).score).toBe(1);
  expect((await grade({ "work.ts": "export const one = () => 2;", "cases.json": "[2]" })).score).toBe(0);
});

test("failures are told without frames or paths", async () => {
  const score = await gradeWithSuite(
    'export const double = (n) => n > 9 ? 0 : n * 2;\nexport function fail() {\n  throw new TypeError("no");\n}\nexport const never = () => new Promise(() => {});',
    `import fc from "fast-check";
     test("matcher", () => { expect(student.double(10)).toBe(20); });
     test("throw", () => { student.fail(); });
     test("property", () => { fc.assert(fc.property(fc.nat(), (n) => { expect(student.double(n)).toBe(2 * n); })); });
     test("wait", () => student.never());
     test("absent", () => { student.triple(1); });`,
  );
  expect(failuresOf(score).map(({ message }) => message)).toEqual([
    "double(10): received 0; expected 20.",
    "fail() threw TypeError: no",
    "double(10): received 0; expected 20.",
    "The test waited for a promise or a callback that never came.",
    "triple() threw TypeError: triple is not a function",
  ]);
  expect(checksOf(score)[1].location).toEqual({ file: "work.ts", line: 3, text: 'throw new TypeError("no");' });
});
