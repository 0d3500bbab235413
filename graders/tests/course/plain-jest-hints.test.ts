import { cpSync } from "node:fs";
import { join } from "node:path";
import { briefReport } from "../../src/local-jest/reporter";
import { root, scratch } from "../support/cli";
import { plainJest } from "../support/plain-jest";

const BOX = `export class Box {
  #size: number;
  constructor(size: number) { this.#size = size; }
  getSize() { return Math.min(this.#size, 5); }
}
export class Ticket { static #count = 0; static next() { return ++this.#count; } }`;

const TESTS = `import { Box, Ticket } from "../src/Box";
import { fail, hint, recognise } from "./helpers";
recognise(({ made }) => (made[0] === 9 ? "recognised" : undefined));
test("loop", () => { hint("fixed"); for (const n of [1, 7]) expect(new Box(n).getSize()).toBe(n); });
test("recognised", () => { hint("fixed"); expect(new Box(9).getSize()).not.toBe(5); });
test("no hint is left over", () => { expect(() => new Box(-1)).toThrow(); });
test("fail", () => { new Box(9).getSize(); fail({ expected: "a", received: "b" }); });
test("watched classes work", () => { expect(new Box(1)).toBeInstanceOf(Box); expect(Ticket.next()).toBe(1); });`;

test("under plain Jest a failure names its call and its hint", () => {
  const folder = scratch({ "src/Box.ts": BOX, "tests/box.test.ts": TESTS });
  cpSync(join(root, "student-template/tests/helpers"), join(folder, "tests/helpers"), { recursive: true });
  const [{ assertionResults }] = plainJest(folder, { setupFilesAfterEnv: ["<rootDir>/tests/helpers/explain.ts"] });
  const told = assertionResults.map(({ failureMessages: [text] }) => text?.match(/new Box\S*[^:\s]|Hint: \w+/g));
  expect(told).toEqual([
    ["new Box(7).getSize()", "Hint: fixed"],
    ["new Box(9).getSize()", "Hint: recognised"],
    ["new Box(-1)"],
    ["new Box(9).getSize()", "Hint: recognised"],
    undefined,
  ]);
});

test("a student's npm test names a look-alike, and gives one hint once", () => {
  const failure = (title: string) =>
    `  ● ${title}\n\n    Expected: "Joker"\n    Received: "J\u043eker"\n\n    Hint: Retype it.\n\n      at ${title}.test.ts:1:1\n`;
  const report = briefReport("a.test.ts", { failureMessage: failure("one") + failure("two") });
  expect(report.match(/They only look equal: after "J" it has U\+043E|Hint: /g)).toHaveLength(2);
});
