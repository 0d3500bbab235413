export class BoggleDie {
  private faces: string[];
  private current = 0;

  constructor(source: string | BoggleDie) {
    if (typeof source !== "string") {
      this.faces = source.faces.slice();
      return;
    }
    if (!/^[A-Za-z]{6}$/.test(source)) {
      throw new RangeError("six letters, please");
    }
    this.faces = source.toUpperCase().split("");
    const q = this.faces.indexOf("Q");
    if (q >= 0) {
      this.faces[q] = "QU";
    }
  }

  roll(): void {
    this.current = Math.floor(Math.random() * 6);
  }

  getValue(): string {
    return this.faces[this.current];
  }

  getValueMap(): Map<number, string> {
    const map = new Map<number, string>();
    for (let i = 0; i < 6; i++) {
      map.set(i + 1, this.faces[i]);
    }
    return map;
  }

  equals(other: unknown): boolean {
    if (!(other instanceof BoggleDie)) {
      return false;
    }
    const mine = this.faces.slice().sort().join();
    const theirs = other.faces.slice().sort().join();
    return mine === theirs && this.getValue() === other.getValue();
  }

  hashCode(): number {
    let hash = this.getValue().charCodeAt(0) * 1000;
    for (const face of this.faces) {
      hash += face.charCodeAt(0);
    }
    return hash;
  }

  toString(): string {
    return this.faces.join(", ");
  }
}
