// Assertions for `value-map`. The map may be any ReadonlyMap, so nothing here asks whether it is a Map.
import { BoggleDie } from "../../student-template/src/BoggleDie";
import { hint } from "../../student-template/tests/helpers";
import { orElse, passes } from "./attempts";
import { facesFor, facesInMap, layoutOf, PLAIN, rolls } from "./boggle-die.faces";

type Change = (map: Map<number, string>) => unknown;

const CHANGES: Change[] = [
  (map) => [1, 2, 3, 4, 5, 6, 7].map((key) => map.set(key, "Z")),
  (map) => map.delete(1),
  (map) => map.clear(),
];

export function expectMapOf(die: BoggleDie, letters: string): void {
  hint("The map needs the keys 1 to 6 in order, each with that face's text, even when letters repeat.");
  const entries = Array.from(die.getValueMap(), (entry) => ({ key: entry[0], face: entry[1] }));
  const keys = entries.map(({ key }) => key);
  expect(keys).toEqual([1, 2, 3, 4, 5, 6]);
  const faces = entries.map(({ face }) => face).sort();
  expect(faces).toEqual(facesFor(letters).sort());
  expect(die.getValueMap().size).toBe(6);
  expect(die.getValueMap().get(2)).toBe(entries[1].face);
}

/** A map that refuses a change by throwing is right, so throws are ignored. */
export function expectMapChangesIgnored(): void {
  hint("Changing the map changed the die. Return a new Map each time: the type ReadonlyMap protects nothing.");
  for (const change of CHANGES) expectChangeIgnored(new BoggleDie(PLAIN), change);
  // A copy that cannot be made, or that has other letters, is for `copy` to judge.
  const copy = orElse(() => new BoggleDie(new BoggleDie(PLAIN)), undefined);
  if (copy && layoutOf(copy, PLAIN, facesInMap)) expectChangeIgnored(copy, CHANGES[0]);
}

function expectChangeIgnored(die: BoggleDie, change: Change): void {
  const before = facesInMap(die).sort();
  passes(() => change(die.getValueMap() as Map<number, string>));
  const faces = facesInMap(die).sort();
  expect(faces).toEqual(before);
  expect(rolls(die, 10)).not.toContain("Z");
}
