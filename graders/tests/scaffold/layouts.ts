// Folders laid out as public JavaScript and TypeScript courses lay out theirs.

const sumSpec = (from: string, skip: string) => `const sum = require("${from}");
describe("sum", () => {
  test("adds two numbers", () => { expect(sum([1, 1])).toBe(2); });
  test${skip}("adds none", () => { expect(sum([])).toBe(0); });
  test${skip}("adds many", () => { expect(sum([1, 2, 3])).toBe(6); });
});
`;

export const SUM = "module.exports = (xs) => xs.reduce((a, b) => a + b, 0);\n";

/** A stub beside its tests, and the solution in a folder with a second copy of them. */
export const BESIDE = {
  "README.md": "# Sum\n\nAdd up an array.\n",
  "sum.js": "const sum = function () {};\n\nmodule.exports = sum;\n",
  "sum.spec.js": sumSpec("./sum", ".skip"),
  "solution/sum-solution.js": SUM,
  "solution/sum-solution.spec.js": sumSpec("./sum-solution", ""),
};

/** ES modules, `xtest`, and the solution and the handout in dot-folders. */
export const DOTTED = {
  ".docs/instructions.md": "# Leap\n",
  ".meta/proof.ci.js": "export const isLeap = (y) => y % 4 === 0 && (y % 100 !== 0 || y % 400 === 0);\n",
  "leap.js": "export const isLeap = () => { throw new Error('Remove this line'); };\n",
  "leap.spec.js": `import { describe, expect, test, xtest } from '@jest/globals';
import { isLeap } from './leap';
describe('A year', () => {
  describe('that is common', () => { test('2015', () => expect(isLeap(2015)).toBe(false)); xtest('1900', () => expect(isLeap(1900)).toBe(false)); });
  describe('that is leap', () => { xtest('2000', () => expect(isLeap(2000)).toBe(true)); test.todo('year 0'); });
});
`,
  "babel.config.js": "module.exports = {};\n",
};

/** Solutions in `src`, no stubs, and tests with helpers and data of their own. */
export const APART = {
  "src/Stack.ts": `import { check } from "./check";
/** Last in, first out. */
export class Stack<T> {
  private items: T[] = [];
  constructor(readonly most = 10) {}
  push(item: T): void { check(this.items.length < this.most); this.items.push(item); }
  pop(): T | undefined { return this.items.pop(); }
}
`,
  "src/check.ts": 'export function check(ok: boolean) { if (!ok) throw new RangeError("full"); }\n',
  "src/words.js":
    "const SPACE = /\\s+/;\nfunction count(text) { return text.trim().split(SPACE).length; }\nmodule.exports = { count };\n",
  "tests/stack.spec.ts": `import { Stack } from "../src/Stack";
import { fill } from "./fill";
test("pops the last", () => { expect(fill(new Stack(), 3).pop()).toBe(2); });
test("overflows", () => { expect(() => fill(new Stack(2), 3)).toThrow(RangeError); });
`,
  "tests/fill.ts":
    "export function fill(stack: any, n: number) { for (let i = 0; i < n; i++) stack.push(i); return stack; }\n",
  "tests/words.spec.js": `const fs = require("fs"); const path = require("path");
const { count } = require("../src/words");
const cases = require("./cases");
describe("count()", () => {
  test.each(cases)("%s", (text, n) => { expect(count(text)).toBe(n); });
  it("a poem", () => { expect(count(fs.readFileSync(path.join(__dirname, "texts", "poem.txt"), "utf8"))).toBe(3); });
});
`,
  "tests/cases.js": 'module.exports = [["a", 1], ["a  b", 2]];\n',
  "tests/texts/poem.txt": "roses are red\n",
};
