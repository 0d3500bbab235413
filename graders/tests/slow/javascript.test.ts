// Exercises in the style of introductory JavaScript courses, each with right and wrong solutions, under Jest and in the grader.
import { join } from "node:path";
import { scratch } from "../support/cli";
import { checksOf, gradeWithFile, submission } from "../support/grader";
import { type JestFile, plainJest } from "../support/plain-jest";

const EXERCISES: Record<string, { tests: string[]; solutions: string[] }> = {
  sloppy: {
    tests: ["expect(work([1, 2, 3])).toBe(6)", "total = work([]); expect(total).toBe(0)"],
    solutions: [
      "module.exports = xs => { let s = 0; for (x of xs) s += x; return s }",
      '"use strict";\nmodule.exports = xs => { if (xs.length) Object.freeze(xs)[0] = 9; return xs.length * 2 }',
      "#!/usr/bin/env node\n// A comment\nmodule.exports = function (xs) { var package = 010 - 08, static = Object.freeze({}); static.a = 1; with (Math) for (i in xs) package += abs(xs[i]); return package }\nreturn;",
      "module.exports = function (xs) { return xs.length ? xs[0] + arguments.callee(xs.slice(1)) : (function () { return this; })() ? 0 : 1 }",
      "let a = 1, b = 2, c = 0;\nmodule.exports = xs => xs.reduce((s, x) => s + x, a < b > (c) ? 0 : 1)",
    ],
  },
  additions: {
    tests: [
      "expect([4, 5].second()).toBe(5)",
      'expect("ab".shout()).toBe("AB!"); expect((3).double).toBe(6)',
      "const list = [1, 2]; list.grow((x) => x * 2); expect(list).toEqual([2, 4])",
      "expect(Array.prototype.second).toBeDefined(); expect(Math.clamp(9, 1, 5)).toBe(5)",
      'expect(greet("Ada")).toBe("Hello, Ada")',
      "expect({ a: 1 }.size()).toBe(1)",
      "expect(((x, y) => x + y).curry(1)(2)).toBe(3)",
      "work.install(); expect(new Date(0).isEpoch()).toBe(true)",
    ],
    solutions: [
      `Array.prototype.second = function () { return this[1] };
       String.prototype.shout = function () { return this.toUpperCase() + "!" };
       Object.defineProperty(Number.prototype, "double", { get() { return this * 2 } });
       Array.prototype.grow = function (f) { for (let i = 0; i < this.length; i++) this[i] = f(this[i]) };
       Math.clamp = (x, low, high) => Math.min(high, Math.max(low, x));
       greet = (name) => "Hello, " + name;
       Object.defineProperty(Object.prototype, "size", { value() { return Object.keys(this).length }, writable: true });
       Function.prototype.curry = function (x) { return (y) => this(x, y) };
       exports.install = () => { Date.prototype.isEpoch = function () { return this.getTime() === 0 } };`,
      'Array.prototype.second = function () { return this[2] }; globalThis.greet = () => "Hello"; exports.install = () => {};',
      "exports.install = () => {};",
    ],
  },
  kinds: {
    tests: [
      'expect([new Error("x"), new (class extends RangeError {})(), {}, []].map(work.kind)).toEqual(["Error", "Error", "Object", "Array"])',
      'expect([1, "a", true, 1n, Symbol()].map((x) => work.kind(Object(x)))).toEqual(["Number", "String", "Boolean", "BigInt", "Symbol"])',
      'expect([async () => {}, function* () {}, async function* () {}].map(work.kind)).toEqual(["AsyncFunction", "GeneratorFunction", "AsyncGeneratorFunction"])',
      'expect([async () => {}, () => {}].map(work.maker)).toEqual(["AsyncFunction", "Function"])',
      'expect(work.kind((function () { return arguments })(1))).toBe("Arguments")',
      'for (const x of [2, NaN, -0, "a", false, 1n]) expect(work.unbox(Object(x))).toBe(x)',
      'expect(work.json([new Number(3), new String("a"), new Boolean(false)])).toBe(`[3,"a",false]`)',
      "const box = new Number(1); expect(work.same(box)).toBe(box); expect(work.same(box)).toBe(box)",
      'expect(work.message(Object.assign(new String("a"), { message: "m" }))).toBe("m"); expect(work.kind(Object.create(Number.prototype))).toBe("Object")',
      'const error = new Error("a"); expect(work.message(error)).toBe("a"); error.message = "b"; expect(work.message(error)).toBe("b")',
    ],
    solutions: [
      `module.exports = { kind: (x) => Object.prototype.toString.call(x).slice(8, -1), maker: (x) => x.constructor.name,
         unbox: (x) => x.valueOf(), json: (x) => JSON.stringify(x), same: (x) => x, message: (x) => x.message }`,
      "module.exports = { kind: (x) => typeof x, maker: (x) => x.name, unbox: (x) => x, json: String, same: (x) => new Number(x), message: String }",
    ],
  },
  counterparts: {
    tests: [
      'expect(new work.Bell()).toBeInstanceOf(require("events"))',
      'expect(work.Bell.prototype instanceof require("node:events").EventEmitter).toBe(true)',
      'expect(new work.Bell()).not.toBeInstanceOf(require("stream")); expect(work).not.toBeInstanceOf(require("events"))',
      'expect([new (require("events"))(), {}, null].map(work.emits)).toEqual([true, false, false])',
      'expect(new (require("events"))() instanceof work.Bell).toBe(false)',
      'const bell = new work.Bell(); bell.emit("ring", 0); const rung = require("events").once(bell, "ring"); bell.emit("ring", 1); expect(await rung).toEqual([1])',
      "expect(work.home()).toBeInstanceOf(URL)",
      'expect(work.insist).toThrow(require("assert").AssertionError)',
    ],
    solutions: [
      `const EventEmitter = require("events");
       module.exports = { Bell: class extends EventEmitter {}, emits: (x) => x instanceof EventEmitter,
         home: () => new URL("https://example.org/"), insist: () => require("assert").ok(false) }`,
      'module.exports = { Bell: class EventEmitter {}, emits: Boolean, home: () => ({}), insist() { throw new Error("no") } }',
    ],
  },
  rejections: {
    tests: [
      "work.save(); await pause()",
      "expect(await work.load()).toBe(1); await pause()",
      "await expect(work.refuse()).rejects.toThrow(); await pause()",
      "const later = work.refuse(); await 0; await later.catch(() => {}); await pause()",
      "expect(work.queue()).toMatchObject({ size: 1 }); await pause()",
      "await pause()",
    ].map((body) => `const pause = () => new Promise((done) => setTimeout(done, 2)); ${body}`),
    solutions: [
      `const refuse = async () => { throw new Error("no") };
       module.exports = { refuse, async load() { try { await refuse() } catch { return 1 } },
         save() { const saving = refuse(); saving.catch(() => {}); return saving },
         queue() { const job = refuse(); (async () => { try { await job } catch {} })(); return { size: 1, job } } }`,
      `const refuse = async () => { throw new Error("no") };
       module.exports = { refuse, save: refuse, async load() { refuse(); return 1 }, queue: () => ({ size: 1, job: refuse() }) }`,
      `const refuse = () => Promise.reject(new Error("no"));
       module.exports = { refuse, save() { [1].forEach(async () => { await refuse() }) }, async load() { refuse().then(() => {}); return 1 },
         queue() { new Promise((_, no) => setTimeout(no, 1, 5)); return { size: 1 } } }`,
    ],
  },
  timers: {
    tests: [
      'jest.useFakeTimers({ doNotFake: ["setTimeout"] }); expect(await work.after(3)).toBe("done"); jest.useRealTimers()',
      'jest.useFakeTimers({ doNotFake: ["Date"], now: 0 }); const year = work.year(); jest.useRealTimers(); expect(year).toBeGreaterThan(2000)',
      'jest.useFakeTimers({ doNotFake: ["nextTick"], now: 0 }); const year = work.year(); jest.useRealTimers(); expect(year).toBe(1970)',
    ],
    solutions: [
      'exports.after = (ms) => new Promise((done) => setTimeout(done, ms, "done")); exports.year = () => new Date().getUTCFullYear()',
      "exports.after = async () => {}; exports.year = () => 1970",
    ],
  },
  classes: {
    tests: ["expect(new work.Stack().size()).toBe(0)", "expect(new Stak().size()).toBe(0)"],
    solutions: [
      "function Stack() { this.items = [] }\nStack.prototype.size = function () { return this.items.length }\nmodule.exports = { Stack }\nif (!module.parent) process.exit(1)",
      "class Stack { pop(); size() { return 0 } }\nmodule.exports = { Stack }",
      "class Stack { size(): number { return 0 } }\nmodule.exports = { Stack }",
    ],
  },
};

const cases = Object.entries(EXERCISES).flatMap(([name, { tests, solutions }]) =>
  solutions.map((code, index) => ({
    name: `${name}-${index}`,
    code,
    suite: `const work = require("./work");\n${tests.map((body, at) => `test("${at}", async () => { ${body}; });`).join("\n")}`,
    count: tests.length,
  })),
);

let folder: string;
let underJest: JestFile[];
beforeAll(() => {
  const files = cases.flatMap(({ name, code, suite }) => [
    [`${name}/work.js`, code],
    [`${name}/work.test.js`, suite],
  ]);
  folder = scratch(Object.fromEntries(files));
  underJest = plainJest(folder, { transform: {} });
});

test.each(cases)("the grader's verdicts are Jest's on $name", async ({ name, code, count }) => {
  const { assertionResults } = underJest.find((file) => file.name.includes(name)) as JestFile;
  const { score } = await gradeWithFile(submission({ "work.js": code }), join(folder, name, "work.test.js"), {
    seed: 1,
  });
  const [graded] = score.assignments;
  expect(graded.status).toBe(assertionResults.length > 0 ? "graded" : "compile-error");
  expect(checksOf(graded).map(({ status }) => status)).toEqual(assertionResults.map(({ status }) => status));
  expect(graded.maxScore).toBe(count);
});
