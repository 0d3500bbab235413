import { lookAlike } from "../../src/base/look-alike";
import { failuresOf, gradeWithSuite } from "../support/grader";

const CODE = `export class Stack {
  static readonly MAX = 3;
  private items: number[] = [];
  constructor(_limit?: number) {}
  push(x: number) {
    if (x === 99) throw new Error("no 99");
    this.items.push(x);
  }
  pop() { return this.items.shift(); }
  size = () => this.items.length;
  toString() { return "J\u043eker"; }
  toMap() { return new Map([[0, "a"]]); }
}
export function add(a: number, b: number) { return a > 10 ? a - b : a + b; }
export const slow = async (n: number) => n;
export default function total(order: { prices: number[] }) { order.prices.push(1); return 0; }
export const adder = (a: number) => (b: number) => a - b;
export class Door { get open() { return false; }
  get key() { throw new Error("lost"); } }
export function sort(numbers: number[]) { numbers.sort(); }`;

const property = (body: string) => `fc.assert(fc.property(fc.nat(), (a) => ${body}))`;

/** A test's body, and the call, expected, received and line that explain it. */
const CASES: [string, string, string | undefined, string | undefined, number | undefined][] = [
  ["for (const a of [1, 11, 12]) expect(add(a, 2)).toBe(a + 2)", "add(11, 2)", "13", "9", 14],
  [property("{ expect(add(a, 1)).toBe(a + 1); }"), "add(11, 1)", "12", "10", 14],
  [property("add(a, 1) === a + 1"), "add(11, 1)", undefined, undefined, 14],
  [property("{ new Stack().push(Math.min(a, 99)); }"), "new Stack().push(99)", "no error", "threw Error: no 99", 6],
  [
    "await fc.assert(fc.asyncProperty(fc.nat(), async (a) => { expect(await slow(a)).toBeLessThan(7); }))",
    "slow(7)",
    "to be less than 7",
    "7",
    15,
  ],
  [
    "const s = new Stack(); s.push(1); s.push(2); s.push(2); expect(s.size()).toBe(3); expect(s.pop()).toBe(2)",
    "new Stack(), then push(1), push(2) 2 times, pop()",
    "2",
    "1",
    9,
  ],
  ["const x = add(20, 19); const y = add(0, 1); expect(x).toBe(39 * y)", "add(20, 19)", "39", "1", 14],
  ["expect(new Set([1, 2, Stack.MAX]).size).toBe(4)", "new Set([1, 2, Stack.MAX]).size", "4", "3", undefined],
  ["expect(add(1, 1) * 2).toBe(5)", "add(1, 1) * 2, after add(1, 1) returned 2", "5", "4", 14],
  ["expect(new Stack().size()).toBe(Stack.MAX)", "new Stack().size()", "MAX (3)", "0", 10],
  ["expect(Stack.MAX).not.toBe(3)", "Stack.MAX", "anything but 3", "3", 2],
  ['expect(new Stack().toMap().get(1)).toBe("a")', "new Stack().toMap().get(1)", '"a"', "undefined", 12],
  ["expect(() => new Stack(-1)).toThrow(RangeError)", "new Stack(-1)", "a RangeError", "no error", 4],
  [
    "expect(() => new Stack().push(99)).toThrow(RangeError)",
    "new Stack().push(99)",
    "a RangeError",
    "threw Error: no 99",
    6,
  ],
  ["await expect(slow(1)).rejects.toThrow()", "slow(1)", "an error", "no error", 15],
  ["await expect(slow(2)).resolves.toBe(1)", "slow(2)", "1", "2", 15],
  ["expect(total({ prices: [1, 2] })).toBe(3)", "total({ prices: [1, 2] })", "3", "0", 16],
  ["const plus = adder(3); expect(plus(2)).toBe(5)", "adder(3)(2)", "5", "1", 17],
  [
    "const [a, b] = [new Stack(), new Stack()]; a.push(1); a.size(); b.push(2); b.size(); expect(a.push(b)).toBe(1)",
    "new Stack(), then push(1) [size() gave 1], push(new Stack() after push(2) [size() gave 1])",
    "1",
    "undefined",
    5,
  ],
  ["expect(new Door().open).toBeTruthy()", "new Door().open", "to be truthy", "false", 18],
  ["expect(new Door().key).toBe(1)", "new Door().key", "no error", "threw Error: lost", 19],
  [
    "const xs = [9, 10]; sort(xs); expect(xs).toEqual([9, 10])",
    "sort([9, 10]), and then its argument",
    "[9, 10]",
    "[10, 9]",
    20,
  ],
  ["new Stack().peek()", "new Stack().peek()", "no error", "threw TypeError: peek is not a function", undefined],
];

describe("a plain expect is explained", () => {
  let failures: ReturnType<typeof failuresOf>;
  beforeAll(async () => {
    const tests = `import fc from "fast-check"; import total, { add, adder, Door, slow, sort, Stack } from "./work";
      ${CASES.map(([body], index) => `test("${index}", async () => { ${body}; });`).join("\n")}
      test.each([[1, 3], [11, 13]])("each %d", (a, sum) => { expect(add(a, 2)).toBe(sum); });
      test("look-alike", () => { expect(new Stack().toString()).toBe("Joker"); });
      test("counted", () => { expect.assertions(2); expect(1).toBe(1); expect(2).toEqual(2); });`;
    failures = failuresOf(await gradeWithSuite(CODE, tests));
  });

  test.each(CASES.map((row, index) => [...row, index]))("%s", (_, call, expected, received, line, index) => {
    const failure = failures.find(({ title }) => title === `${index}`);
    expect([failure.call, failure.expected, failure.received, failure.location?.line]).toEqual([
      call,
      expected,
      received,
      line,
    ]);
  });

  test("in test.each, and a test that passes is left alone", () => {
    expect(failures.slice(CASES.length).map(({ title, call }) => [title, call])).toEqual([
      ["each 11", "add(11, 2)"],
      ["look-alike", "new Stack().toString()"],
    ]);
  });

  test("with the character that only looks right", () => {
    expect(failures.at(-1)).toMatchObject({
      received: expect.stringContaining('U+043E, a letter of the Cyrillic alphabet, not a plain "o"'),
      hint: expect.stringContaining("only looks right"),
    });
  });
});

test.each([
  ["4 of", "4\u00a0of", 'after "4" it has U+00A0, a no-break space, not a plain space'],
  ["King", "King\u200b", 'after "King" it has U+200B, a zero-width character'],
  ["King", "\ufeffKing", "at the start it has U+FEFF, a zero-width character"],
  ["Ace", "\u0391ce", 'at the start it has U+0391, a letter of the Greek alphabet, not a plain "A"'],
  ["King", "\u212aing", 'at the start it has U+212A, the character "\u212a", not a plain "K"'],
  ["a-b", "a\u2013b", 'after "a" it has U+2013, a special dash, not a plain "-"'],
  ["it's", "it\u2019s", `after "it" it has U+2019, a curly quote, not a plain "'"`],
  [
    "\u00e9",
    "e\u0301",
    'at the start it has a plain "e" and U+0301, a separate accent, not U+00E9, the character "\u00e9"',
  ],
  ["a\u00a0b", "a b", 'after "a" it has a plain space, not U+00A0, a no-break space'],
  ["Joker", "joker", undefined],
  ["Joker", "J\u00f3ker", undefined],
  ["Joker", "J\u043ekers", undefined],
])("%j beside %j", (expected, received, words) => {
  expect(lookAlike(expected, received)).toBe(words);
});
