import type { Program } from "../compile/program";
import type { CompiledSuite } from "../compile/suite";
import type { Sandbox } from "../sandbox/sandbox";
import { extensibleBuiltIns } from "../sandbox/wire/captured";

/** The language or Jest reads these by itself, whatever the suite's code says. */
const RESERVED = /^(then|toJSON|asymmetricMatch|get|set|value|writable|enumerable|configurable|rollcall.*)$/;
const OWNER = String.raw`((Object|Function|Array|Map|Set|Date|RegExp|Promise|Number|String|Boolean|Math)(\.prototype)?|global(This)?)`;
/** Code that looks as if it adds to a built-in. It may do so only once it is called. */
const ADDS = new RegExp(
  String.raw`\b${OWNER}(\.[\w$]+|\[.{1,40}\]) *(\?\?|\|\|)?=[^=]|(defineProperty|defineProperties|assign)\(\s*${OWNER}\s*,`,
);
const LOOKS_PER_CHECK = 10;

let pristine: string[] | undefined;

/**
 * Lets a suite use what the student's code has added to a built-in or to `globalThis`. None of this thread's own members
 * is replaced, an addition must be named in the suite, and it reads as `undefined` to any code but the suite's.
 */
export class Additions {
  private readonly shown: [owner: object, name: string][] = [];
  private readonly globalsBefore = new Set(Object.keys(globalThis));
  private seen: string[];
  private taken: string[] = [];
  private looks = 0;

  /** Make it before the student's code is loaded. */
  constructor(
    private readonly sandbox: Sandbox,
    private readonly suite: CompiledSuite,
  ) {
    pristine ??= this.members();
    this.seen = pristine;
  }

  /** `taken` are the globals that the suite is about to be given. */
  show(program: Program, taken: string[]): void {
    this.taken = taken;
    this.look();
    if (![...program.values()].some(({ source }) => ADDS.test(source.text))) return;
    this.sandbox.afterCall = () => {
      if (this.looks++ < LOOKS_PER_CHECK) this.look();
    };
  }

  beginCheck(): void {
    this.looks = 0;
  }

  /** Also drops the globals that a suite in sloppy mode has made, so that none reaches the next submission. */
  release(): void {
    for (const [owner, name] of this.shown) Reflect.deleteProperty(owner, name);
    for (const name of Object.keys(globalThis))
      if (!this.globalsBefore.has(name) && !name.startsWith("_")) Reflect.deleteProperty(globalThis, name);
  }

  private members(): string[] {
    return this.sandbox.request(this.sandbox.meter.call, "members")[1] as string[];
  }

  private look(): void {
    const members = this.members();
    for (const [index, owner] of extensibleBuiltIns.entries()) {
      if (members[index] === this.seen[index]) continue;
      const known = new Set(this.seen[index].split(" "));
      for (const name of members[index].split(" "))
        if (!known.has(name) && this.mayShow(owner, name)) this.define(index, name);
    }
    this.seen = members;
  }

  private mayShow(owner: object, name: string): boolean {
    if (name in owner || RESERVED.test(name) || !/^[a-z_$][\w$]*$/i.test(name)) return false;
    const word = name.replaceAll("$", "\\$");
    const says = (pattern: string): boolean =>
      [...this.suite.modules.values()].some(({ code }) => new RegExp(pattern).test(code));
    // A suite that asks whether a global exists, to choose what to assert, must not be steered.
    if (owner === globalThis)
      return !this.taken.includes(name) && says(`\\b${word}(?![\\w$])`) && !says(`typeof ${word} [!=]=`);
    // Every object would have it, the suite's own options among them.
    return owner === Object.prototype ? says(`\\.${word}\\(`) : says(`[."'\`]${word}(?![\\w$])`);
  }

  private define(index: number, name: string): void {
    const { sandbox, suite } = this;
    function get(this: unknown): unknown {
      if (!suite.modules.has(callerOf(get))) return undefined;
      return sandbox.codec.decode(
        sandbox.request(name, "added", index, JSON.stringify(name), sandbox.codec.encode(this))[1],
      );
    }
    function set(this: object, value: unknown): void {
      Reflect.defineProperty(Object(this), name, { value, writable: true, enumerable: true, configurable: true });
    }
    if (Reflect.defineProperty(extensibleBuiltIns[index], name, { get, set, configurable: true }))
      this.shown.push([extensibleBuiltIns[index], name]);
  }
}

function callerOf(callee: () => unknown): string {
  const { prepareStackTrace } = Error;
  const holder: { stack?: string } = {};
  Error.prepareStackTrace = (_error, [frame]) => frame?.getFileName() ?? "";
  Error.captureStackTrace(holder, callee);
  const { stack = "" } = holder;
  Error.prepareStackTrace = prepareStackTrace;
  return stack;
}
