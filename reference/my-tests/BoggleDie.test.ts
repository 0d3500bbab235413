// A model for the tests that students write: it tries every rule of the handout.
import { BoggleDie } from "../src/BoggleDie";

const facesOf = (die: BoggleDie): string[] => [...die.getValueMap().values()];

function showing(letters: string, value: string): BoggleDie {
  const die = new BoggleDie(letters);
  for (let roll = 0; roll < 500 && die.getValue() !== value; roll++) die.roll();
  return die;
}

function rolls(die: BoggleDie, count: number): string[] {
  return Array.from({ length: count }, () => {
    die.roll();
    return die.getValue();
  });
}

describe("faces", () => {
  test.each([
    ["aAeEgN", "A A E E G N"],
    ["QUabcq", "A B C QU QU U"],
  ])("%s gives %s, on a copy too", (letters, faces) => {
    const die = new BoggleDie(letters);
    expect(facesOf(die).sort().join(" ")).toBe(faces);
    expect(facesOf(new BoggleDie(die))).toEqual(facesOf(die));
    expect(facesOf(die)).toContain(die.getValue());
  });

  test("the letters stay on their faces", () => {
    const die = new BoggleDie("ABCDEF");
    const before = facesOf(die);
    rolls(die, 20);
    expect(facesOf(die)).toEqual(before);
  });

  test("the text follows the map", () => {
    const die = new BoggleDie("TQMICO");
    expect(die.toString()).toBe(facesOf(die).join(", "));
  });

  test("the map has the keys 1 to 6, and changing it leaves the die alone", () => {
    const die = new BoggleDie("ABCDEF");
    try {
      (die.getValueMap() as Map<number, string>).clear();
    } catch {
      // A map may refuse.
    }
    expect([...die.getValueMap().keys()]).toEqual([1, 2, 3, 4, 5, 6]);
  });
});

test.each(["", "ABCDE", "ABCDEFG", "ABCDE1", "AB DEF", "ABCDEé"])("%p is refused", (letters) => {
  expect(() => new BoggleDie(letters)).toThrow(RangeError);
});

describe("rolling", () => {
  test("each face comes up about one time in six", () => {
    const values = rolls(new BoggleDie("ABCDEF"), 3000);
    for (const face of "ABCDEF") {
      const count = values.filter((value) => value === face).length;
      expect(Math.abs(count - 500)).toBeLessThan(130);
    }
  });

  test("a face can come up twice running", () => {
    const values = rolls(new BoggleDie("ABCDEF"), 200);
    expect(values.some((value, index) => value === values[index + 1])).toBe(true);
  });

  test("leaves other dice alone, copies too", () => {
    const die = new BoggleDie("ABCDEF");
    for (let round = 0; round < 30; round++) {
      die.roll();
      const value = die.getValue();
      const copy = new BoggleDie(die);
      expect(copy.getValue()).toBe(value);
      copy.roll();
      expect(die.getValue()).toBe(value);
    }
  });
});

describe("equals", () => {
  test("holds in any face order, with equal hashes", () => {
    const [one, other] = [showing("AABCDE", "B"), showing("EDCBAA", "B")];
    expect(one.equals(other)).toBe(true);
    expect(one.hashCode()).toBe(other.hashCode());
  });

  test.each([
    ["AABCDE", "C"],
    ["ABBCDE", "B"],
    ["BVWXYZ", "B"],
  ])("fails for %s showing %s", (letters, value) => {
    expect(showing("AABCDE", "B").equals(showing(letters, value))).toBe(false);
  });

  test.each([null, undefined, "AABCDE"])("fails for %p", (other) => {
    expect(new BoggleDie("AABCDE").equals(other)).toBe(false);
  });
});
