// Assertions that something does not change a die.
import { BoggleDie } from "../../student-template/src/BoggleDie";
import { rollTo } from "../../student-template/tests/boggle-die.helpers";
import { calling, expectAmong, hint, sample } from "../../student-template/tests/helpers";
import { orElse, passes } from "./attempts";
import { facesInMap, facesInText, layoutOf, PLAIN, type Reader, rolls } from "./boggle-die.faces";

const MOVED = "Something moved the letters. sort(), splice() and shuffling change an array in place: use a copy.";
export const VALUE_CHANGED = "The value changed with no roll. Only roll() may choose a face, or move the letters.";
export const SHARED = "Two dice share their state. Is a field static, or does one die hold an object of the other's?";

interface Layout {
  read: Reader;
  faces: string[];
}

/** Which letter is on which face, by each method that can tell. */
function layoutsOf(die: BoggleDie, letters: string): Layout[] {
  return [facesInMap, facesInText].flatMap((read) => {
    const faces = layoutOf(die, letters, read);
    return faces ? [{ read, faces }] : [];
  });
}

function expectLayouts(die: BoggleDie, layouts: Layout[]): void {
  for (const { read, faces: before } of layouts) {
    const faces = read(die).join(" ");
    expect(faces).toBe(before.join(" "));
  }
}

/** What each method returns or throws is for its own criterion. Here it must only leave the die as it was. */
export function expectOnlyRollsChange(letters: string): void {
  const [die, argument, receiver] = [new BoggleDie(letters), new BoggleDie(letters), new BoggleDie(letters)];
  const atFirst = layoutsOf(die, letters);
  rolls(die, 20);
  // Showing the same value takes equals() past any early return.
  for (const each of [die, argument, receiver]) rollTo(each, letters[1]);
  // Text that follows the face showing, while the map holds still, is for `to-string` to judge.
  hint(MOVED);
  expectLayouts(die, atFirst.slice(0, 1));

  const value = die.getValue();
  hint(VALUE_CHANGED);
  expectAmong(sample(calling(die, "getValue"), 17), [value]);
  const layouts = layoutsOf(die, letters);
  expect(die.getValue()).toBe(value);
  // Each has a twin of its own, since equals() may spoil the die that it is given.
  for (const action of [() => die.equals(argument), () => receiver.equals(die), () => die.hashCode()]) {
    passes(action);
    hint(MOVED);
    expectLayouts(die, layouts);
    hint(VALUE_CHANGED);
    expect(die.getValue()).toBe(value);
  }
  new BoggleDie("BDHKLR");
  hint(SHARED);
  expectLayouts(die, layouts.slice(0, 1));
}

/** Rolling `rolled` must not change what `watched` shows. Throws, and a value that changes by itself, are for other checks. */
export function expectLeftAlone(watched: BoggleDie, rolled: BoggleDie): void {
  const reading = calling(rollTo(watched, PLAIN[0]), "getValue");
  const values = new Set(orElse(() => sample(reading, 40), []));
  if (values.size !== 1) return;
  hint(SHARED);
  for (let times = 0; times < 12; times++) {
    rollTo(rolled);
    expectAmong([watched.getValue()], values);
  }
}

/** A copy, and a copy of that, must have the original's letters on the same faces. */
export function expectCopyLayout(letters: string): void {
  const die = new BoggleDie(letters);
  // What changes just by being read is for `faces` or `to-string` to judge.
  const layouts = layoutsOf(die, letters).filter((layout) => passes(() => expectLayouts(die, [layout])));
  const copy = new BoggleDie(die);
  expectLayouts(copy, layouts);
  expectLayouts(new BoggleDie(copy), layouts);
  expectLayouts(die, layouts);
}
