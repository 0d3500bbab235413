// The plainest solution. Most wrong ones are stored as their difference from it.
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
