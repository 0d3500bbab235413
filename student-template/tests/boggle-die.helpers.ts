import { BoggleDie } from "../src/BoggleDie";
import {
  dieText,
  facesByRolling,
  facesInMap,
  isReadable,
  layoutOf,
  mapEntries,
  newDie,
  PLAIN,
  rolls,
  rollToAnyFace,
} from "./boggle-die.faces";
import { attempt, type Experiment, expectRangeError, expectValue, fail, orElse, passes, show } from "./support";

/** The die made from `letters` must have these faces, in any order. */
export function expectFaces(letters: string, faces: string[]): void {
  const die = newDie(letters);
  if (passes(() => expectValue(letters, () => facesInMap(die).sort(), faces.toSorted()))) return;
  const inMap = isReadable(facesInMap);
  expectValue(
    `the faces of ${dieText(letters)}, sorted, as ${inMap ? "getValueMap() gives" : "rolls show"} them`,
    () => (inMap ? facesInMap(die).sort() : facesByRolling(die)),
    faces.toSorted(),
    { hint: (received) => facesHint(received as unknown[]) },
  );
}

export function facesHint(faces: unknown[]): string | undefined {
  const isQ = (face: unknown): boolean => face === "Q" || face === "q";
  if (faces.includes("Qu") || faces.includes("qu")) return "The face is QU, with both letters in upper case.";
  if (faces.some(isQ) && faces.includes("QU")) return "One Q became QU and another did not. Is every Q replaced?";
  if (faces.some(isQ)) return "A Q, in either case, must become the face QU, wherever the die is read.";
  if (faces.some((face) => typeof face === "string" && /[a-z]/.test(face))) {
    return "Faces are in upper case. toUpperCase() returns a new string: is it stored?";
  }
  return undefined;
}

/** Every roll of a die made of nothing but Qs must show QU. A roll that shows no face at all is for `roll` to judge. */
export function expectRollsShowQu(letters: string): void {
  const die = newDie(letters);
  const call = `${dieText(letters)}, then roll() and getValue()`;
  const shown = orElse(() => rolls(die, 150), undefined) ?? [valueShown(known(letters).die)];
  const faces = shown.filter((face) => typeof face === "string" && face !== "");
  const wrong = faces.length === 0 ? shown[0] : (faces.find((face) => face !== "QU") ?? "QU");
  expectValue(call, () => wrong, "QU", { hint: () => facesHint(shown) });
}

/** The map's keys must be 1 to 6, in order. Returns its entries. */
export function expectKeys(die: BoggleDie, letters: string): [number, string][] {
  const call = `${dieText(letters)}.getValueMap()`;
  const map = attempt(call, () => die.getValueMap());
  if (typeof map?.[Symbol.iterator] !== "function") {
    fail({
      call,
      expected: "a Map",
      received: show(map),
      hint: "Return a Map: make one with new Map(), and fill it with set().",
    });
  }
  const entries = attempt(`looping over ${call}`, () => mapEntries(die));
  expectValue(`the keys of ${call}`, () => entries.map(([key]) => key), [1, 2, 3, 4, 5, 6], {
    hint: "Face numbers are the numbers 1 to 6, and a Map keeps its keys in the order they were added.",
  });
  return entries;
}

/** `value` is what a die made from `letters` showed before any roll. */
export function expectStartingFace(letters: string, value: unknown): void {
  const faces = [...letters.toUpperCase()];
  if (faces.includes(value as string)) return;
  const hint = facesHint([value]) ?? "A new die must already show one of its faces. Choose one in the constructor.";
  fail({ call: `${dieText(letters)}.getValue()`, expected: `one of ${show(faces)}`, received: show(value), hint });
}

/** Each string must be refused. Refusing everything does not pass. */
export function expectRefused(strings: string[], hint?: string): void {
  newDie(PLAIN);
  for (const letters of strings) expectRangeError(dieText(letters), () => new BoggleDie(letters), hint);
}

/** Rolling `die`, which was made from the capitals `letters`. */
export function rolling(letters: string, die = newDie(letters), call = dieText(letters)): Experiment {
  const faces = [...letters].map((letter) => letter.replace("Q", "QU"));
  const outcomes = [...new Set(faces)].map((face) => ({
    value: face,
    label: face,
    chance: faces.filter((other) => other === face).length / 6,
  }));
  return {
    call,
    on: die,
    act: "roll",
    read: "getValue",
    unit: "rolls",
    outcomes,
    sharesHint: rollHint,
    strayHint: (face) =>
      typeof face === "string" && /^[A-Z]$/.test(face)
        ? "A die showed a letter that is not one of its own. Is a field static, or a variable outside the class?"
        : "A roll picked a face that is not there. Array positions run from 0 to 5, face numbers from 1 to 6.",
  };
}

function rollHint(shares: number[]): string | undefined {
  if (shares.includes(1)) return "The die always shows the same face. Does roll() store what it picks?";
  if (shares.includes(0)) return "A face never comes up. Can your random number reach all six?";
  const near = (target: number): number => shares.filter((share) => Math.abs(share - target) < 0.025).length;
  if (near(0.1) === 2 && near(0.2) === 4) {
    return "Two faces come up half as often as the rest. Math.round does that, and so can %. Use Math.floor.";
  }
  if (shares.length < 6 && near(1 / shares.length) === shares.length) {
    return "Every letter came up equally often, even one on several faces. Pick one of the six faces, not a letter.";
  }
  return undefined;
}

export function valueShown(die: BoggleDie): string {
  return attempt("getValue()", () => die.getValue());
}

export function copyOf(die: BoggleDie, call = "new BoggleDie(die)", hint?: string): BoggleDie {
  return attempt(
    call,
    () => new BoggleDie(die),
    () => hint,
  );
}

/** A die, and the letters that it was made from. */
export interface Known {
  die: BoggleDie;
  letters: string;
  call: string;
}

/** A die that has been rolled, so that it has a value even if new dice have none. */
export function known(letters: string): Known {
  const die = newDie(letters);
  rollToAnyFace(die);
  return { die, letters, call: dieText(letters) };
}

/** Whether the handout's rule makes two dice equal as they lie now, and words for how they lie. */
interface Comparison {
  sameLetters: boolean;
  sameValue: boolean;
  texts: string[];
  /** Recognises a fault that is not in how the dice are compared. */
  causeHint: () => string | undefined;
}

function compare(a: Known, b: Known): Comparison {
  const [first, second] = [a, b].map(({ letters }) => [...letters.toUpperCase()].sort().join(""));
  const values = [valueShown(a.die), valueShown(b.die)];
  const texts = [a, b].map(({ call }, index) => `${call} showing ${show(values[index])}`);
  const causeHint = (): string | undefined => {
    const hasMoved = [a, b, a, b].some(({ die }, index) => orElse(() => die.getValue() !== values[index % 2], false));
    if (hasMoved) return "A die's value changed with no roll. Does a method roll, or sort the faces in place?";
    return /[a-z]/.test(b.letters + a.letters)
      ? "Dice made from small letters and from capitals have the same faces. Use the faces, not the string that was passed."
      : undefined;
  };
  return { sameLetters: first === second, sameValue: values[0] === values[1], texts, causeHint };
}

/** `a.equals(b)` must follow the rule, for whatever the two dice show now. */
export function expectEqualsByRule(a: Known, b: Known): void {
  const { sameLetters, sameValue, texts, causeHint } = compare(a, b);
  const hint = (received: unknown): string | undefined => {
    if (typeof received !== "boolean") return "equals() must return true or false.";
    if (!sameLetters)
      return "Dice with different letters came out equal. Compare the letters and how often each occurs.";
    if (!sameValue) return "Dice that show different values came out equal. Compare what is showing too.";
    return "Equal dice came out different. Only the text showing and the letters count, not which face holds which.";
  };
  expectValue(`(${texts[0]}).equals(${texts[1]})`, () => a.die.equals(b.die), sameLetters && sameValue, {
    hint: (received) => causeHint() ?? hint(received),
  });
}

export function hashOf({ die, call }: Known): number {
  const hash = attempt(`${call}.hashCode()`, () => die.hashCode());
  if (Number.isInteger(hash)) return hash;
  const hint =
    "The hash must be a whole number of type number. Dividing gives fractions, and arithmetic on text gives NaN.";
  return fail({ call: `${call}.hashCode()`, expected: "an integer", received: show(hash), hint });
}

/** If the rule makes the dice equal as they lie now, their hashes must be equal. */
export function expectHashesByRule(a: Known, b: Known): void {
  const { sameLetters, sameValue, texts, causeHint } = compare(a, b);
  const [first, second] = [hashOf(a), hashOf(b)];
  if (!sameLetters || !sameValue || first === second) return;
  fail({
    call: `hashCode() of ${texts[0]} and of ${texts[1]}`,
    expected: "the same number twice",
    received: `${first} and ${second}`,
    hint:
      causeHint() ??
      "Equal dice got different hashes. Use only the text showing now and the letters, not face numbers or a stored hash.",
  });
}

/** The text must list the faces as the map numbers them or, if the map cannot be read, in any order. */
export function expectText(letters: string, die = newDie(letters)): void {
  const call = `${dieText(letters)}.toString()`;
  const faces = layoutOf(die, letters, facesInMap) ?? asTheTextOrders(die, letters);
  expectValue(call, () => die.toString(), faces.join(", "), { hint: (received) => textHint(String(received), faces) });
}

function asTheTextOrders(die: BoggleDie, letters: string): string[] {
  const listed = attempt(`${dieText(letters)}.toString()`, () => String(die.toString()).split(", "));
  const faces = [...letters.toUpperCase()];
  return listed.toSorted().join().toUpperCase() === faces.toSorted().join() ? listed : faces;
}

function textHint(text: string, faces: string[]): string {
  const listed = text.match(/[A-Za-z]/g) ?? [];
  if (text === "[object Object]") return "The class has no toString() of its own. Check its spelling.";
  if (text === "undefined") return "toString() must return the text. Printing it is not enough.";
  if (/,\s*$/.test(text)) return "There is a comma after the last face. join() puts its separator only between items.";
  if (listed.join() === faces.join())
    return "The faces are right. Put a comma and a space between them, and nothing else.";
  if (listed.sort().join() === faces.toSorted().join())
    return "List the faces in the order that getValueMap() numbers them.";
  return "List the six faces, each once, and nothing else.";
}
