import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findingsOf } from "../../src/report/findings";
import { root } from "../support/cli";
import { failuresOf, gradeCard } from "../support/grader";

const read = (path: string) => readFileSync(join(root, path), "utf8");
const RIGHT = read("graders/calibration/playing-card/right/spelled-out.ts");
const gradeWith = (from: string | RegExp, to: string) => gradeCard(RIGHT.replace(from, to));

test.each([
  [/PlayingCard\./g, "this.", /through this/, /static member 'PlayingCard.CLUBS'/],
  ["constructor(value", "constructor(vlaue", /name that does not exist/, /Cannot find name 'value'/],
  ["value >= 1 &&\n      value <= 13", "1 <= value <= 13", /each in a comparison/, /Operator '<='/],
  ["return this.suit", "this.suit", /gives undefined/, /must return a value/],
  ["constructor(", "PlayingCard(", /is named constructor/, /no initializer/],
  ["(value: number, suit: number)", "(suit: number, value: number)", /mixed up/, /^$/],
  ["getValue(): number", "getvalue(): number", /method is missing/, /^$/],
  ['"Joker"', '"Joker."', /must be exact/, /^$/],
  ["if (this.getValue() === PlayingCard.JOKER)", "if ((this.value = 0))", /toString\(\) changes the card/, /^$/],
])("%s as %j gets the hint that fits", async (from, to, hint, typeError) => {
  const [first] = findingsOf(await gradeWith(from, to))[0].shown;
  expect([first.hint, first.typeError ?? ""]).toEqual([expect.stringMatching(hint), expect.stringMatching(typeError)]);
});

test("a toString() that changes the card is blamed itself", async () => {
  const score = await gradeWith("if (this.getValue() === PlayingCard.JOKER)", "if ((this.value = 0))");
  const { message, location } = failuresOf(score).find(({ id }) => id.startsWith("immutability"));
  expect([message, location.text]).toEqual([
    expect.stringContaining("toString() changed getValue()"),
    "toString(): string {",
  ]);
});

test("a type error that does no harm is not offered as a cause", async () => {
  const score = await gradeCard(RIGHT.replace(/ {2}private .*\n/g, "").replace("<= 13", "< 13"));
  expect(failuresOf(score).filter(({ typeError }) => typeError)).toEqual([]);
  expect(failuresOf(score).map(({ id }) => id.split(".")[0])).toEqual(expect.arrayContaining(["valid-cards", "types"]));
});

test("a closed gate does not hide type errors", async () => {
  const score = await gradeCard(RIGHT.replace("value >= 1", "value >= 14").replace("suit: number)", "suit)"));
  expect(score.criteria.at(-1).checks[0]).toMatchObject({
    status: "blocked",
    message: expect.stringMatching(/This counts once.*\n.*implicitly has an 'any' type/),
  });
});

test("the stub's failures come to one cause for its constants and one for its methods", async () => {
  const stub = read("student-template/src/PlayingCard.ts").replace("Number.NaN", "0");
  const shown = findingsOf(await gradeCard(stub)).flatMap((finding) => finding.shown);
  expect(shown.filter(({ status }) => status === "failed").map(({ hint }) => hint)).toEqual([
    expect.stringContaining("an integer of its own"),
    expect.stringContaining("static readonly"),
    expect.stringContaining("not written yet"),
  ]);
});

test("a constant of -0 is an integer like any other", async () => {
  expect(RIGHT).toMatch(/JOKER.* = 0;/);
  expect(failuresOf(await gradeWith(/(JOKER.*) = 0;/, "$1 = -0;"))).toEqual([]);
});
