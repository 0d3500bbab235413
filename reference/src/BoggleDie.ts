/** A die with a letter on each of its six faces. */
export class BoggleDie {
  /** Face number k is at index k - 1. Never changed, so a copy may share it. */
  private readonly faces: readonly string[];
  private showingIndex = 0;

  constructor(letters: string);
  constructor(other: BoggleDie);
  constructor(source: string | BoggleDie) {
    if (source instanceof BoggleDie) {
      this.faces = source.faces;
      this.showingIndex = source.showingIndex;
      return;
    }
    // Checked before upper-casing, which can turn other characters into A-Z.
    if (!/^[a-zA-Z]{6}$/.test(source)) {
      throw new RangeError(`A die needs exactly six letters from A to Z, not "${source}".`);
    }
    this.faces = [...source.toUpperCase()].map((letter) => (letter === "Q" ? "QU" : letter));
  }

  roll(): void {
    this.showingIndex = Math.floor(Math.random() * this.faces.length);
  }

  getValue(): string {
    return this.faces[this.showingIndex];
  }

  getValueMap(): ReadonlyMap<number, string> {
    return new Map(this.faces.map((face, index) => [index + 1, face]));
  }

  equals(other: unknown): boolean {
    return other instanceof BoggleDie && this.identity() === other.identity();
  }

  hashCode(): number {
    let hash = 0;
    for (const character of this.identity()) {
      hash = (hash * 31 + character.charCodeAt(0)) % 1_000_000_007;
    }
    return hash;
  }

  toString(): string {
    return this.faces.join(", ");
  }

  /** All that equality depends on. Using it for the hash too keeps the two in agreement. */
  private identity(): string {
    return `${this.getValue()}:${this.faces.toSorted().join()}`;
  }
}
