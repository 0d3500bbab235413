import {
  calling,
  expectAmong,
  expectChances,
  expectNoMemory,
  sampleWithDraws,
} from "../../../student-template/tests/helpers";
import { seedRandom } from "../../../student-template/tests/helpers/random";
import { expectNoPattern, expectUnrelated } from "../../suites/dice.patterns";
import { errorOf } from "./run-suites";

beforeEach(() => seedRandom(expect.getState().currentTestName));

const FOUR = [0, 1, 2, 3];
const fair = () => Math.floor(Math.random() * 4);
const backwards = () => 3 - fair();
const byTwoCoins = () => (fair() % 2) + 2 * (fair() % 2);
const otherThan = (result = 0) => (result + 1 + Math.floor(Math.random() * 3)) % 4;
const failureOf = (check) => errorOf(check)?.rollcall;

/** A trial whose next result is `next(results so far)`. */
function spinning(next) {
  const results = [];
  return Object.assign(() => results[results.push(next(results)) - 1], { results });
}

function dealing(size) {
  const bag = [];
  return () => {
    if (bag.length === 0) bag.push(...Array.from({ length: size }, (_, index) => index % 4));
    return bag.splice(Math.floor(Math.random() * bag.length), 1)[0];
  };
}

/** The top card after a shuffle in which each place swaps with one of the first `place + reach`. */
function topCard(reach) {
  const cards = Array.from({ length: 52 }, (_, card) => card);
  for (let place = 51; place > 0; place--) {
    const other = Math.floor(Math.random() * (place + reach));
    [cards[place], cards[other]] = [cards[other], cards[place]];
  }
  return cards[0];
}

test.each([fair, backwards, byTwoCoins])("a fair spinner passes everything: %p", (next) => {
  expect(failureOf(() => expectChances(next, FOUR))).toBeUndefined();
  expect(failureOf(() => expectNoPattern(next, FOUR))).toBeUndefined();
  expect(failureOf(() => expectUnrelated(next, next, FOUR))).toBeUndefined();
});

test("the interval method is settled early, in any order, and another right method is counted", () => {
  const [ideal, reordered, other] = [fair, backwards, byTwoCoins].map(spinning);
  for (const trial of [ideal, reordered, other]) expectChances(trial, FOUR);
  expect(ideal.results.length).toBeLessThan(1000);
  expect(reordered.results.length).toBeLessThan(2000);
  expect(other.results.length).toBeGreaterThan(10_000);
});

test.each([
  [
    "one draw",
    () =>
      [0.27, 0.5, 0.75, 1].findIndex(
        (
          (draw) => (end) =>
            draw < end
        )(Math.random()),
      ),
  ],
  ["two draws", () => (Math.random() < 0.27 ? 0 : otherThan(0))],
])("a bias of two points from %s fails with a bar for each outcome", (_, biased) => {
  const { bars } = failureOf(() => expectChances(biased, FOUR));
  expect(bars.map(({ expected }) => expected)).toEqual([0.25, 0.25, 0.25, 0.25]);
  expect(bars[0].share).toBeCloseTo(0.27, 1);
});

test("chances are a list, in which repeats add up, or weights", () => {
  const mostlyA = () => (Math.random() < 0.25 ? "B" : "A");
  const weights = new Map(Object.entries({ A: 6, B: 2, C: 0 }));
  for (const chances of [["A", "B", "A", "A"], weights]) expectChances(mostlyA, chances, 0.1);
  expect(failureOf(() => expectChances(mostlyA, ["A", "B"], 0.1)).expected).toMatch(/^a result of "A": about/);
  expect(failureOf(() => expectChances(() => "C", weights, 0.1)).bars[2]).toEqual({
    label: "C",
    share: 1,
    expected: 0,
  });
});

test("a card that never comes to the top is caught, though its chance is under two points", () => {
  const cards = Array.from({ length: 52 }, (_, card) => card);
  expect(failureOf(() => expectChances(() => topCard(1), cards))).toBeUndefined();
  expect(failureOf(() => expectChances(() => topCard(0), cards)).received).toMatch(/^a result of 0: 0 times/);
});

test("a result that is no outcome fails at once", () => {
  const { expected, received } = failureOf(() => expectChances(() => "0", FOUR));
  expect([expected, received]).toEqual(["one of 0, 1, 2, 3", '"0"']);
  expect(failureOf(() => expectAmong([1, undefined], FOUR)).received).toBe("undefined");
});

const noRunOf = (length, only) => (seen) => {
  const run = seen.slice(1 - length);
  const isDue = run.length === length - 1 && run.every((result) => result === (only ?? run[0]));
  const next = fair();
  return isDue && next === run[0] ? otherThan(next) : next;
};

test.each([
  ["cycling", (seen) => seen.length % 4, "after 1 in a row"],
  ["doubling every other result", (seen) => (seen.length % 2 === 0 ? (seen.at(-1) ?? 0) : fair()), "after 1 in a row"],
  ["favouring one successor", (seen) => ((seen.at(-1) ?? 0) + [0, 1, 1, 2][fair()]) % 4, "straight after"],
  ["avoiding the result before last", (seen) => otherThan(seen.at(-2)), "two later"],
  ["never showing a result four times running", noRunOf(4), "after 3 in a row"],
  ["never showing one result five times running", noRunOf(5, 3), "3 again after 4 in a row"],
])("%s has about the right shares and still fails", (_, next, event) => {
  expect(failureOf(() => expectNoMemory(spinning(next), FOUR)).expected).toContain(event);
});

test("dealing from a large bag fails", () => {
  expect(failureOf(() => expectNoPattern(dealing(120), FOUR)).expected).toContain("among 120");
});

test("two spinners in step fail, even when they show different results", () => {
  const first = spinning(fair);
  const second = () => (first.results.at(-1) + 1) % 4;
  expect(failureOf(() => expectUnrelated(first, second, FOUR)).hint).toContain("same seed");
});

test("only the first draw of a trial is chosen, even for code that kept Math.random", () => {
  const kept = Math.random;
  const trials = sampleWithDraws(calling({ two: () => [kept(), kept()] }, "two"), [0, 0.5]);
  expect(trials.map(({ outcome, draws }) => [outcome[0], draws])).toEqual([
    [0, 2],
    [0.5, 2],
  ]);
  expect(trials.filter(({ outcome: [first, second] }) => first === second)).toEqual([]);
});

test("a chosen draw that was not used is not left for later code", () => {
  sampleWithDraws(calling({ idle: () => 0 }, "idle"), [0]);
  expect(Math.random()).not.toBe(0);
});
