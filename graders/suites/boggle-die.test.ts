import fc from "fast-check";
import "../../student-template/hints/boggle-die";
import { BoggleDie } from "../../student-template/src/BoggleDie";
import { facesOf, rollTo } from "../../student-template/tests/boggle-die.helpers";
import { expectAmong, expectChances, hint } from "../../student-template/tests/helpers";
import { orElse, passes, unlessAlsoIn } from "./attempts";
import { expectCopyLayout, expectLeftAlone, expectOnlyRollsChange, SHARED, VALUE_CHANGED } from "./boggle-die.changes";
import { expectText, facesFor, facesInMap, layoutOf, PLAIN, rolling, rolls } from "./boggle-die.faces";
import { expectMapChangesIgnored, expectMapOf } from "./boggle-die.maps";
import {
  DIFFERENT_AROUND_Q,
  DIFFERENT_LETTERS,
  expectEqualsByRule,
  expectHashesByRule,
  forEqualPairs,
  forPairsWith,
  hashOf,
  known,
  lookAlikes,
  SAME_AROUND_Q,
} from "./boggle-die.pairs";
import { expectNoPattern, expectUnrelated } from "./dice.patterns";

const ALPHABET_WITHOUT_Q = ["ABCDEF", "GHIJKL", "MNOPRS", "TUVWXY", "ZZYYXX"];
const SIX_LONG = "The string must be exactly six characters long, no fewer and no more.";

function expectFaces(letters: string): void {
  const faces = facesFor(letters).sort();
  if (orElse(() => facesInMap(new BoggleDie(letters)).sort().join(), "") === faces.join()) return;
  const die = new BoggleDie(letters);
  expect(facesOf(die)).toEqual(faces);
}

/** Each string must be refused. Refusing everything does not pass. */
function expectRefused(strings: string[]): void {
  expect(() => new BoggleDie(PLAIN)).not.toThrow();
  for (const letters of strings) expect(() => new BoggleDie(letters)).toThrow(RangeError);
}

function expectRollsFair(letters: string, within: number, die = new BoggleDie(letters)): void {
  expectChances(rolling(die), facesFor(letters), within);
}

/** A copy must show the value of a die that has been rolled to each of the letters `shown`. */
function expectCopyShows(letters: string, shown: string): void {
  for (const face of facesFor(shown)) {
    const { die } = known(letters, face);
    const value = die.getValue();
    expect(new BoggleDie(die).getValue()).toBe(value);
  }
}

/** Finer than any sample that it excuses, so that a fault in every die is never taken for a fault in one kind. */
function expectOrdinaryDiceFair(): void {
  for (let pair = 0; pair < 3; pair++) {
    expectUnrelated(rolling(new BoggleDie(PLAIN)), rolling(new BoggleDie(PLAIN)), [...PLAIN]);
  }
  expectRollsFair("AAAEEG", 0.05);
  expectNoPattern(rolling(new BoggleDie(PLAIN)), [...PLAIN]);
  expectRollsFair(PLAIN, 0.008);
}

describe("faces", () => {
  test("every letter of the alphabet, in either case and however often, gets a face", () => {
    hint("Each of the six letters needs a face of its own, in upper case, even if it repeats.");
    for (const letters of [...ALPHABET_WITHOUT_Q, "AAAAAB"]) expectFaces(letters.toLowerCase());
    const sixLetters = fc.string({ unit: fc.constantFrom(..."abzABZ"), minLength: 6, maxLength: 6 });
    fc.assert(fc.property(sixLetters, expectFaces), { numRuns: 4, endOnFailure: true });
  });

  test("every new die starts on a face, in upper case", () => {
    for (let made = 0; made < 80; made++) {
      const die = new BoggleDie("cmiout");
      const value = die.getValue();
      hint("A new die must already show one of its faces. Choose one in the constructor.");
      expectAmong([value], PLAIN);
      hint(VALUE_CHANGED);
      if (made < 16) expect(die.getValue()).toBe(value);
    }
    // A roll that shows no face at all is for `roll` to judge.
    const letters = rolls(new BoggleDie("cmiout"), 150).filter((value) => /^[cmiout]$/i.test(String(value)));
    expectAmong(letters, PLAIN);
  });

  test("nothing but a roll changes the value, and nothing moves the letters", () => {
    expectOnlyRollsChange("UTOMIC");
  });
});

describe("qu-faces", () => {
  /** `check` must pass for Q. If it fails for P too, the fault is not about Q, and its own criterion pays. */
  function expectAsForP(check: (letter: string) => void): void {
    // A fault that shows only on some rolls must not slip past P by luck.
    unlessAlsoIn(
      () => [..."PPPPPPPP"].map(check),
      () => check("Q"),
    );
  }

  /** If not, the first check says so, and the other methods have nothing right to work on. */
  function makesEveryQu(): boolean {
    const makes = (letters: string): boolean => passes(() => expectFaces(letters));
    return makes("QqUABq") || (makes("QQUABQ") && !makes("aaaaaa"));
  }

  test("every Q becomes QU, not only the first, and a small q too", () => {
    hint("Every Q, in either case and at any position, must become the face QU.");
    expectFaces("QqABCD");
    expectFaces("ABCDEq");
    // A die that shows no face at all is for `faces` or `roll` to judge.
    const isFace = (value: unknown): boolean => typeof value === "string" && value !== "";
    expectAmong(rolls(new BoggleDie("qQqQqQ"), 150).filter(isFace), ["QU"]);
    for (const letters of ["QQQQQQ", "qqqqqq"]) {
      const first = orElse(() => new BoggleDie(letters).getValue(), "");
      if (/^qu?$/i.test(first)) expectAmong([first], ["QU"]);
    }
  });

  test("a U after a Q is a letter of its own, and QU counts as one", () => {
    hint("A U after a Q is a letter of its own, with a face of its own.");
    expectFaces("QUABCD");
    hint("A die with a Q rolls wrongly. QU is two characters, but only one of the six faces.");
    unlessAlsoIn(expectOrdinaryDiceFair, () => {
      expectRollsFair("CMIQAT", 0.1);
      if (makesEveryQu()) expectRollsFair("QQQUAT", 0.12);
    });
    hint("Count and check the letters before any Q becomes QU.");
    expectAsForP((q) => expectRefused([`${q}ABCD`, `${q}UABCDE`, q.repeat(3), `${q}ABCD1`, `ABCDE${q}U`]));
  });

  test("the text, the map, copies, equals() and hashCode() all work with QU faces", () => {
    expectFaces("AQBCQT");
    if (!makesEveryQu()) return;
    hint("Each Q must show in the text as the one face QU.");
    expectAsForP((q) => {
      for (const letters of [`A${q}BC${q}T`, `${q}UABC${q}`]) expectText(letters);
    });
    expectAsForP((q) => expectMapOf(new BoggleDie(`${q}UAB${q}T`), `${q}UAB${q}T`));
    hint("QU is one face but two characters, so a copy cannot be rebuilt from characters.");
    expectAsForP((q) => {
      for (const letters of [`T${q}BC${q}A`, `${q}UABCD`]) expectCopyLayout(letters);
      expectCopyShows(`${q}U${q}AAT`, `${q}UA`);
    });
    hint("equals() goes wrong on dice with a Q. QU is one face but two characters, so compare whole faces.");
    expectAsForP((q) => forPairsWith(q, [...SAME_AROUND_Q, ...DIFFERENT_AROUND_Q], expectEqualsByRule));
    hint("hashCode() goes wrong on dice with a Q. QU is one face but two characters.");
    expectAsForP((q) => forPairsWith(q, SAME_AROUND_Q, expectHashesByRule));
  });
});

describe("validation", () => {
  test("any length but six is refused, even when the extra is white space", () => {
    hint(SIX_LONG);
    expectRefused(["", "A", "ABC", "ABCDEFGHIJKL", "ABCDEF ", " ABCDEF", "ABCDEF\n", "\nABCDEF", "ABC DEF", "ABCDEF1"]);
    expectRefused(["abcde", "abcdefg", "AAAAA", "AAAAAAA", "ABCDEFA"]);
  });

  test("a character that is no letter is refused at every position", () => {
    hint("Every one of the characters must be a letter.");
    const atEachPlace = [..."1 -?.9"].map((character, place) => [...PLAIN].with(place, character).join(""));
    expectRefused([...atEachPlace, "123456", "      ", "ABCDE\n", "ABC,EF", "AB0DEF", "abc1ef"]);
  });

  test("all of a-z and A-Z are taken, and their neighbours in the character table are not", () => {
    hint("The letters are two separate ranges. Check their ends, and what lies between them.");
    for (const letters of ALPHABET_WITHOUT_Q.flatMap((capitals) => [capitals, capitals.toLowerCase()])) {
      expect(() => new BoggleDie(letters)).not.toThrow();
    }
    expectRefused([..."@[\\]^_`{|"].map((character) => `AB${character}DEF`));
  });

  test("letters from outside a-z are refused, even those that change case into it", () => {
    hint("Only a-z and A-Z count as letters. Check the string as it was given, before changing its case.");
    // Upper-casing turns ß into SS, ı into I, ſ into S and ﬁ into FI. Lower-casing turns the Kelvin sign into k.
    expectRefused(["ABCDEÉ", "ñABCDE", "ABCDEЖ", "ABCD😀", "ABCDE😀", "ABCDß", "ABCDEß", "ABCDEı", "ABCDEſ", "ABCDﬁ"]);
    expectRefused(["ABCDE\u212A"]);
  });
});

describe("roll", () => {
  test("a roll does not depend on the rolls before it", () => {
    expectNoPattern(rolling(new BoggleDie("BDHKLR")), [..."BDHKLR"]);
  });

  test("a letter on several faces comes up that much more often, from the first roll on", () => {
    hint("A letter on several faces must come up that much more often. Pick one of the six faces, not a letter.");
    expectRollsFair("AAAEEG", 0.09);
    hint("The first roll of a new die must be as random as any other.");
    expectChances(() => rolling(new BoggleDie(PLAIN))(), [...PLAIN], 0.5);
  });

  test("dice neither move together nor disturb each other", () => {
    expectUnrelated(rolling(new BoggleDie(PLAIN)), rolling(new BoggleDie(PLAIN)), [...PLAIN]);
    expectLeftAlone(new BoggleDie(PLAIN), new BoggleDie(PLAIN));
    hint(SHARED);
    const [first, second] = [new BoggleDie(PLAIN), new BoggleDie("BDHKLR")];
    expectRollsFair(PLAIN, 0.3, first);
    expectRollsFair("BDHKLR", 0.3, second);
  });
});

describe("value-map", () => {
  test("it is a map from each face number to that face, whatever is showing", () => {
    for (const letters of ["UTOMIC", "GEANEA"]) {
      const die = new BoggleDie(letters);
      for (const face of letters.slice(0, 2)) expectMapOf(rollTo(die, face), letters);
    }
  });

  test("adding to, deleting from or clearing the returned map leaves the die as it was", () => {
    expectMapChangesIgnored();
  });
});

describe("copy", () => {
  test("a copy has each letter on the same face, even of a die that was never rolled", () => {
    hint("Give the copy all that the original holds, in the same order.");
    for (const letters of ["UTOMIC", "GEANEA"]) expectCopyLayout(letters);
    if (passes(() => new BoggleDie("geAneA"))) expectCopyLayout("geAneA");
    hint("The copy needs the face that is showing, as well as the letters.");
    for (let tries = 0; tries < 12; tries++) {
      const die = new BoggleDie(PLAIN);
      const copy = new BoggleDie(die);
      const value = orElse(() => die.getValue(), "");
      if ([...PLAIN].includes(value)) expect(copy.getValue()).toBe(value);
    }
    hint("A copy must show the same value when letters repeat, too.");
    unlessAlsoIn(
      () => expectCopyShows(PLAIN, PLAIN),
      () => expectCopyShows("GEEAAN", "GEAN"),
    );
  });

  test("rolling the original or its copy leaves the other alone", () => {
    const { die } = known(PLAIN);
    const copy = new BoggleDie(die);
    expectLeftAlone(copy, die);
    expectLeftAlone(die, copy);
  });

  test("a copy rolls as fairly as any other die, and not in step with its original", () => {
    const { die } = known(PLAIN);
    const copy = new BoggleDie(die);
    unlessAlsoIn(expectOrdinaryDiceFair, () => {
      hint("A copy must roll like any other die, by itself. Does it get every field, and no state that both use?");
      expectUnrelated(rolling(copy), rolling(die), [...PLAIN]);
      expectRollsFair(PLAIN, 0.02, copy);
    });
  });
});

describe("equals", () => {
  test("face order, letter case and which of two like faces is up make no difference", () => {
    forEqualPairs(expectEqualsByRule);
    forPairsWith("P", SAME_AROUND_Q, expectEqualsByRule);
    expectEqualsByRule(known(PLAIN), known("BDHKLR"));
  });

  test("dice that show the same value but differ in a letter or a repeat count are not equal", () => {
    const same = known(PLAIN);
    expectEqualsByRule(same, same);
    for (const [first, second] of DIFFERENT_LETTERS) expectEqualsByRule(known(first, "E"), known(second, "E"));
    forPairsWith("P", DIFFERENT_AROUND_Q, expectEqualsByRule);
  });

  test("anything that is not a BoggleDie gives false, with no throw", () => {
    const { die } = known(PLAIN);
    expect(die.equals(die)).toBe(true);
    for (const other of lookAlikes(die)) expect(die.equals(other)).toBe(false);
  });
});

describe("hash-code", () => {
  test("the hash is an integer that holds still between rolls", () => {
    hint("The hash changed with no roll. Work it out afresh from the die alone, and change nothing while doing so.");
    for (const letters of [PLAIN, "ZZYYXX"]) {
      const one = known(letters, letters[0]);
      const hash = hashOf(one);
      expect(one.die.hashCode()).toBe(hash);
    }
  });

  test("dice that the rule makes equal have equal hashes, however they were made and rolled", () => {
    hint(
      "Equal dice got different hashes. Use only the text showing now and the faces in sorted order, not face numbers or a stored hash.",
    );
    forEqualPairs(expectHashesByRule);
    forPairsWith("P", SAME_AROUND_Q, expectHashesByRule);
  });
});

describe("to-string", () => {
  test("repeated letters are all listed, and small letters as the map has them", () => {
    for (const letters of ["GEANEA", "AAAAAA"]) expectText(letters);
    if (passes(() => new BoggleDie("utomic"))) expectText("utomic");
  });

  test("the text follows the face numbers whatever is showing", () => {
    const die = new BoggleDie("UTOMIC");
    for (const face of "UOC") expectText("UTOMIC", rollTo(die, face));
    new BoggleDie("BDHKLR");
    hint(SHARED);
    // If the new die changed this one's faces, and not just its text, `faces` pays for it.
    if (layoutOf(die, "UTOMIC", facesInMap)) expectText("UTOMIC", die);
  });
});
