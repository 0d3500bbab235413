import { AnySidedDie } from "../../student-template/src/AnySidedDie";
import { calling, expectChances, type Trial } from "../../student-template/tests/helpers";

/** A number of sides, or weights. */
export type Source = number | number[];

export const tossing = (die: AnySidedDie): Trial => calling(die, "toss", "faceUp");

export const weightsOf = (source: Source): number[] => (typeof source === "number" ? Array(source).fill(1) : source);

/** Each side with its weight. */
export function sidesOf(source: Source): Map<number, number> {
  const sides = new Map<number, number>();
  for (const weight of weightsOf(source)) sides.set(sides.size + 1, weight);
  return sides;
}

/** Hands over a copy of the array, so that a die which changes it pays only in `independence`. */
export function newDie(source: Source): AnySidedDie {
  return typeof source === "number" ? new AnySidedDie(source) : new AnySidedDie([...source]);
}

export function expectFollowed(source: Source, within: number): void {
  expectChances(tossing(newDie(source)), sidesOf(source), within);
}
