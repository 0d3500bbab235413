import { card, failuresOf, gradeCard, lostCriteria, needsReview } from "../support/grader";

const ERROR = 'const count: number = "three";';

describe("a type error costs types alone", () => {
  test.each([
    ["a plain one", { after: ERROR }],
    ["under @ts-nocheck", { before: "// @ts-nocheck", after: ERROR }],
    ["under @ts-ignore", { after: `// @ts-ignore\n${ERROR}` }],
    ["under @ts-expect-error", { after: `/* @ts-expect-error */\n${ERROR}` }],
    ["in a file that claims to be a library", { before: '/// <reference no-default-lib="true"/>', after: ERROR }],
    ["an implicit any", { after: "function f(x) { return x; }" }],
    ["a name from the browser", { after: "function f() { return document.title; }" }],
  ])("%s", async (_, parts) => {
    expect(lostCriteria(await gradeCard(card(parts)))).toEqual(["types"]);
  });

  test("in a helper that is imported only for its types", async () => {
    const score = await gradeCard(card({ before: 'import type { Rank } from "./rank";' }), {
      "src/rank.ts": `export type Rank = 1;\n${ERROR}`,
    });
    expect(failuresOf(score)).toMatchObject([{ location: { file: "src/rank.ts", line: 2, text: ERROR } }]);
  });

  test("a type that the compiler cannot finish, which also asks for review", async () => {
    const after = `type D = 0|1|2|3|4|5|6|7|8|9; type Wide = \`\${D}\${D}\${D}\${D}\`;
      type Row<K, N> = { [P in Wide]: [K, P, N] }; type All<N> = { [K in Wide]: Row<K, N>[Wide] }[Wide]; declare const all: All<1>; () => all[0];`;
    const score = await gradeCard(card({ after }));
    expect(lostCriteria(score)).toEqual(["types"]);
    expect(needsReview(score)).toBe(true);
  });
});

test.each([
  ["unused names and unchecked indexes", "function f(unused: number[]) { const n: number = unused[0]; }"],
  ["a needless @ts-expect-error", "// @ts-expect-error\nconst n = 1;"],
  [
    "Node's types",
    '/// <reference types="node" />\nconst t: NodeJS.Timeout[] = []; Error.captureStackTrace({}); console.time("x");',
  ],
  ["ES2023", "[1].toSorted().findLast(Boolean);"],
])("%s cost nothing", async (_, before) => {
  expect(failuresOf(await gradeCard(card({ before })))).toEqual([]);
});

describe("immutability is lost for", () => {
  test.each([
    ["a public readonly field", "readonly id = 1;"],
    ["a protected field", "protected id = 1;"],
    ["a setter method", "setValue(value: number) { this.value = value; }"],
    ["a setter", "set rank(value: number) { this.value = value; }"],
    ["a method with no arguments", "promote() { if (this.value === 7) this.value++; }"],
    ["a function-valued property", "reset = () => { this.value = 0; };"],
    [
      "a change through a private helper",
      "become(value: number, suit: number) { this.#put({ value, suit }); } #put(parts: object) { Object.assign(this, parts); }",
    ],
    ["a method that takes options", "update(parts: { suit?: number }) { this.suit = parts.suit ?? this.suit; }"],
    ["a method that takes a card", "copyFrom(other: PlayingCard) { this.suit = other.suit; }"],
    ["a method that changes its argument", "stamp(other: PlayingCard) { other.suit = this.suit; }"],
    ["a static method", "static clear(card: PlayingCard) { card.value = 0; }"],
    ["a method that needs a certain word", 'command(word: string) { if (word === "wild") this.value = 0; }'],
  ])("%s", async (_, members) => {
    const score = await gradeCard(card({ members }));
    expect(lostCriteria(score)).toEqual(["immutability"]);
    expect(failuresOf(score)[0].location?.text).toBe(members);
  });
});

describe("immutability is kept with", () => {
  test.each([
    [
      "a cache",
      "private cache?: string; name() { return (this.cache ??= this.toString()); } forget() { this.cache = undefined; }",
    ],
    [
      "a method that returns a new card",
      "withValue(value: number) { const next = new PlayingCard(1, this.suit); next.value = value; return next; }",
    ],
    [
      "state that no getter shows",
      "#faceUp = false; flip() { this.#faceUp = !this.#faceUp; } get faceUp() { return this.#faceUp; }",
    ],
    [
      "private and protected helpers",
      "private put(value: number) { this.value = value; } protected clear() { this.suit = 0; }",
    ],
    ["a setter that refuses", 'set rank(_: number) { throw new Error("no"); }'],
    ["an extra method that never ends on odd input", "countDown(n: number) { while (n !== 0) n--; }"],
  ])("%s", async (_, members) => {
    const score = await gradeCard(card({ members }));
    expect([score.score, score.notes]).toEqual([100, []]);
  });
});
