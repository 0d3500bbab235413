// The faces live in a #private Map, the value is a string, and errors are a subclass.
class BadLetters extends RangeError {}
export class BoggleDie {
  #faces = new Map<number, string>();
  #value: string;
  constructor(letters: string);
  constructor(other: BoggleDie);
  constructor(from: string | BoggleDie) {
    if (from instanceof BoggleDie) {
      this.#faces = from.getValueMap();
      this.#value = from.#value;
      return;
    }
    if (from.length !== 6) throw new BadLetters();
    for (const c of from) {
      if (!((c >= "a" && c <= "z") || (c >= "A" && c <= "Z"))) throw new BadLetters();
      this.#faces.set(this.#faces.size + 1, c.toUpperCase().replace("Q", "QU"));
    }
    this.#value = this.#faces.get(3)!;
  }
  roll() {
    this.#value = this.#faces.get(1 + Math.floor(Math.random() * 6))!;
  }
  getValue() {
    return this.#value;
  }
  getValueMap() {
    return new Map(this.#faces);
  }
  equals(other: any) {
    if (!(other instanceof BoggleDie) || other.#value !== this.#value) return false;
    const left = [...other.#faces.values()];
    return [...this.#faces.values()].every(
      (face) => left.includes(face) && left.splice(left.indexOf(face), 1).length === 1,
    );
  }
  hashCode() {
    return this.#value.charCodeAt(0);
  }
  toString() {
    return [...this.#faces.values()].join(", ");
  }
}
