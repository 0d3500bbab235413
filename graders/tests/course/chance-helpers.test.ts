import {
  allowSteps,
  expectFewRepeats,
  expectFirstShares,
  expectNoMemory,
  expectSameShares,
  expectShares,
  expectUnrelated,
  repeat,
  sample,
} from "../../scaffold/tests/support";
import { seedRandom } from "../../scaffold/tests/support/random";
import { errorOf } from "./run-suites";

beforeEach(() => seedRandom(expect.getState().currentTestName));

/** A four-sided spinner whose next result is `next(results so far)`. */
function spinning(next) {
  const results = [];
  return {
    call: "a spinner",
    on: { spin: () => results.push(next(results)), top: () => results.at(-1) },
    act: "spin",
    read: "top",
    unit: "spins",
    outcomes: [0, 1, 2, 3].map((value) => ({ value, label: `${value}`, chance: 1 / 4 })),
  };
}

const fair = () => Math.floor(Math.random() * 4);

function dealing(size) {
  const bag = [];
  return () => {
    if (bag.length === 0) bag.push(...Array.from({ length: size }, (_, index) => index % 4));
    return bag.splice(Math.floor(Math.random() * bag.length), 1)[0];
  };
}

test("a fair spinner passes everything", () => {
  const checks = [
    () => expectShares(spinning(fair)),
    () => expectNoMemory(spinning(fair), 20_000),
    () => expectUnrelated(spinning(fair), spinning(fair), 1000),
    () => expectFirstShares(() => spinning(fair), 40),
    () => expectSameShares("twice", sample(spinning(fair), 400), sample(spinning(fair), 400)),
  ];
  expect(checks.map(errorOf).filter(Boolean)).toEqual([]);
});

test("a bias of two points fails with a bar for each outcome", () => {
  const biased = () => (Math.random() < 0.27 ? 0 : 1 + Math.floor(Math.random() * 3));
  const { bars } = errorOf(() => expectShares(spinning(biased))).rollcall;
  expect(bars.map(({ expected }) => expected)).toEqual([0.25, 0.25, 0.25, 0.25]);
  expect(bars[0].share).toBeCloseTo(0.27, 1);
});

test("a result that is no outcome fails at once", () => {
  const { expected, received } = errorOf(() => expectShares(spinning(() => "0"))).rollcall;
  expect([expected, received]).toEqual(["one of [0, 1, 2, 3]", '"0"']);
});

const otherThan = (result = 0) => (result + 1 + Math.floor(Math.random() * 3)) % 4;

test.each([
  ["cycling", (seen) => seen.length % 4, "twice running"],
  ["doubling every other result", (seen) => (seen.length % 2 === 0 ? (seen.at(-1) ?? 0) : fair()), "twice running"],
  ["favouring one successor", (seen) => ((seen.at(-1) ?? 0) + [0, 1, 1, 2][fair()]) % 4, " then "],
  ["avoiding the result before last", (seen) => otherThan(seen.at(-2)), "three times running"],
  ["dealing from a large bag", dealing(120), "among 120 results"],
])("%s has the right shares and still fails", (_, next, event) => {
  expect(errorOf(() => expectNoMemory(spinning(next), 20_000)).rollcall.expected).toContain(event);
});

test("two spinners in step fail, even when they show different results", () => {
  const first = spinning(fair);
  const second = spinning(() => (first.on.top() + 1) % 4);
  expect(errorOf(() => expectUnrelated(first, second, 1000)).rollcall.hint).toContain("same seed");
});

test("spinners that all start the same way fail", () => {
  const make = () => spinning((seen) => (seen.length === 0 ? 2 : fair()));
  expect(errorOf(() => expectFirstShares(make, 40)).rollcall.received).toBe("2: 40 times");
});

test("a spinner with 2,000 results passes if it reaches them all, and fails if it reaches 100", () => {
  const outcomes = Array.from({ length: 2000 }, (_, value) => ({ value, label: String(value), chance: 1 / 2000 }));
  const reaching = (count) => ({ ...spinning(() => Math.floor(Math.random() * count)), outcomes });
  expect(errorOf(() => expectFewRepeats(reaching(2000), 100))).toBeUndefined();
  expect(errorOf(() => expectFewRepeats(reaching(100), 100)).rollcall.expected).toBe("about 98 different results");
});

test("two samples with different shares fail", () => {
  const [before, after] = [fair, () => 0].map((next) => sample(spinning(next), 400));
  expect(errorOf(() => expectSameShares("twice", before, after)).rollcall.bars[0].share).toBe(1);
});

test("only the first draw of a round is chosen, even for code that kept Math.random", () => {
  const kept = Math.random;
  const on = { two: () => [kept(), kept()] };
  const { results, draws } = repeat({ times: 2, calls: [{ on, method: "two", keep: true }], firstDraws: [0, 0.5] });
  expect(results[0].map(([first]) => first)).toEqual([0, 0.5]);
  expect(results[0].filter(([first, second]) => first === second)).toEqual([]);
  expect(draws).toEqual([2, 2]);
});

test("a chosen draw that was not used is not left for later code", () => {
  repeat({ times: 1, calls: [{ on: { idle: () => 0 }, method: "idle" }], firstDraws: [0] });
  expect(Math.random()).not.toBe(0);
});

test("a seed fixes the stream", () => {
  const [first, again, other] = ["a", "a", "b"].map((seed) => {
    seedRandom(seed);
    return Math.random();
  });
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test("the grader does the repeating when there is one", () => {
  const grader = { repeat: jest.fn(() => ({ results: [[9]], draws: [] })), allowSteps: jest.fn() };
  globalThis.rollcallGrader = grader;
  try {
    allowSteps(10);
    expect(sample(spinning(fair), 1)).toEqual([9]);
    expect(grader.allowSteps).toHaveBeenCalledWith(10);
  } finally {
    delete globalThis.rollcallGrader;
  }
});
