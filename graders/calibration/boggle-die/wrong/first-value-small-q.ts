// Mistake: A new die that starts on a small q shows Q.
// Loses: qu-faces
export class BoggleDie {
  private faces: string[];
  private up: number;
  private v: string;
  constructor(arg: string | BoggleDie) {
    if (typeof arg !== "string") {
      this.faces = [...arg.faces];
      this.up = arg.up;
      this.v = arg.v;
    } else {
      if (!/^[a-zA-Z]{6}$/.test(arg)) throw new RangeError("six letters");
      this.faces = [...arg.toUpperCase()].map((c) => (c === "Q" ? "QU" : c));
      this.up = 0;
      this.v = arg[0] === "Q" ? "QU" : arg[0].toUpperCase();
    }
  }
  roll(): void {
    this.v = this.faces[Math.floor(Math.random() * 6)];
  }
  getValue() {
    return this.v;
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
