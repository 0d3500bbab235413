// Mistake: The methods return constants.
// Loses: faces, qu-faces, validation, roll, value-map, copy, equals, hash-code, to-string, types
// At most: 25
export class BoggleDie {
  constructor(from: string | BoggleDie) {
    if (typeof from === "string" && !/^[a-zA-Z]{6}$/.test(from)) throw new RangeError("six letters");
  }
  roll(): void {}
  getValue(): string {
    return "C";
  }
  getValueMap(): Map<number, string> {
    return new Map([..."CMIOUT"].map((face, i) => [i + 1, face]));
  }
  equals(other: unknown): boolean {
    return false;
  }
  hashCode(): number {
    return 0;
  }
  toString(): string {
    return "C, M, I, O, U, T";
  }
}
