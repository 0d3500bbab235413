// A die's faces can be seen in its map, in its text and by rolling it. A check about something else reads them
// wherever they can be read, so that a fault in getValueMap() or toString() costs only that method's criterion.
import { BoggleDie } from "../src/BoggleDie";
import { attempt, orElse, repeat, show, take } from "./support";

/** Six different capitals with no Q: nothing about this die is special. */
export const PLAIN = "CMIOUT";

export function dieText(letters: string): string {
  return `new BoggleDie(${show(letters)})`;
}

export function newDie(letters: string): BoggleDie {
  return attempt(dieText(letters), () => new BoggleDie(letters));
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

/** Whether `read` gives the right letters for a plain die, and six faces when letters repeat. */
export function isReadable(read: (die: BoggleDie) => string[]): boolean {
  return orElse(
    () => read(newDie(PLAIN)).sort().join() === "C,I,M,O,T,U" && read(newDie("AAEEGG")).length === 6,
    false,
  );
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

/** Rolls until `face` shows, and says whether it did. Whether rolls are fair is for the `roll` criterion. */
export function rollTo(die: BoggleDie, face: unknown): boolean {
  return attempt("roll() and getValue()", () => {
    for (let roll = 0; roll < 150; roll++) {
      die.roll();
      if (die.getValue() === face) return true;
    }
    return false;
  });
}
