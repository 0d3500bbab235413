// Mistake: equals() sorts the faces in place.
// Loses: faces
export class BoggleDie {
  private faces: string[];
  private value: string;
  constructor(from: string | BoggleDie) {
    if (typeof from !== "string") {
      this.faces = [...from.faces];
      this.value = from.value;
      return;
    }
    if (!/^[a-zA-Z]{6}$/.test(from)) throw new RangeError("six letters");
    this.faces = [...from.toUpperCase()].map((c) => (c === "Q" ? "QU" : c));
    this.value = this.faces[0];
  }
  roll(): void {
    this.value = this.faces[Math.floor(Math.random() * 6)];
  }
  getValue(): string {
    return this.value;
  }
  getValueMap(): ReadonlyMap<number, string> {
    return new Map(this.faces.map((face, i) => [i + 1, face]));
  }
  equals(other: unknown): boolean {
    return (
      other instanceof BoggleDie &&
      other.getValue() === this.getValue() &&
      other.faces.sort().join() === this.faces.sort().join()
    );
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
