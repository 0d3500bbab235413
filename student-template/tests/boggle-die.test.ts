import "../hints/boggle-die";
import { BoggleDie } from "../src/BoggleDie";
import { facesOf, mapWorks, rollTo } from "./boggle-die.helpers";
import { calling, expectAmong, expectChances, hint } from "./helpers";

describe("faces", () => {
  test("the six letters go one to a face, in upper case", () => {
    const mixed = new BoggleDie("aAeEgN");
    expect(facesOf(mixed)).toEqual(["A", "A", "E", "E", "G", "N"]);
    const small = new BoggleDie("cmiout");
    expect(facesOf(small)).toEqual(["C", "I", "M", "O", "T", "U"]);
  });

  test("six capitals become the six faces", () => {
    for (const letters of ["BDHKLR", "CMIOUT"]) {
      const die = new BoggleDie(letters);
      expect(facesOf(die)).toEqual([...letters].sort());
    }
  });

  test("a new die shows one of its faces before any roll", () => {
    hint("A new die must already show one of its faces. Choose one in the constructor.");
    expectAmong([new BoggleDie("CMIOUT").getValue()], ["C", "M", "I", "O", "U", "T"]);
    expectAmong([new BoggleDie("BDHKLR").getValue()], ["B", "D", "H", "K", "L", "R"]);
  });
});

describe("qu-faces", () => {
  test("a Q is the face QU", () => {
    const die = new BoggleDie("CMIQAT");
    expect(facesOf(die)).toEqual(["A", "C", "I", "M", "QU", "T"]);
  });

  test("a die of six Qs always shows QU", () => {
    const die = new BoggleDie("QQQQQQ");
    for (let rolls = 0; rolls < 30; rolls++) expect(rollTo(die).getValue()).toBe("QU");
  });
});

describe("validation", () => {
  test("five letters or seven are refused", () => {
    hint("The string must be exactly six characters long, no fewer and no more.");
    expect(() => new BoggleDie("CMIOUT")).not.toThrow();
    expect(() => new BoggleDie("ABCDE")).toThrow(RangeError);
    expect(() => new BoggleDie("ABCDEFG")).toThrow(RangeError);
  });

  test("a digit is refused", () => {
    hint("Every one of the characters must be a letter.");
    expect(() => new BoggleDie("CMIOUT")).not.toThrow();
    expect(() => new BoggleDie("ABC1EF")).toThrow(RangeError);
  });
});

describe("roll", () => {
  test("each face comes up one time in six", () => {
    const die = new BoggleDie("CMIOUT");
    expectChances(calling(die, "roll", "getValue"), ["C", "M", "I", "O", "U", "T"]);
  });
});

describe("value-map", () => {
  test("the keys are 1 to 6, in that order", () => {
    const keys = Array.from(new BoggleDie("CMIOUT").getValueMap(), ([key]) => key);
    expect(keys).toEqual([1, 2, 3, 4, 5, 6]);
  });
});

describe("copy", () => {
  test("a copy shows the same value as the original", () => {
    hint("The copy needs the face that is showing, as well as the letters.");
    const die = new BoggleDie("CMIOUT");
    for (const face of "CMIOUT") {
      const value = rollTo(die, face).getValue();
      expect(new BoggleDie(die).getValue()).toBe(value);
    }
  });
});

describe("equals", () => {
  test("dice with the same letters are equal only while they show the same value", () => {
    const [die, other] = [rollTo(new BoggleDie("CMIOUT"), "C"), new BoggleDie("CMIOUT")];
    for (const face of "CM") {
      const showTheSame = rollTo(other, face).getValue() === die.getValue();
      expect(die.equals(other)).toBe(showTheSame);
    }
    expect(die.equals(die)).toBe(true);
    expect(die.equals(rollTo(new BoggleDie("BDHKLR")))).toBe(false);
  });
});

describe("hash-code", () => {
  test("two dice with the same letters and value have the same integer hash", () => {
    const die = rollTo(new BoggleDie("CMIOUT"));
    const other = rollTo(new BoggleDie("CMIOUT"), die.getValue());
    const showTheSame = other.getValue() === die.getValue();
    const hash = die.hashCode();
    expect(Number.isInteger(hash)).toBe(true);
    if (showTheSame) expect(other.hashCode()).toBe(hash);
  });
});

describe("to-string", () => {
  test("the text is the faces in order, with a comma and a space between them", () => {
    for (const letters of ["CMIOUT", "RLKHDB"]) {
      const die = new BoggleDie(letters);
      if (mapWorks()) {
        const faces = [...die.getValueMap()].sort(([a], [b]) => a - b).map(([, face]) => face);
        expect(die.toString()).toBe(faces.join(", "));
      } else {
        // With no map to number the faces, any order will do.
        expect(die.toString().split(", ").sort()).toEqual([...letters].sort());
      }
    }
  });
});
