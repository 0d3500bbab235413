// The letters go on the faces backwards, the third is showing, and every die has the same hash.
export class BoggleDie {
  private faces: string[];
  private up = 0;
  constructor(from: string | BoggleDie) {
    if (typeof from !== "string") {
      this.faces = [...from.faces];
      this.up = from.up;
      return;
    }
    if (!/^[a-zA-Z]{6}$/.test(from)) throw new RangeError("six letters");
    this.faces = [...from.toUpperCase()].map((c) => (c === "Q" ? "QU" : c));
    this.faces.reverse();
    this.up = 2;
  }
  roll(): void {
    this.up = Math.floor(Math.random() * 6);
  }
  getValue(): string {
    return this.faces[this.up];
  }
  getValueMap(): ReadonlyMap<number, string> {
    return new Map(this.faces.map((face, i) => [i + 1, face]));
  }
  equals(other: unknown): boolean {
    return other instanceof BoggleDie && other.getValue() === this.getValue() && other.key() === this.key();
  }
  hashCode(): number {
    return -7;
  }
  toString(): string {
    return this.faces.join(", ");
  }
  private key(): string {
    return this.faces.toSorted().join("");
  }
}
