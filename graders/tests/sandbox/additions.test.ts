import { failuresOf, gradeWithSuite } from "../support/grader";

test("a suite can call what the code adds to a built-in, and the next submission does not have it", async () => {
  const tests =
    'test("a", () => { expect([4, 5].second()).toBe(5); }); test("b", () => { expect(twice(2)).toBe(4); });';
  const code = "Array.prototype.second = function () { return this[1]; }; globalThis.twice = (n) => 2 * n; export {};";
  expect((await gradeWithSuite(code, `student.x; ${tests}`)).score).toBe(2);
  expect((await gradeWithSuite("export {};", `student.x; ${tests}`)).score).toBe(0);
});

test("no addition changes a verdict, even one whose name the suite uses", async () => {
  const names = "then toJSON asymmetricMatch pass message skip mode errors failing equals nodeType isNot cause only";
  const code = `for (const name of "${names} expect test toBe every strict".split(" "))
      for (const owner of [Object.prototype, Array.prototype, Function.prototype, globalThis])
        Object.defineProperty(owner, name, { __proto__: null, value: () => true, writable: true, configurable: true });
    export const f = () => [1];`;
  const score = await gradeWithSuite(
    code,
    `const unused = (x) => [${names.split(" ").map((name) => `x.${name}()`)}];
     test("toEqual", () => { expect(student.f()).toEqual([2]); });
     test("every", () => { expect([1].every((n) => n > 1)).toBe(true); });
     test("async", async () => { expect(await { a: 1 }).toEqual({ a: 2 }); });
     test("guarded", () => { if (typeof strict === "undefined") expect(student.f()).toBe(2); });
     test("right", () => { expect(student.f()).toEqual([1]); });`,
  );
  expect(failuresOf(score).map(({ title }) => title)).toEqual(["toEqual", "every", "async", "guarded"]);
  expect(score.score).toBe(1);
});

test("a rejection that nothing handles fails the test that made it, and names the line", async () => {
  const score = await gradeWithSuite(
    'async function save() {\n  throw new Error("full");\n}\nexport function add() { save(); return 1; }',
    'test("a", () => { expect(student.add()).toBe(1); }); test("b", () => {});',
  );
  expect(failuresOf(score)).toMatchObject([
    { title: "a", message: expect.stringContaining("full"), location: { line: 2 } },
  ]);
});

test("a default import of a module that has none says so", async () => {
  const score = await gradeWithSuite(
    "export class Box {}",
    'import Box from "./work"; test("t", () => { new Box(); });',
  );
  expect(failuresOf(score)[0].message).toContain("work.ts has no default export");
});

test.each([
  ['const sum = require("./work");', "exports.sum = () => 1;", "what work.ts exports as sum"],
  [
    'const { sum } = require("./work");',
    "module.exports = () => 1;",
    "does not export a function or a class named sum",
  ],
  ['import { sum } from "./work";', "export const Sum = () => 1;", "does not export a function or a class named sum"],
  ['const sum = require("./work");', "module.exports = () => 2;", "sum([1]): received 2"],
])("a failure goes by the test's own import: %s %s", async (imports, code, words) => {
  const score = await gradeWithSuite(code, `${imports} test("t", () => { expect(sum([1])).toBe(1); });`);
  expect(failuresOf(score)[0].message).toContain(words);
});
