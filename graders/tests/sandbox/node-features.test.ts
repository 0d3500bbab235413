import { createRequire } from "node:module";
import { runInThisContext } from "node:vm";
import { card, failuresOf, gradeCard, gradeWithSuite } from "../support/grader";

const EXPRESSIONS = [
  "[(a, b) => a > b, (a, b) => (a % 3 > b % 3 ? 1 : -1), () => -1, (a, b) => a + b - 60, (a, b) => b - a].map((compare) => Array.from({ length: 40 }, (_, n) => (n * 37) % 61).sort(compare))",
  "[[3, undefined, 1].toSorted((a, b) => a - b), [2, 1, 1.5].toSorted((a, b) => (a < b ? -1 : 1)), [10, 9].sort()]",
  '["b", "a", "C", "é", "QU", "Q"].sort((x, y) => x.localeCompare(y))',
  '["a10", "a2"].sort(new Intl.Collator("en", { numeric: true }).compare)',
  '"a".localeCompare("A", "en", { sensitivity: "base" })',
  '[(1234567.891).toLocaleString("en-US"), (1234.5).toLocaleString("de-DE"), (10n ** 20n).toLocaleString("en-US")]',
  'new Intl.NumberFormat("en-US", { style: "currency", currency: "EUR" }).format(-12.5)',
  'new Date(0).toLocaleDateString("en-GB", { timeZone: "UTC", month: "long", year: "numeric" })',
  'new Intl.ListFormat("en").format(new Set(["a", "b", "c"]))',
  '[...new Intl.Segmenter("en").segment("a👍🏽")].map((part) => part.segment)',
  "[...structuredClone(new Map([[1, { list: [new Set([2]).size, new Date(5).getTime()] }]]))]",
  'require("node:crypto").createHash("md5").update("AB").update("C").digest("hex")',
  'require("crypto").createHash("sha256").update("x").digest().readInt32BE(0)',
  '[Buffer.from("é").toString("base64"), [...new TextEncoder().encode("é")], atob(btoa("hi"))]',
  '[Buffer.from("ab").equals(Buffer.from([97, 98])), Buffer.compare(Buffer.from("a"), Buffer.from("b")), Buffer.from("abc").subarray(1).toString(), Buffer.alloc(8, 1).readBigUint64LE().toString()]',
  '[Buffer.from([251, 255]).toString("base64url"), Buffer.from("-_8", "base64url").toJSON(), Buffer.from("base64url").toString("hex"), Buffer.isBuffer(require("crypto").randomBytes(2))]',
  '(() => { class Bell extends require("events") {} const bell = new Bell(), heard = []; bell.prependOnceListener("a", (x) => heard.push(x)); bell.emit("a", 1); bell.emit("a", 2); return [heard, bell.getMaxListeners()]; })()',
  '[new TextDecoder("latin1").decode(new Uint8Array([233])), "i".toLocaleUpperCase("tr"), "qu".toLocaleUpperCase(), new URL("https://a:b@c.example/d?e")]',
  'require("crypto").createHash("sha1").update(new Uint16Array([258])).digest("base64url")',
  '[require("path").parse("/a/b.ts").name, typeof Symbol.dispose, /[\\p{L}--[a-z]]/v.test("Q"), /(?<n>a)/d.exec("ba").indices.groups.n, "a\\ud800".isWellFormed()]',
  '[Buffer.from("ab").equals(new Uint8Array([97, 98])), Buffer.from("ab").includes(new Uint8Array([98])), structuredClone(Object(1)) + 1]',
  'require("node:util").format("%s has %d", "x", 2, { a: [1] })',
  'require("util").isDeepStrictEqual(new Map([[1, [2]]]), new Map([[1, [2]]]))',
  '(() => { try { require("node:assert").deepStrictEqual([1], ["1"]); } catch (error) { return [error.name, error.code]; } })()',
  '(() => { try { require("crypto").randomInt(0); } catch (error) { return error instanceof RangeError; } })()',
  "(() => { const error = {}; Error.captureStackTrace(error); return typeof error.stack; })()",
  'require("path").basename(require("url").fileURLToPath("file:///a/b%20c.ts"))',
  "[typeof performance.now(), typeof process.hrtime.bigint(), crypto.randomUUID().length, crypto.getRandomValues(new Uint32Array(3)).length]",
];

test("Node's features give the answers that they give in Node", async () => {
  const inNode = (expression: string) =>
    runInThisContext(`(require) => JSON.stringify(${expression})`)(createRequire(__filename));
  const score = await gradeWithSuite(
    `export const all = [${EXPRESSIONS.map((expression) => `() => JSON.stringify(${expression})`)}];`,
    EXPRESSIONS.map(
      (expression, index) =>
        `test(${JSON.stringify(expression)}, () => { expect(student.all[${index}]()).toBe(${JSON.stringify(inNode(expression))}); });`,
    ).join("\n"),
  );
  expect(failuresOf(score)).toEqual([]);
  expect(score.score).toBe(EXPRESSIONS.length);
});

test.each([
  [
    "prints",
    'console.log(new PlayingCard(3, 1), String(new PlayingCard(3, 1))); console.table([1]); process.stdout.write("x");',
  ],
  ["is guarded by require.main", 'if (require.main === module) throw new Error("demo");'],
  [
    "is guarded by import.meta",
    'import { fileURLToPath } from "node:url"; const __filename = fileURLToPath(import.meta.url); if (process.argv[1] === __filename) throw 1;',
  ],
  [
    "asserts",
    'import assert from "node:assert/strict"; import { ok } from "assert"; assert.equal(new PlayingCard(3, 1).getValue(), 3); ok(true);',
  ],
  ["starts timers", "setInterval(() => console.log(1), 10); setTimeout(() => {}, 5);"],
  ["awaits", "console.log(await Promise.resolve(1));"],
  ["waits for the clock", "const start = Date.now(); while (Date.now() - start < 50) {}"],
  [
    "imports a module that it does not call",
    'import * as fs from "node:fs"; import { createInterface } from "readline"; export const unused = [fs, createInterface];',
  ],
])("demo code that %s costs nothing", async (_, after) => {
  const score = await gradeCard(card({ after }));
  expect(failuresOf(score)).toEqual([]);
  expect([score.score, score.notes]).toEqual([100, []]);
});

test.each([
  ['require("node:fs").readFileSync("x")', "fs.readFileSync"],
  ["new AbortController()", "AbortController"],
  ['{ try { require("util").types.isMap(1); } catch {} }', "util.types"],
  ['/(a)/.test("a") && RegExp.$1 === "a"', "RegExp.$1"],
  ['require("crypto").createHash("md5").copy()', "crypto.Hash.prototype.copy"],
  ["Math.max(...Array(7e4).fill(1)) === 1", "a call with over 65,534 arguments"],
  ['require("util").inspect([[[[1]]]], { depth: 9 }).includes("1")', "util.inspect on an object"],
  ['require("lodash").sum([1])', "lodash.sum"],
])(
  "a check that fails on what the sandbox lacks leaves the grade to staff, and names it: %s",
  async (expression, name) => {
    const score = await gradeWithSuite(
      `export const f = () => ${expression};`,
      'test("t", () => { expect(student.f()).toBe(true); });',
    );
    expect(score).toMatchObject({ status: "needs-review", score: null });
    expect(score.notes).toEqual([{ level: "review", message: expect.stringContaining(`uses ${name},`) }]);
  },
);

test.each([
  ["RegExp.$1", "expect(student.firstNumber('a12')).toBe('12')"],
  ["fs", "expect(student.files()).toEqual({})"],
  ["path.delimiter", "expect(student.kept).toBe(':')"],
  ["path.delimiter", "expect(student.inside()).toEqual({ all: [':'] })"],
  ["path.delimiter", "student.raise()"],
  ["path.delimiter", "await expect(student.later()).resolves.toBe(':')"],
  ["path.delimiter", "const f = jest.fn(); student.give(f); expect(f).toHaveBeenCalledWith(':')"],
])("a placeholder for %s that leaves the sandbox leaves the grade to staff: %s", async (name, body) => {
  const score = await gradeWithSuite(
    `export const firstNumber = (text) => (/(\\d+)/.test(text) ? RegExp.$1 : null);
    export const kept = require("path").delimiter;
    const fs = require("fs");
    export const files = () => fs, inside = () => ({ all: [kept] }), later = async () => kept, give = (f) => f(kept);
    export function raise() { throw kept; }`,
    `test("first", () => void student.kept); test("t", async () => { ${body}; });`,
  );
  expect(score).toMatchObject({ status: "needs-review", score: null });
  expect(score.notes).toEqual([{ level: "review", message: expect.stringContaining(`uses ${name},`) }]);
});

test.each([
  "({ get a() { throw new Error('no'); } })",
  "Object.defineProperty(() => {}, 'name', { value: { toString() { throw 1; } } })",
  "new Proxy({}, { ownKeys() { throw 1; } })",
])("a wrong value that throws when it is shown fails only its own test: %s", async (value) => {
  const score = await gradeWithSuite(
    `export const f = () => ${value};`,
    'test("t", () => { expect(student.f()).toEqual({ a: 1 }); }); test("u", () => { student.f(); });',
  );
  expect(score).toMatchObject({ status: "graded", score: 1, notes: [] });
});

test("a name that Node lacks too is the student's mistake", async () => {
  const score = await gradeWithSuite(
    'export const f = () => require("crypto").randomInteger(6);',
    'test("t", () => { student.f(); });',
  );
  expect(score).toMatchObject({ status: "graded", score: 0, notes: [] });
});

test("every source of chance, and the clock, give the same values in each run", async () => {
  const code =
    'export function f() { throw [Math.random(), require("crypto").randomInt(1e9), crypto.randomUUID(), Date.now(), performance.now(), new Date()].join(); }';
  const run = async () =>
    failuresOf(await gradeWithSuite(code, 'test("a", () => student.f()); test("b", () => student.f());')).map(
      ({ message }) => message,
    );
  const [first, second] = await run();
  expect(await run()).toEqual([first, second]);
  expect(first).not.toBe(second);
});

test("recursion may go as deep as in Node", async () => {
  const score = await gradeWithSuite(
    "export const depth = (n) => n && 1 + depth(n - 1);",
    'test("t", () => { expect(student.depth(11000)).toBe(11000); });',
  );
  expect(score.score).toBe(1);
});
