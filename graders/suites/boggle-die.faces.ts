// A die's faces can be seen in its map, in its text and by rolling it. A check about something else reads them
// wherever they can be read, so that a fault in getValueMap() or toString() costs only that method's criterion.
import { BoggleDie } from "../../student-template/src/BoggleDie";
import { calling, sample, type Trial } from "../../student-template/tests/helpers";
import { orElse } from "./attempts";

/** Six different capitals with no Q: nothing about this die is special. */
export const PLAIN = "CMIOUT";

export type Reader = (die: BoggleDie) => string[];

/** The faces that the handout makes of `letters`, in their order. */
export const facesFor = (letters: string): string[] => [...letters.toUpperCase()].map((one) => one.replace("Q", "QU"));

export const rolling = (die: BoggleDie): Trial => calling(die, "roll", "getValue");

/** What `times` rolls show, or nothing if rolling throws. */
export const rolls = (die: BoggleDie, times: number): unknown[] => orElse(() => sample(rolling(die), times), []);

/** The map's values, in face-number order. */
export function facesInMap(die: BoggleDie): string[] {
  const map = die.getValueMap();
  const entries: [number, string][] = [];
  // forEach crosses into the sandbox far less often than a loop does.
  if (typeof map.forEach === "function") map.forEach((face, key) => void entries.push([key, face]));
  if (entries.length === 0) for (const [key, face] of map) entries.push([key, face]);
  return entries.sort(([a], [b]) => a - b).map(([, face]) => face);
}

/** The faces in the text, whatever stands between them. */
export function facesInText(die: BoggleDie): string[] {
  return [...(String(die.toString()).match(/QU|[A-Za-z]/g) ?? [])];
}

/** The faces in the order that `read` gives them, or nothing unless they are those of `letters`, in either case. */
export function layoutOf(die: BoggleDie, letters: string, read: Reader): string[] | undefined {
  return orElse(() => {
    const faces = read(die);
    const sorted = faces.map((face) => face.toUpperCase()).sort();
    return sorted.join() === facesFor(letters).sort().join() ? faces : undefined;
  }, undefined);
}

/** The text must list the faces as the map numbers them or, if the map cannot be read, in any order. */
export function expectText(letters: string, die = new BoggleDie(letters)): void {
  const faces = layoutOf(die, letters, facesInMap);
  if (faces) expect(die.toString()).toBe(faces.join(", "));
  else expect(die.toString().toUpperCase().split(", ").sort()).toEqual(facesFor(letters).sort());
}
