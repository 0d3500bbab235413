// Mistake: equals() trusts a hash that unequal dice can share.
// Loses: equals
export class BoggleDie {
  private faces: string[];
  private up: number;
  constructor(arg: string | BoggleDie) {
    if (typeof arg !== "string") {
      this.faces = [...arg.faces];
      this.up = arg.up;
    } else {
      if (!/^[a-zA-Z]{6}$/.test(arg)) throw new RangeError("six letters");
      this.faces = [...arg.toUpperCase()].map((c) => (c === "Q" ? "QU" : c));
      this.up = 0;
    }
  }
  roll(): void {
    this.up = Math.floor(Math.random() * 6);
  }
  getValue(): string {
    return this.faces[this.up];
  }
  getValueMap(): ReadonlyMap<number, string> {
    return new Map(this.faces.map((f, i) => [i + 1, f]));
  }
  private key(): string {
    return [...this.faces].sort().join();
  }
  equals(o: unknown): boolean {
    return o instanceof BoggleDie && o.getValue() === this.getValue() && o.hashCode() === this.hashCode();
  }
  hashCode(): number {
    return this.faces.toSorted().reduce((h, f, i) => h + f.charCodeAt(0) * (i + 1), 0);
  }
  toString(): string {
    return this.faces.join(", ");
  }
}
