// The handout is assignments/boggle-die/README.md. Replace each "not written yet" line with your own code.
// A leading _ marks a parameter as unused: remove it when you use the parameter. You may keep the doc comments.

/** A die with a letter on each of its six faces. */
export class BoggleDie {
  /**
   * Puts one letter, in upper case, on each face. A Q becomes the face "QU".
   * @throws RangeError unless `letters` is exactly six characters from a-z and A-Z.
   */
  constructor(letters: string);
  /** Makes a separate die with the same letters on the same faces, showing the same value. */
  constructor(other: BoggleDie);
  constructor(_source: string | BoggleDie) {
    throw new Error("The BoggleDie constructor is not written yet.");
  }

  /** Turns up one of the six faces at random. */
  roll(): void {
    throw new Error("roll() is not written yet.");
  }

  /** The text on the face that is showing. */
  getValue(): string {
    throw new Error("getValue() is not written yet.");
  }

  /** Face numbers 1 to 6, in that order, with their text. Changing the map does not change the die. */
  getValueMap(): ReadonlyMap<number, string> {
    throw new Error("getValueMap() is not written yet.");
  }

  /** Whether `other` is a BoggleDie that shows the same text and has the same letters, in any face order. */
  equals(_other: unknown): boolean {
    throw new Error("equals() is not written yet.");
  }

  /** An integer that is the same for equal dice. */
  hashCode(): number {
    throw new Error("hashCode() is not written yet.");
  }

  /** The faces in face-number order, such as "C, M, I, QU, U, T". */
  toString(): string {
    throw new Error("toString() is not written yet.");
  }
}
