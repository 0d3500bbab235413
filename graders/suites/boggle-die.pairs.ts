// Things to compare a die with, for `equals` and `hash-code`.
import { BoggleDie } from "../../student-template/src/BoggleDie";
import { rollTo } from "../../student-template/tests/boggle-die.helpers";
import { fail } from "../../student-template/tests/helpers";
import { orElse } from "./attempts";
import { facesFor, PLAIN, rolls } from "./boggle-die.faces";

/** A die, and the letters that it was made from. */
export interface Known {
  die: BoggleDie;
  letters: string;
}

type Check = (a: Known, b: Known) => void;

/** Pairs that can both show E. Each is alike in a way that a shortcut for comparing letters would fall for. */
export const DIFFERENT_LETTERS = [
  ["AEEEEE", "BEEEEE"], // all but the first letter
  ["EEEEEY", "EEEEEZ"], // all but the last
  ["AABEEE", "ABBEEE"], // the set of letters
  ["EEEEEE", "EEEEEF"], // each letter of one is in the other
  ["ADEEEE", "BCEEEE"], // the sum of character codes
  ["AAEEEE", "BBEEEE"], // their exclusive or
  ["BTEEEE", "HMEEEE"], // their product
  ["AEFEEE", "BCGEEE"], // their sum, and the sum of their squares
  ["EEEGKM", "EEEHIN"], // their sum, when each is multiplied by its place in sorted order
];

/** A die that has been rolled, until it shows `face` if it can. So it has a value even if new dice have none. */
export function known(letters: string, face?: string): Known {
  return { die: rollTo(new BoggleDie(letters), face), letters };
}

/** Small letters that are refused, or kept small, are for `faces` to judge. */
function takesSmallLetters(): boolean {
  return orElse(() => known("eeeeee").die.getValue() === "E", false);
}

/** Whether the handout's rule makes two dice equal as they lie now. */
function areEqual(a: Known, b: Known): boolean {
  const [first, second] = [a, b].map(({ letters }) => facesFor(letters).sort().join());
  return a.die.getValue() === b.die.getValue() && first === second;
}

export function expectEqualsByRule(a: Known, b: Known): void {
  for (const [one, other] of [
    [a, b],
    [b, a],
  ]) {
    const answer = areEqual(one, other);
    expect(one.die.equals(other.die)).toBe(answer);
  }
}

export function hashOf({ die }: Known): number {
  const hash = die.hashCode();
  return Number.isInteger(hash) ? hash : fail({ expected: "an integer", received: String(hash) }, { received: hash });
}

export function expectHashesByRule(a: Known, b: Known): void {
  const isEqual = areEqual(a, b);
  const [first, second] = [hashOf(a), hashOf(b)];
  if (isEqual) expect(second).toBe(first);
}

/** Calls `check` on dice with the same letters, mostly while they show the same value. */
export function forEqualPairs(check: Check): void {
  // One pair is checked again after each roll, which catches an answer that is cached for too long.
  const [a, b] = [known(PLAIN, "C"), known("TUOCIM", "C")];
  check(a, b);
  for (const face of "MT") {
    rollTo(a.die, face);
    check(a, b);
    rollTo(b.die, face);
    check(a, b);
  }
  // Those two may be out of date in the same way, which a new die is not.
  check(a, known(PLAIN, "T"));
  check(known("AAEEGN", "E"), known("NEGAEA", "E"));
  if (takesSmallLetters()) {
    check(known("AAEEGN", "A"), known("aaeegn", "A"));
    // Small letters sort after capitals.
    check(known("aAeEgN", "E"), known("AaEeGn", "E"));
  }

  // These always show the same text, but seldom the same face number.
  const [c, d] = [known("EEEEEE"), known("EEEEEE")];
  for (let roll = 0; roll < 10; roll++) check(c, { ...d, die: rollTo(d.die) });

  // A copy that cannot be made, or that has other letters, is for `copy` to judge.
  const copy = orElse(() => new BoggleDie(a.die), undefined);
  const shown = copy ? rolls(copy, 150) : [];
  if (copy && [...PLAIN].every((face) => shown.includes(face))) {
    check(a, { die: rollTo(copy, a.die.getValue()), letters: a.letters });
  }
}

/** Pairs in which a Q is repeated, small, showing, or beside a U: each die's letters, and the one that it shows. */
export const SAME_AROUND_Q = [
  ["QUABCD", "Q", "DCBAUQ", "Q"],
  ["QUABCD", "Q", "QUABCD", "U"],
  ["QQAAEE", "Q", "EAQAEQ", "Q"],
  ["QQQQQQ", "Q", "QqQqQq", "Q"],
  ["AAAAQZ", "A", "ZqAAAA", "A"],
];
export const DIFFERENT_AROUND_Q = [
  ["AAAAQX", "A", "AAAAQY", "A"],
  ["QQQQQX", "Q", "QQQQQY", "Q"],
  ["AAAAAQ", "A", "AAAAAU", "A"],
  ["AAAQQU", "A", "AAAQUU", "A"],
  ["AAAAQU", "A", "AAAAQQ", "A"],
];

/** Calls `check` on the `pairs`, with `letter` in place of Q. */
export function forPairsWith(letter: string, pairs: string[][], check: Check): void {
  const swap = (text: string): string => text.replaceAll("Q", letter).replaceAll("q", letter.toLowerCase());
  const takesSmall = takesSmallLetters();
  const make = (letters: string, face: string): Known =>
    known(takesSmall ? swap(letters) : swap(letters).toUpperCase(), facesFor(swap(face))[0]);
  for (const [first, firstFace, second, secondFace] of pairs) check(make(first, firstFace), make(second, secondFace));
}

/** Values that are not dice but resemble `die`, which was made from PLAIN. */
export function lookAlikes(die: BoggleDie): unknown[] {
  const [value, text] = [die.getValue(), [...PLAIN].join(", ")];
  const methods = {
    roll: () => undefined,
    getValue: () => value,
    getValueMap: () => die.getValueMap(),
    equals: () => true,
    hashCode: () => die.hashCode(),
    toString: () => text,
  };
  return [null, undefined, PLAIN, value, text, 6, {}, { ...die, ...methods }];
}
