import fc from "fast-check";
import {
  dieText,
  facesInMap,
  facesInText,
  isReadable,
  layoutOf,
  newDie,
  PLAIN,
  rolls,
  rollTo,
} from "../../student-template/tests/boggle-die.faces";
import {
  copyOf,
  expectEqualsByRule,
  expectFaces,
  expectHashesByRule,
  expectRefused,
  expectRollsShowQu,
  expectStartingFace,
  expectText,
  facesHint,
  hashOf,
  known,
  rolling,
  valueShown,
} from "../../student-template/tests/boggle-die.helpers";
import {
  attempt,
  expectFirstShares,
  expectNoMemory,
  expectShares,
  expectUnrelated,
  expectValue,
  forAll,
  orElse,
  passes,
  repeat,
  show,
} from "../../student-template/tests/support";
import {
  expectCopyLayout,
  expectCopyShowsQu,
  expectLeftAlone,
  expectOnlyRollsChange,
  VALUE_HINT,
} from "./boggle-die.changes";
import { expectMapChangesIgnored, expectMapOf } from "./boggle-die.maps";
import { DIFFERENT_LETTERS, forEqualPairs, lookAlikes, meet } from "./boggle-die.pairs";

const ALPHABET_WITHOUT_Q = ["ABCDEF", "GHIJKL", "MNOPRS", "TUVWXY", "ZZYYXX"];
const sixOf = (letters: string): fc.Arbitrary<string> =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: 6, maxLength: 6 });

const QU_COPY_HINT = "QU is one face but two characters, so a copy cannot be rebuilt from the faces joined together.";

function expectOrdinaryDiceFair(): void {
  expectUnrelated(rolling(PLAIN), rolling(PLAIN), 12_000);
  expectNoMemory(rolling(PLAIN), 128_000);
}

/** If ordinary dice roll badly too, `roll` pays for it. */
function expectQuRollsAsOneFace(): void {
  const hint = (): string => "A die with a Q rolls wrongly. QU is two characters, but only one of the six faces.";
  try {
    expectShares({ ...rolling("CMIQAT"), sharesHint: hint, strayHint: hint }, 1500);
  } catch (failure) {
    if (passes(expectOrdinaryDiceFair)) throw failure;
  }
}

describe("faces", () => {
  test("every letter of the alphabet, in either case and however often, gets a face", () => {
    const check = (letters: string): void => expectFaces(letters, [...letters.toUpperCase()]);
    for (const letters of [...ALPHABET_WITHOUT_Q, "AAAAAB"]) check(letters.toLowerCase());
    forAll(sixOf("abzABZ"), check, 4);
  });

  test("every new die starts on a face, in upper case", () => {
    const dice = Array.from({ length: 160 }, () => newDie("cmiout"));
    const call = `${dieText("cmiout")}.getValue()`;
    const calls = dice.map((on) => ({ on, method: "getValue", keep: true }));
    for (const [value, again] of attempt(call, () => repeat({ times: 2, calls })).results) {
      expectStartingFace("cmiout", value);
      expectValue(`${call}, asked again with no roll`, () => again, value, { hint: VALUE_HINT });
    }
    const small = orElse(() => rolls(dice[0], 150), []).find((value) => [..."cmiout"].includes(value as string));
    if (small === undefined) return;
    expectValue(`${call}, after a roll`, () => small, String(small).toUpperCase(), { hint: facesHint([small]) });
  });

  test("nothing but a roll changes the value, and nothing moves the letters", () => {
    expectOnlyRollsChange("UTOMIC");
  });
});

describe("qu-faces", () => {
  test("every Q becomes QU, not only the first, and a small q too", () => {
    expectFaces("QqABCD", ["QU", "QU", "A", "B", "C", "D"]);
    expectFaces("ABCDEq", ["A", "B", "C", "D", "E", "QU"]);
    expectRollsShowQu("qQqQqQ");
    for (const letters of ["QQQQQQ", "qqqqqq"]) {
      // A new die that shows no face at all is for `faces` to judge.
      const first = orElse(() => newDie(letters).getValue(), "");
      if (!/^qu?$/i.test(first)) continue;
      expectValue(`${dieText(letters)}.getValue()`, () => first, "QU", { hint: facesHint([first]) });
    }
  });

  test("a U after a Q is a letter of its own, and QU counts as one", () => {
    expectFaces("QUABCD", ["QU", "U", "A", "B", "C", "D"]);
    expectQuRollsAsOneFace();
    if (!passes(() => expectRefused(["ABCDE", "ABCDEFG"]))) return;
    expectRefused(["QABCD", "QUABCDE"], "Count the letters before any Q becomes QU.");
  });

  test("the text and a copy have QU faces too", () => {
    const faces = ["A", "B", "C", "QU", "QU", "T"];
    const hint = (received: unknown): string =>
      facesHint(received as unknown[]) ?? "Each Q must show in the text as QU, with just one U.";
    expectFaces("AQBCQT", faces);
    if (isReadable(facesInText)) {
      const die = newDie("AQBCQT");
      expectValue(`the faces in ${dieText("AQBCQT")}.toString(), sorted`, () => facesInText(die).sort(), faces, {
        hint,
      });
    }
    if (passes(() => expectCopyLayout(PLAIN))) expectCopyLayout("AQBCQT", QU_COPY_HINT);
    expectCopyShowsQu("QU is one face but two characters, and a copy must show both.");
  });
});

describe("validation", () => {
  test("any length but six is refused, even when the extra is white space", () => {
    const strings = ["", "A", "ABCDEFGHIJKL", "ABCDEF ", " ABCDEF", "ABCDEF\n", "\nABCDEF", "ABC DEF", "ABCDEF1"];
    expectRefused(strings, "The string must be exactly six characters long, no fewer and no more.");
  });

  test("a character that is no letter is refused at every position", () => {
    const atEachPlace = [..."1 -?.9"].map((character, place) => [...PLAIN].with(place, character).join(""));
    const others = ["123456", "      ", "ABCDE\n", "ABC,EF", "AB0DEF"];
    expectRefused([...atEachPlace, ...others], "Every one of the characters must be a letter.");
  });

  test("all of a-z and A-Z are taken, and their neighbours in the character table are not", () => {
    for (const letters of ALPHABET_WITHOUT_Q) for (const each of [letters, letters.toLowerCase()]) newDie(each);
    const strings = [..."@[\\]^_`{|"].map((character) => `AB${character}DEF`);
    expectRefused(strings, "The letters are two separate ranges. Check their ends, and what lies between them.");
  });

  test("letters from outside a-z are refused, even those that change case into it", () => {
    // Upper-casing turns ß into SS, ı into I, ſ into S and ﬁ into FI. Lower-casing turns the Kelvin sign into k.
    const strings = ["ABCDEÉ", "ñABCDE", "ABCDEЖ", "ABCD😀", "ABCDE😀", "ABCDß", "ABCDEß", "ABCDEı", "ABCDEſ", "ABCDﬁ"];
    expectRefused(
      [...strings, "ABCDE\u212A"],
      "Only a-z and A-Z count as letters. Check the string as it was given, before changing its case.",
    );
  });
});

describe("roll", () => {
  test("a roll does not depend on the rolls before it", () => {
    expectNoMemory(rolling("BDHKLR"), 24_000);
  });

  test("a letter on several faces comes up that much more often, from the first roll on", () => {
    expectShares(rolling("AAAEEG"), 3000);
    expectFirstShares(() => rolling(PLAIN), 40);
  });

  test("dice neither move together nor disturb each other", () => {
    expectUnrelated(rolling(PLAIN), rolling(PLAIN), 1500);
    expectLeftAlone(newDie(PLAIN), newDie(PLAIN), "a die's getValue(), after rolling another die");
    const [first, second] = [rolling(PLAIN), rolling("BDHKLR")];
    for (const die of [first, second]) expectShares(die, 300);
  });
});

describe("value-map", () => {
  test("it is a map from each face number to that face, whatever is showing", () => {
    for (const letters of ["UTOMIC", "GEANEA"]) {
      const die = newDie(letters);
      for (const face of letters.slice(0, 2)) {
        rollTo(die, face);
        expectMapOf(die, letters);
      }
    }
  });

  test("adding to, deleting from or clearing the returned map leaves the die as it was", () => {
    expectMapChangesIgnored();
  });
});

describe("copy", () => {
  test("a copy has each letter on the same face, even of a die that was never rolled", () => {
    for (const letters of ["UTOMIC", "GEANEA"]) expectCopyLayout(letters);
    for (let tries = 0; tries < 12; tries++) {
      const die = newDie(PLAIN);
      const copy = copyOf(die);
      const value = orElse(() => die.getValue(), "");
      if (![...PLAIN].includes(value)) continue;
      const hint = "The copy needs the face that is showing, as well as the letters.";
      expectValue(`new BoggleDie(a new die showing ${show(value)}).getValue()`, () => copy.getValue(), value, { hint });
    }
  });

  test("rolling the original or its copy leaves the other alone", () => {
    const { die } = known(PLAIN);
    const copy = copyOf(die);
    expectLeftAlone(copy, die, "a copy's getValue(), after rolling the original");
    expectLeftAlone(die, copy, "a die's getValue(), after rolling its copy");
  });

  test("a copy rolls as fairly as any other die, and not in step with its original", () => {
    const { die } = known(PLAIN);
    const copy = copyOf(die);
    try {
      const rollingCopy = rolling(PLAIN, copy, `a copy of ${dieText(PLAIN)}`);
      expectUnrelated(rollingCopy, rolling(PLAIN, die, "its original"), 1500);
      expectShares(rollingCopy);
    } catch (failure) {
      // If ordinary dice roll badly too, the copy does roll like any die, and `roll` pays for it.
      if (passes(expectOrdinaryDiceFair)) throw failure;
    }
  });
});

describe("equals", () => {
  test("face order, letter case and which of two like faces is up make no difference", () => {
    forEqualPairs((a, b) => {
      expectEqualsByRule(a, b);
      expectEqualsByRule(b, a);
    });
    expectEqualsByRule(known(PLAIN), known("BDHKLR"));
  });

  test("dice that show the same value but differ in a letter or a repeat count are not equal", () => {
    const same = known(PLAIN);
    expectEqualsByRule(same, same);
    for (const [first, second] of DIFFERENT_LETTERS) {
      const [a, b] = meet(first, second, "E");
      expectEqualsByRule(a, b);
      expectEqualsByRule(b, a);
    }
  });

  test("anything that is not a BoggleDie gives false, with no throw", () => {
    const one = known(PLAIN);
    expectEqualsByRule(one, one);
    for (const [text, other] of lookAlikes(one.die, valueShown(one.die))) {
      const call = `${one.call}.equals(${text})`;
      const hint = "Start by asking whether the argument is a BoggleDie at all. instanceof does that.";
      expectValue(call, () => one.die.equals(other), false, { hint, throwHint: hint });
    }
  });
});

describe("hash-code", () => {
  test("the hash is an integer that holds still between rolls", () => {
    for (const letters of [PLAIN, "ZZYYXX"]) {
      const one = known(letters);
      rollTo(one.die, letters[0]);
      const hash = hashOf(one);
      expectValue(`${one.call}.hashCode(), asked a second time`, () => one.die.hashCode(), hash, {
        hint: "The hash changed with no roll. Work it out afresh from the die alone, and change nothing while doing so.",
      });
    }
  });

  test("dice that the rule makes equal have equal hashes, however they were made and rolled", () => {
    forEqualPairs(expectHashesByRule);
  });
});

describe("to-string", () => {
  test("repeated letters are all listed, and small letters as the map has them", () => {
    for (const letters of ["GEANEA", "AAAAAA"]) expectText(letters);
    if (passes(() => newDie("utomic"))) expectText("utomic");
  });

  test("the text follows the face numbers whatever is showing", () => {
    const die = newDie("UTOMIC");
    for (const face of "UOC") {
      rollTo(die, face);
      expectText("UTOMIC", die);
    }
    newDie("BDHKLR");
    // If the new die changed this one's faces, and not just its text, `faces` pays for it.
    if (layoutOf(die, "UTOMIC", facesInMap)) expectText("UTOMIC", die);
  });
});
