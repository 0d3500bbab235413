// Things to compare a die with, for `equals` and `hash-code`.
import { type BoggleDie, newDie, PLAIN, rolls, rollTo } from "../../student-template/tests/boggle-die.faces";
import { copyOf, type Known, known, valueShown } from "../../student-template/tests/boggle-die.helpers";
import { orElse, passes, show } from "../../student-template/tests/support";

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

/** Two dice, rolled until both show `face` if they can. */
export function meet(first: string, second: string, face: string): [Known, Known] {
  const dice: [Known, Known] = [known(first), known(second)];
  for (const { die } of dice) rollTo(die, face);
  return dice;
}

/** Calls `check` on dice with the same letters, mostly while they show the same value. */
export function forEqualPairs(check: (a: Known, b: Known) => void): void {
  // One pair is checked again after each roll, which catches an answer that is cached for too long.
  const [a, b] = meet(PLAIN, "TUOCIM", "C");
  check(a, b);
  for (const face of "MT") {
    rollTo(a.die, face);
    check(a, b);
    rollTo(b.die, face);
    check(a, b);
  }
  // Those two may be out of date in the same way, which a new die is not.
  const fresh = known(PLAIN);
  rollTo(fresh.die, "T");
  check(a, fresh);
  check(...meet("AAEEGN", "NEGAEA", "E"));
  if (passes(() => newDie("aaeegn"))) check(...meet("AAEEGN", "aaeegn", "A"));

  // These always show the same text, but seldom the same face number.
  const [c, d] = meet("EEEEEE", "EEEEEE", "E");
  for (let roll = 0; roll < 12; roll++) {
    rollTo(d.die, "E");
    check(c, d);
  }

  // A copy that cannot be made, or that has other letters, is for `copy` to judge.
  const copy = orElse(() => copyOf(a.die), undefined);
  const shown = orElse(() => (copy ? rolls(copy, 150) : []), [] as unknown[]);
  if (copy && [...PLAIN].every((face) => shown.includes(face)) && rollTo(copy, valueShown(a.die))) {
    check(a, { die: copy, letters: a.letters, call: "its copy" });
  }
}

/** Values that are not dice but resemble `die`, which was made from PLAIN, with words for each. */
export function lookAlikes(die: BoggleDie, value: string): [string, unknown][] {
  const text = [...PLAIN].join(", ");
  const methods = {
    roll: () => undefined,
    getValue: () => value,
    getValueMap: () => die.getValueMap(),
    equals: () => true,
    hashCode: () => die.hashCode(),
    toString: () => text,
  };
  return [
    ...[null, undefined, PLAIN, value, text, 6].map((other): [string, unknown] => [show(other), other]),
    ["{}", {}],
    ["a plain object with the same fields and methods", { ...die, ...methods }],
  ];
}
