import { newDie, PLAIN, rollTo } from "./boggle-die.faces";
import {
  copyOf,
  expectEqualsByRule,
  expectFaces,
  expectHashesByRule,
  expectKeys,
  expectRefused,
  expectRollsShowQu,
  expectStartingFace,
  expectText,
  known,
  rolling,
  valueShown,
} from "./boggle-die.helpers";
import { expectShares, expectValue, show } from "./support";

describe("faces", () => {
  test("the six letters go one to a face, in upper case", () => {
    expectFaces("aAeEgN", ["A", "A", "E", "E", "G", "N"]);
    expectFaces("cmiout", ["C", "M", "I", "O", "U", "T"]);
  });

  test("six capitals become the six faces", () => {
    expectFaces("BDHKLR", ["B", "D", "H", "K", "L", "R"]);
    expectFaces("CMIOUT", ["C", "M", "I", "O", "U", "T"]);
  });

  test("a new die shows one of its faces before any roll", () => {
    for (const letters of [PLAIN, "BDHKLR"]) {
      const die = newDie(letters);
      expectStartingFace(letters, valueShown(die));
    }
  });
});

describe("qu-faces", () => {
  test("a Q is the face QU", () => {
    expectFaces("CMIQAT", ["C", "M", "I", "QU", "A", "T"]);
  });

  test("a die of six Qs always shows QU", () => {
    expectRollsShowQu("QQQQQQ");
  });
});

describe("validation", () => {
  test("five letters or seven are refused", () => {
    expectRefused(["ABCDE", "ABCDEFG"], "The string must be exactly six characters long, no fewer and no more.");
  });

  test("a digit is refused", () => {
    expectRefused(["ABC1EF"], "Every one of the characters must be a letter.");
  });
});

describe("roll", () => {
  test("each face comes up one time in six", () => {
    expectShares(rolling(PLAIN));
  });
});

describe("value-map", () => {
  test("the keys are 1 to 6, in that order", () => {
    expectKeys(newDie(PLAIN), PLAIN);
  });
});

describe("copy", () => {
  test("a copy shows the same value as the original", () => {
    const die = newDie(PLAIN);
    for (const face of PLAIN) {
      rollTo(die, face);
      const value = valueShown(die);
      const copy = copyOf(die);
      expectValue(`new BoggleDie(a die showing ${show(value)}).getValue()`, () => copy.getValue(), value, {
        hint: "The copy needs the face that is showing, as well as the letters.",
      });
    }
  });
});

describe("equals", () => {
  test("dice with the same letters are equal only while they show the same value", () => {
    const [a, b] = [known(PLAIN), known(PLAIN)];
    rollTo(a.die, "C");
    for (const face of "CM") {
      rollTo(b.die, face);
      expectEqualsByRule(a, b);
    }
    expectEqualsByRule(a, a);
    expectEqualsByRule(a, known("BDHKLR"));
  });
});

describe("hash-code", () => {
  test("two dice with the same letters and value have the same integer hash", () => {
    const [a, b] = [known(PLAIN), known(PLAIN)];
    rollTo(b.die, valueShown(a.die));
    expectHashesByRule(a, b);
  });
});

describe("to-string", () => {
  test("the text is the faces in order, with a comma and a space between them", () => {
    expectText(PLAIN);
    expectText("RLKHDB");
  });
});
