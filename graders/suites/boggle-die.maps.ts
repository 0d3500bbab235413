// Assertions for `value-map`. The map may be any ReadonlyMap, so nothing here asks whether it is a Map.
import {
  type BoggleDie,
  dieText,
  facesInMap,
  layoutOf,
  mapEntries,
  newDie,
  PLAIN,
  rolls,
} from "../../student-template/tests/boggle-die.faces";
import { copyOf, expectKeys } from "../../student-template/tests/boggle-die.helpers";
import { attempt, expectValue, fail, orElse, passes } from "../../student-template/tests/support";

type Change = [name: string, make: (map: Map<number, string>) => unknown];

const CHANGES: Change[] = [
  ["set()", (map) => [1, 2, 3, 4, 5, 6, 7].map((key) => map.set(key, "Z"))],
  ["delete()", (map) => map.delete(1)],
  ["clear()", (map) => map.clear()],
];

export function expectMapOf(die: BoggleDie, letters: string): void {
  const call = `${dieText(letters)}.getValueMap()`;
  const faces = expectKeys(die, letters).map(([, face]) => face);
  expectValue(`the values of ${call}, sorted`, () => faces.toSorted(), [...letters].sort(), {
    hint: "Each face number needs that face's text. Face numbers start at 1, but array positions at 0.",
  });
  expectValue(`${call}.size`, () => die.getValueMap().size, 6);
  expectValue(`${call}.get(2)`, () => die.getValueMap().get(2), faces[1]);
}

/** A map that refuses a change by throwing is right, so throws are ignored. */
export function expectMapChangesIgnored(): void {
  for (const change of CHANGES) expectChangeIgnored(newDie(PLAIN), dieText(PLAIN), change);
  // A copy that cannot be made, or that has other letters, is for `copy` to judge.
  const copy = orElse(() => copyOf(newDie(PLAIN)), undefined);
  if (copy && layoutOf(copy, PLAIN, facesInMap))
    expectChangeIgnored(copy, `new BoggleDie(${dieText(PLAIN)})`, CHANGES[0]);
}

function expectChangeIgnored(die: BoggleDie, dieName: string, [name, change]: Change): void {
  const call = `${dieName}.getValueMap()`;
  const hint = "Changing the map changed the die. Return a new Map each time: the type ReadonlyMap protects nothing.";
  const faces = (): string[] =>
    mapEntries(die)
      .map(([, face]) => face)
      .sort();
  const before = attempt(`reading ${call}`, faces);
  passes(() => change(die.getValueMap() as Map<number, string>));
  expectValue(`the values of ${call}, sorted, after ${name} on an earlier result`, faces, before, { hint });
  if (orElse(() => rolls(die, 10).includes("Z"), false)) {
    fail({ call: `rolling, after ${name} on ${call}`, expected: "the die's own letters", received: '"Z"', hint });
  }
}
