// A test about one method looks past faults in the others, so that one mistake costs only its own criterion.
import { BoggleDie } from "../src/BoggleDie";
import { calling, sample } from "./helpers";

/** The die's faces in alphabetical order, from its map. If the map does not work, they are found by rolling. */
export function facesOf(die: BoggleDie): unknown[] {
  if (mapWorks()) return Array.from(die.getValueMap(), ([, face]) => face).sort();
  const shown = sample(calling(die, "roll", "getValue"), 3000);
  const sixths = (face: unknown): number => Math.round(shown.filter((other) => other === face).length / 500);
  return [...new Set(shown)].flatMap((face) => Array(Math.max(1, sixths(face))).fill(face)).sort();
}

let works: boolean | undefined;

export function mapWorks(): boolean {
  const inMap = (letters: string): string[] => Array.from(new BoggleDie(letters).getValueMap(), ([, face]) => face);
  try {
    works ??= ["CIMOTU", "AAEEGG"].every((letters) => inMap(letters).sort().join("").toUpperCase() === letters);
  } catch {}
  return works ?? false;
}

/** Rolls the die until it shows `face`. If it never does, the die is left on any face. */
export function rollTo(die: BoggleDie, face?: string): BoggleDie {
  for (let rolls = 0, throws = 0; rolls < 200 && throws < 40; rolls++) {
    try {
      die.roll();
      const value = die.getValue();
      if (value && (value === face || face === undefined || rolls >= 150)) break;
    } catch {
      throws++;
    }
  }
  return die;
}
