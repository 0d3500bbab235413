import { gradeTests, PEN } from "./pen";

const INK = 'test("ink", () => expect(new Pen([4]).ink()).toBe(4));';
const FILE = "my-tests/Pen.test.ts";
const grade = (code: string, others = {}) => gradeTests("", { [FILE]: code, ...others });
const MINE = `import { Pen } from "../src/Mine";\n${INK}`;

test.each([
  "src/Pen copy.ts",
  "src/Pen (1).ts",
  "src/Pen - Copy.ts",
  "old/Pen-2.js",
  "src/Pen/index.ts",
  "my-tests/index.ts",
])("%s is not taken for the class", async (path) => {
  expect(await gradeTests(INK, { [path]: "export class Pen {{{" })).toMatchObject({ score: 25, notes: [] });
});

test.each([
  ["another name", MINE, { "src/Mine.ts": PEN }],
  ["a file that does not compile, and its backup", MINE, { "src/Mine.ts": `${PEN}{{`, "src/Mine copy.ts": PEN }],
  ["a file that was not handed in", MINE, {}],
  ["a backup", `import { Pen } from "../src/Pen copy";${INK}`, { "src/Pen copy.ts": PEN }],
  [
    "an index",
    `import { Pen } from "../src";${INK}`,
    { "src/index.ts": 'export * from "./Mine";', "src/Mine.ts": PEN },
  ],
  ["require", `const { Pen } = require("../src/mine.js");${INK}`, { "src/mine.js": "exports.Pen = class Pen {};" }],
  ["a default", `import Pen from "../src/Mine";${INK}`, { "src/Mine.ts": "export default class Pen {}" }],
  ["a namespace", `import * as all from "../src/Mine"; const Pen = all.Pen;${INK}`, { "src/Mine.ts": PEN }],
  ["a file with a type", MINE.replace("Pen", "Pen, Ink"), { "src/Mine.ts": `${PEN} export type Ink = number;` }],
])("tests that import their own class through %s meet the solutions", async (_, code, others) => {
  expect(await grade(code, others)).toMatchObject({ status: "graded", score: 25, notes: [] });
});

test.each([
  ["is pasted in", `${PEN}\n${INK}`, {}, /use the one in my-tests\/Pen.test.ts/],
  ["is pasted in, and is wrong", `class Pen { ink() { return 0; } }\n${INK}`, {}, /use the one in/],
  ["is pasted in beside an idle import", `require("../src/Pen");${PEN}\n${INK}`, {}, /use the one in/],
  [
    "comes with a helper that the solutions lack",
    'import { Pen, make } from "../src/Mine"; test("t", () => expect(make()).toBeInstanceOf(Pen));',
    { "src/Mine.ts": `${PEN} export const make = () => new Pen();` },
    /use the one in src\/Mine.ts/,
  ],
  ["has another name", MINE.replaceAll("Pen", "Biro"), { "src/Mine.ts": PEN.replaceAll("Pen", "Biro") }, /import Pen/],
  ["has another name in the right file", `import { Biro as Pen } from "../src/Pen";${INK}`, {}, /first error/],
  ["is never imported", INK, {}, /Pen.* is not defined/],
])("real tests go to the staff, with no hints, if the class %s", async (_, code, others, words) => {
  const { status, score, said, criteria } = await grade(code, others);
  expect([status, score, criteria[0].checks]).toEqual(["needs-review", null, []]);
  expect(said).toMatch(/never reach the course's Pen/);
  expect(said).toMatch(words);
});

test("a model beside the real class stays the student's, and staff are told of it", async () => {
  const code = `import { Pen as Model } from "./model";
    test("alike", () => expect(new Pen([4]).ink()).toBe(new Model([4]).ink()));`;
  expect(await gradeTests(code, { "my-tests/model.ts": PEN })).toMatchObject({
    score: 25,
    notes: [{ level: "review", message: expect.stringContaining("model.ts has a class Pen of its own") }],
  });
});

test.each([
  "",
  'test("t", () => { expect(true).toBe(true); expect(1 + 1).toBe(2); });',
  'test("t", () => expect(1).toBe(2));',
  'test("t", () => { const one = 1; expect(one).toBe(2); });',
  `beforeEach(() => { throw new Error("no"); });${INK}`,
  `${PEN} test("t", () => { new Pen().ink(); });`,
])("what is no real test is still a zero: %#", async (code) => {
  expect((await grade(code)).score).toBe(0);
});
