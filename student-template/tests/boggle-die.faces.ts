// A die's faces can be seen in its map, in its text and by rolling it. A check about something else reads them
// wherever they can be read, so that a fault in getValueMap() or toString() costs only that method's criterion.
import { BoggleDie } from "../src/BoggleDie";
import { attempt, orElse, repeat, show, take } from "./support";

export type { BoggleDie };

/** Six different capitals with no Q: nothing about this die is special. */
export const PLAIN = "CMIOUT";

const REFUSED_HINT =
  "Six legal letters were refused. All of a-z and A-Z are allowed, repeats too, and a Q counts as one.";

export function dieText(letters: string): string {
  return `new BoggleDie(${show(letters)})`;
}

export function newDie(letters: string): BoggleDie {
  return attempt(
    dieText(letters),
    () => new BoggleDie(letters),
    (thrown) => (thrown instanceof RangeError ? REFUSED_HINT : undefined),
  );
}

/** The map's keys and values, in its own order. */
export function mapEntries(die: BoggleDie): [number, string][] {
  return take(die.getValueMap(), 13).map((entry) => [entry[0], entry[1]]);
}

/** The map's values, in face-number order. */
export function facesInMap(die: BoggleDie): string[] {
  return mapEntries(die)
    .sort(([a], [b]) => a - b)
    .map(([, face]) => face);
}

/** The faces in the text, whatever stands between them. */
export function facesInText(die: BoggleDie): string[] {
  return String(die.toString()).match(/QU|[A-Za-z]/g) ?? [];
}

type Reader = (die: BoggleDie) => string[];

/** The faces in the order that `read` gives them, or nothing unless they are those of `letters`, in either case. */
export function layoutOf(die: BoggleDie, letters: string, read: Reader): string[] | undefined {
  const sorted = (faces: string[]): string =>
    faces
      .map((face) => face.toUpperCase())
      .sort()
      .join();
  const expected = sorted([...letters].map((letter) => letter.replace(/q/i, "QU")));
  return orElse(() => {
    const faces = read(die);
    return sorted(faces) === expected ? faces : undefined;
  }, undefined);
}

/** Whether `read` works on ordinary dice. */
export function isReadable(read: Reader): boolean {
  return [PLAIN, "AAEEGG"].every((letters) => orElse(() => layoutOf(newDie(letters), letters, read), undefined));
}

/** What `times` rolls show. */
export function rolls(die: BoggleDie, times: number): unknown[] {
  const calls = [
    { on: die, method: "roll" },
    { on: die, method: "getValue", keep: true },
  ];
  return repeat({ times, calls }).results[0];
}

/** The faces in alphabetical order, worked out from how often each comes up. */
export function facesByRolling(die: BoggleDie): string[] {
  const shown = rolls(die, 6000);
  const sixths = (face: unknown): number => Math.round(shown.filter((other) => other === face).length / 1000);
  return take(new Set(shown), 12)
    .flatMap((face) => new Array<string>(Math.max(1, sixths(face))).fill(face as string))
    .sort();
}

/** Rolls until `face` shows, and says whether it did. If it never does, the die is left on some other face. */
export function rollTo(die: BoggleDie, face: unknown): boolean {
  if (rollUntil(die, (value) => value === face)) return true;
  rollToAnyFace(die);
  return false;
}

export function rollToAnyFace(die: BoggleDie): void {
  rollUntil(die, (value) => typeof value === "string" && value !== "");
}

/** Rolls that are unfair, throw or show no face are for the `roll` criterion to judge. */
function rollUntil(die: BoggleDie, isWanted: (value: unknown) => boolean): boolean {
  const rollOnce = (): boolean => {
    die.roll();
    return isWanted(die.getValue());
  };
  for (let roll = 0; roll < 150; roll++) if (orElse(rollOnce, false)) return true;
  return false;
}
