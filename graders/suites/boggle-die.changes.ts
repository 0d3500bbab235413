// Assertions that something does not change a die.
import { BoggleDie } from "../../reference/src/BoggleDie";
import {
  dieText,
  facesInMap,
  facesInText,
  isReadable,
  mapEntries,
  newDie,
  PLAIN,
  rolls,
  rollTo,
} from "../../student-template/tests/boggle-die.faces";
import { copyOf } from "../../student-template/tests/boggle-die.helpers";
import { attempt, expectValue, fail, orElse, passes, repeat, show } from "../../student-template/tests/support";

const READERS = [
  { method: "getValueMap()", read: facesInMap },
  { method: "toString()", read: facesInText },
];

const MOVED_HINT = "Something moved the letters. sort(), reverse() and shuffling change an array in place: use a copy.";
const VALUE_HINT = "The value changed with no roll. Only roll() may choose a face.";

/** What each method returns or throws is for its own criterion. Here it must only leave the die as it was. */
export function expectUnchangedBy(letters: string): void {
  const readers = READERS.filter(({ read }) => isReadable(read));
  const [die, twin] = [newDie(letters), newDie(letters)];
  const layouts = readers.map(({ method, read }) => attempt(`${dieText(letters)}.${method}`, () => read(die)));
  const expectLayout = (after: string, hint = MOVED_HINT): void => {
    readers.forEach(({ method, read }, index) => {
      expectValue(`the faces in ${dieText(letters)}.${method}, after ${after}`, () => read(die), layouts[index], {
        hint,
      });
    });
  };
  const expectValueKept = (after: string, action: () => unknown): void => {
    const call = `${dieText(letters)}.getValue(), after ${after}`;
    const value = attempt(call, () => die.getValue());
    passes(action);
    expectValue(call, () => die.getValue(), value, { hint: VALUE_HINT });
  };

  orElse(() => rolls(die, 20), []);
  expectLayout("rolling");
  for (let tries = 0; tries < 16; tries++) expectValueKept("getValue()", () => undefined);
  // Showing the same value takes equals() past any early return.
  passes(() => rollTo(die, letters[0]) && rollTo(twin, letters[0]));
  const actions: [string, () => unknown][] = [
    ["equals()", () => [passes(() => die.equals(twin)), twin.equals(die)]],
    ["hashCode()", () => die.hashCode()],
    ["toString() and getValueMap()", () => [passes(() => die.toString()), die.getValueMap()]],
  ];
  for (const [name, action] of actions) {
    const value = attempt(`${dieText(letters)}.getValue()`, () => die.getValue());
    passes(action);
    expectLayout(name);
    expectValue(`${dieText(letters)}.getValue(), after ${name}`, () => die.getValue(), value, { hint: VALUE_HINT });
  }
  newDie("BDHKLR");
  expectLayout("making another die", SHARED_HINT);
}

const SHARED_HINT = "Two dice share their state. Is a field static, or does one die hold an object of the other's?";

/** Rolling `rolled` must not change what `watched` shows. A value that changes all by itself is for `faces` to judge. */
export function expectLeftAlone(watched: BoggleDie, rolled: BoggleDie, call: string): void {
  const read = { on: watched, method: "getValue", keep: true };
  const watch = (calls: (typeof read)[]): unknown[] => attempt(call, () => repeat({ times: 40, calls })).results[0];
  rollTo(watched, PLAIN[0]);
  const [value, ...again] = watch([read]);
  if (again.some((other) => other !== value)) return;
  for (const later of watch([{ on: rolled, method: "roll", keep: false }, read])) {
    if (later !== value) fail({ call, expected: show(value), received: show(later), hint: SHARED_HINT });
  }
}

/** A copy must have the original's letters on the same faces, and copying must leave them where they were. */
export function expectSameLayout(
  letters: string,
  hint = "Give the copy the original's faces, in the same order.",
): void {
  const reader = READERS.find(({ read }) => isReadable(read));
  const die = newDie(letters);
  const call = `new BoggleDie(${dieText(letters)})`;
  if (!reader) return void copyOf(die);
  const layout = attempt(`${dieText(letters)}.${reader.method}`, () => reader.read(die));
  const copy = attempt(
    call,
    () => new BoggleDie(die),
    () => hint,
  );
  expectValue(`the faces in ${call}.${reader.method}`, () => reader.read(copy), layout, { hint });
  expectValue(`the faces of ${dieText(letters)}, after copying it`, () => reader.read(die), layout, { hint });
}

/** A map that refuses a change by throwing is right, so throws are ignored. */
export function expectMapChangesIgnored(): void {
  const changes: [string, (map: Map<number, string>) => unknown][] = [
    ["set()", (map) => [1, 2, 3, 4, 5, 6, 7].map((key) => map.set(key, "Z"))],
    ["delete()", (map) => map.delete(1)],
    ["clear()", (map) => map.clear()],
  ];
  const hint = "Changing the map changed the die. Return a new Map each time: the type ReadonlyMap protects nothing.";
  for (const [name, change] of changes) {
    const die = newDie(PLAIN);
    const call = `${dieText(PLAIN)}.getValueMap()`;
    const faces = (): string[] =>
      mapEntries(die)
        .map(([, face]) => face)
        .sort();
    const before = attempt(`reading ${call}`, faces);
    passes(() => change(die.getValueMap() as Map<number, string>));
    expectValue(`the values of ${call}, sorted, after ${name} on an earlier result`, faces, before, { hint });
    if (orElse(() => rolls(die, 10), []).includes("Z")) {
      fail({ call: `rolling, after ${name} on ${call}`, expected: "the die's own letters", received: '"Z"', hint });
    }
  }
}
