// Most of a slow test's time goes on wrong solutions whose mistake it never meets. Node finds those out far sooner
// than the sandbox can. Only the course's own solutions run here, and of the tests only their plain arguments.
import { types } from "node:util";
import { compileFunction, createContext, runInThisContext, Script } from "node:vm";
import type { PublicExport } from "../compile/public-exports";
import { RandomStream } from "../sandbox/random-stream";
import type { Solution } from "./pass";
import type { Entry, Tape, Taped } from "./tape";

type Call = Exclude<Entry, { kind: "draw" }>;
type List = { items: unknown[]; turn: number; view: unknown[] };
type Members = Record<string, (...args: unknown[]) => unknown>;

/** For one part of a tape. A solution that takes longer is left to the sandbox, so no score depends on this. */
const PART_MS = 200;
const ERRORS: ErrorConstructor[] = runInThisContext(
  "[RangeError, TypeError, SyntaxError, ReferenceError, URIError, EvalError, Error]",
);
const runBody = new Script("body()");
const context = createContext({});

const isObject = (value: unknown): value is object =>
  typeof value === "function" || (typeof value === "object" && value !== null);

/** One solution, making the tape's calls. */
class Player {
  /** It did something whose effect on the tests the tape cannot tell. */
  doubtful = false;
  private turn = 0;
  private readonly lists = new Map<number, List>();
  private readonly objects: object[] = [];
  private readonly numbers = new Map<object, number>();

  constructor({ program, files }: Solution, exports: PublicExport[], random: () => number) {
    const modules = new Map<string, { exports: Record<string, object> }>();
    const clock = new Proxy(Date, { get: () => this.doubt(), construct: () => Object(this.doubt()) });
    const math = Object.defineProperties({}, { ...Object.getOwnPropertyDescriptors(Math), random: { value: random } });
    const console = new Proxy({}, { get: () => (): void => {} });
    const scope = { Math: math, console, Date: clock, performance: clock };
    const load = (path: string): Record<string, object> => {
      const { code, imports } = program.get(path) ?? { code: "throw 0", imports: new Map() };
      const module = modules.get(path) ?? { exports: {} };
      if (modules.has(path)) return module.exports;
      modules.set(path, module);
      const names = { ...scope, module, exports: module.exports, require: (name: string) => load(imports.get(name)) };
      compileFunction(code, Object.keys(names))(...Object.values(names));
      return module.exports;
    };
    for (const { file, name } of exports) this.seen(load(files[file])[name]);
  }

  /** All that the tests could see of a call. Text is marked, so that no result can pass for a description. */
  answer({ kind, on, name, args }: Call): unknown {
    const owner = this.objects[on] as Members;
    if (!owner) return this.doubt();
    this.turn++;
    try {
      if (kind === "get") return this.seen(owner[name]);
      if (kind === "call" && args.length === 0) return this.seen(owner[name]());
      const given = args.map((taped) => this.argument(taped));
      return this.seen(kind === "new" ? Reflect.construct(owner as never, given) : owner[name](...given));
    } catch (error) {
      return `threw ${ERRORS.find((type) => error instanceof type)?.name ?? this.doubt()}`;
    }
  }

  private argument(taped: Taped): unknown {
    if (taped[0] === "list") return this.list(taped[1], taped[2]);
    const [type, text] = taped;
    if (type === "object") return this.objects[Number(text)];
    if (type === "number") return Number(text);
    if (type === "string") return text;
    return type === "undefined" ? undefined : JSON.parse(text);
  }

  /** A list is the tests' own. They would see a change to it, and may have changed it once the call is over. */
  private list(items: Taped[], id: number): unknown[] {
    const change = (): boolean => !this.doubt();
    const list: List = this.lists.get(id) ?? {
      items: [],
      turn: 0,
      view: new Proxy([], {
        get: (_, key) => (list.turn === this.turn ? Reflect.get(list.items, key) : this.doubt()),
        has: (_, key) => key in list.items,
        ownKeys: () => this.doubt() ?? ["length"],
        getOwnPropertyDescriptor: () => this.doubt(),
        ...{ set: change, defineProperty: change, deleteProperty: change, preventExtensions: change },
      }),
    };
    this.lists.set(id, Object.assign(list, { items: items.map((item) => this.argument(item)), turn: this.turn }));
    return list.view;
  }

  private seen(value: unknown): unknown {
    if (typeof value === "string") return `"${value}`;
    return isObject(value) ? this.described(value) : value;
  }

  private described(value: object): string {
    if (!this.numbers.has(value)) this.numbers.set(value, this.objects.push(value) - 1);
    const items = types.isMap(value) || types.isSet(value) ? [...value.entries()].flat() : [];
    const isInstance = this.numbers.has(value.constructor) || typeof value === "function";
    if (items.some(isObject) || !(isInstance || types.isMap(value) || types.isSet(value))) this.doubt();
    const kind = isInstance ? this.numbers.get(value.constructor) : types.isMap(value);
    return JSON.stringify([this.numbers.get(value), kind, items.map((item) => `${typeof item} ${String(item)}`)]);
  }

  private doubt(): undefined {
    this.doubtful = true;
  }
}

/**
 * Whether `wrong` answers every call on the twin's tape as the twin does, with the same random numbers. If so, the tests
 * would do on it just what they did on the twin. False in any doubt.
 */
export function answersAlike(tape: Tape, twin: Solution, wrong: Solution, exports: PublicExport[]): boolean {
  const entries = tape.entries.map((text): Entry => JSON.parse(text));
  // The tape comes out of the sandbox. With a name such as `constructor`, it could make its text run here as code.
  const names = new Set(exports.flatMap(({ members = [] }) => members.map(({ name }) => name)));
  if (entries.some((entry) => entry.kind !== "draw" && entry.kind !== "new" && !names.has(entry.name))) return false;
  let stream = new RandomStream("");
  let steps: Uint16Array = new Uint16Array(0);
  let next = 0;
  let players: Player[] = [];
  /** The twin's draws in the current call, which the wrong solution gets too. */
  const draws: number[] = [];
  let led = 0;
  let followed = 0;

  function lead(): number {
    const entry = entries[steps[next]];
    const spied = entry?.kind === "draw";
    if (spied) next++;
    draws[led] = spied ? Number(entry.value[1]) : stream.next();
    return draws[led++];
  }

  const follow = (): number => draws[followed++] ?? 0.5;

  function playPart(): boolean {
    if (players.length === 0) players = [new Player(twin, exports, lead), new Player(wrong, exports, follow)];
    const [first, second] = players;
    for (next = 0; next < steps.length; ) {
      const entry = entries[steps[next++]];
      if (entry.kind === "draw" || !Object.is(first.answer(entry), second.answer(entry))) return false;
      if (led !== followed || first.doubtful || second.doubtful) return false;
      led = followed = 0;
    }
    return true;
  }

  try {
    context.body = playPart;
    return tape.parts.every((part) => {
      if ("luck" in part) stream = new RandomStream(part.luck);
      steps = "luck" in part ? new Uint16Array(0) : part.indexes;
      return (steps.length === 0 && players.length > 0) || runBody.runInContext(context, { timeout: PART_MS });
    });
  } catch {
    return false;
  }
}
