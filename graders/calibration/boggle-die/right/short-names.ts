// The constructor has two branches, and the hash is worked out in a loop.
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
    return o instanceof BoggleDie && o.getValue() === this.getValue() && o.key() === this.key();
  }
  hashCode(): number {
    let h = 0;
    for (const c of this.key() + this.getValue()) h = (h * 31 + c.charCodeAt(0)) | 0;
    return h;
  }
  toString(): string {
    return this.faces.join(", ");
  }
}
