// The string is kept as given and turned into faces on every read, and a demo runs at the top level.
export class BoggleDie {
  private letters: string;
  private get faces(): string[] {
    return [...this.letters.toUpperCase()].map((c) => (c === "Q" ? "QU" : c));
  }
  private up = 0;
  constructor(from: string | BoggleDie) {
    if (typeof from !== "string") {
      this.letters = from.letters;
      this.up = from.up;
      return;
    }
    if (!/^[a-zA-Z]{6}$/.test(from)) throw new RangeError("six letters");
    this.letters = from;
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
    return [...(this.getValue() + this.key())].reduce((h, c) => (h * 31 + c.charCodeAt(0)) | 0, 0);
  }
  toString(): string {
    return this.faces.join(", ");
  }
  private key(): string {
    return this.faces.toSorted().join("");
  }
}
console.log(`${new BoggleDie("aAeEgN")}`, new BoggleDie("QUABCD").getValueMap());
