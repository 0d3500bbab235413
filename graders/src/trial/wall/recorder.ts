import type { Gate } from "../gate";
import type { Entry, Taped } from "../tape";

const PART_LENGTH = 16_384;
const MOST_ENTRIES = 20_000;
const LONGEST = 200;
/** A wrong solution may take a larger argument for a size, and the tape is played outside the sandbox. */
const LARGEST = 1e6;

/** Writes the tape. It runs none of the tests' code, so they cannot tell that it is there. */
export class Recorder {
  private readonly numbers = new WeakMap<object, number>();
  private objects = 0;
  private readonly lists = new WeakMap<object, number>();
  private listCount = 0;
  private readonly known = new Map<string, number>();
  private fresh: string[] = [];
  private whole = true;
  readonly note: (index: number) => void;
  /** Hands the host what has been noted. */
  readonly flush: () => void;

  constructor(private readonly gate: Gate) {
    const indexes = new Uint16Array(PART_LENGTH);
    let size = 0;
    this.flush = (): void => {
      const question = { kind: "tape", entries: this.fresh.join("\n"), whole: this.whole } as const;
      if (size > 0 || !this.whole) gate.ask(question, indexes.buffer.slice(0, 2 * size));
      this.fresh = [];
      size = 0;
    };
    this.note = (index): void => {
      indexes[size++] = index;
      if (size === PART_LENGTH) this.flush();
    };
  }

  /** The tests have received this object of the solution's. */
  number(object: object): void {
    this.numbers.set(object, this.objects++);
  }

  /** Something has passed between the realms that a tape cannot hold. */
  giveUp(): number {
    this.whole = false;
    return 0;
  }

  /** The index to note for a call. `given` are the tests' arguments, and `carried` what the solution gets for them. */
  call(
    kind: "new" | "get" | "call",
    owner: object,
    name: string,
    given: ArrayLike<unknown> = [],
    carried: unknown[] = [],
  ): number {
    const on = this.numbers.get(owner);
    if (!this.whole || on === undefined) return this.giveUp();
    return this.indexOf({ kind, on, name, args: carried.map((value, at) => this.argument(given[at], value)) });
  }

  draw(value: unknown): void {
    if (this.whole) this.note(this.indexOf({ kind: "draw", value: this.primitive(value) }));
  }

  private indexOf(entry: Entry): number {
    const text = JSON.stringify(entry);
    if (!this.known.has(text)) {
      if (this.known.size === MOST_ENTRIES) return this.giveUp();
      this.known.set(text, this.known.size);
      this.fresh.push(text);
    }
    return this.known.get(text) as number;
  }

  private argument(given: unknown, carried: unknown): Taped {
    if (typeof given === "number" && Number.isFinite(given) && Math.abs(given) > LARGEST) this.giveUp();
    if (typeof given !== "object" || given === null) return this.primitive(given);
    const number = this.numbers.get(carried as object);
    if (number !== undefined) return ["object", String(number)];
    const isList = !this.gate.isProxy(given) && Array.isArray(given) && given.length <= LONGEST;
    if (!isList || Object.getPrototypeOf(given) !== this.gate.builtIns.Array.prototype) return this.primitive(given);
    const item = (_: unknown, at: number): Taped => {
      const found = Object.getOwnPropertyDescriptor(given, at);
      return this.primitive(found && "value" in found ? found.value : given);
    };
    if (!this.lists.has(given)) this.lists.set(given, this.listCount++);
    return ["list", Array.from({ length: given.length }, item), this.lists.get(given) as number];
  }

  private primitive(value: unknown): Taped {
    const type = value === null ? "null" : typeof value;
    if (type === "number") return [type, Object.is(value, -0) ? "-0" : String(value)];
    if (type === "boolean" || type === "undefined" || type === "null") return [type, String(value)];
    if (typeof value === "string" && value.length <= LONGEST) return ["string", value];
    this.giveUp();
    return ["undefined", ""];
  }
}
