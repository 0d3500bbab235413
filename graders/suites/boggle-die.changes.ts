// Assertions that something does not change a die.
import {
  type BoggleDie,
  dieText,
  facesInMap,
  facesInText,
  layoutOf,
  newDie,
  PLAIN,
  rolls,
  rollTo,
} from "../../student-template/tests/boggle-die.faces";
import { copyOf, known, valueShown } from "../../student-template/tests/boggle-die.helpers";
import { expectValue, fail, orElse, passes, repeat, show } from "../../student-template/tests/support";

const READERS = [
  { method: "getValueMap()", read: facesInMap },
  { method: "toString()", read: facesInText },
];

const MOVED_HINT = "Something moved the letters. sort(), splice() and shuffling change an array in place: use a copy.";
export const VALUE_HINT = "The value changed with no roll. Only roll() may choose a face.";
const SHARED_HINT = "Two dice share their state. Is a field static, or does one die hold an object of the other's?";

interface Layout {
  method: string;
  read: (die: BoggleDie) => string[];
  faces: string[];
}

/** Which letter is on which face, by each method that can tell. */
function layoutsOf(die: BoggleDie, letters: string): Layout[] {
  return READERS.flatMap((reader) => {
    const faces = layoutOf(die, letters, reader.read);
    return faces ? [{ ...reader, faces }] : [];
  });
}

function expectLayouts(die: BoggleDie, layouts: Layout[], name: string, hint: string): void {
  for (const { method, read, faces } of layouts) {
    expectValue(`the faces in ${method} of ${name}`, () => read(die), faces, { hint });
  }
}

/** What each method returns or throws is for its own criterion. Here it must only leave the die as it was. */
export function expectOnlyRollsChange(letters: string): void {
  const [die, argument, receiver] = [newDie(letters), newDie(letters), newDie(letters)];
  const name = dieText(letters);
  const atFirst = layoutsOf(die, letters);
  passes(() => rolls(die, 20));
  // Showing the same value takes equals() past any early return.
  for (const each of [die, argument, receiver]) rollTo(each, letters[1]);
  // Text that follows the face showing, while the map holds still, is for `to-string` to judge.
  expectLayouts(die, atFirst.slice(0, 1), `${name}, after rolling`, MOVED_HINT);

  const value = valueShown(die);
  const expectValueKept = (action: string): void =>
    expectValue(`${name}.getValue(), after ${action}`, () => die.getValue(), value, { hint: VALUE_HINT });
  for (let again = 0; again < 16; again++) expectValueKept("getValue()");
  const layouts = layoutsOf(die, letters);
  expectValueKept("getValueMap() and toString()");
  const actions: [string, () => unknown][] = [
    // Each has a twin of its own, since equals() may spoil the die that it is given.
    ["equals()", () => die.equals(argument)],
    ["passing it to equals()", () => receiver.equals(die)],
    ["hashCode()", () => die.hashCode()],
  ];
  for (const [action, run] of actions) {
    passes(run);
    expectLayouts(die, layouts, `${name}, after ${action}`, MOVED_HINT);
    expectValueKept(action);
  }
  newDie("BDHKLR");
  expectLayouts(die, layouts.slice(0, 1), `${name}, after making another die`, SHARED_HINT);
}

/** Rolling `rolled` must not change what `watched` shows. Throws, and a value that changes by itself, are for other checks. */
export function expectLeftAlone(watched: BoggleDie, rolled: BoggleDie, call: string): void {
  const read = { on: watched, method: "getValue", keep: true };
  const watch = (calls: (typeof read)[]): unknown[] => orElse(() => repeat({ times: 40, calls }).results[0], []);
  rollTo(watched, PLAIN[0]);
  const [value, ...again] = watch([read]);
  if (again.some((other) => other !== value)) return;
  for (const later of watch([{ on: rolled, method: "roll", keep: false }, read])) {
    if (later !== value) fail({ call, expected: show(value), received: show(later), hint: SHARED_HINT });
  }
}

/** The copy of a die of six Qs must show QU. A copy that loses an ordinary value too is for `copy` to judge. */
export function expectCopyShowsQu(hint: string): void {
  const copiedValue = (letters: string): string => copyOf(known(letters).die).getValue();
  if (orElse(() => copiedValue("EEEEEE"), "") !== "E") return;
  expectValue(`new BoggleDie(${dieText("QQQQQQ")}).getValue()`, () => copiedValue("QQQQQQ"), "QU", { hint });
}

/** A copy, and a copy of that, must have the original's letters on the same faces. */
export function expectCopyLayout(
  letters: string,
  hint = "Give the copy all that the original holds, in the same order.",
): void {
  const die = newDie(letters);
  // What changes just by being read is for `faces` or `to-string` to judge.
  const layouts = layoutsOf(die, letters).filter((layout) => passes(() => expectLayouts(die, [layout], "", hint)));
  const name = `new BoggleDie(${dieText(letters)})`;
  const copy = copyOf(die, name, hint);
  expectLayouts(copy, layouts, name, hint);
  expectLayouts(copyOf(copy, `a copy of ${name}`, hint), layouts, `a copy of ${name}`, hint);
  expectLayouts(die, layouts, `${dieText(letters)}, after copying it`, hint);
}
