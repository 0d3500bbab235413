import { isProxy } from "node:util/types";
import { callLabel } from "./call-label";

/** One thing that the suite did with the student's code, and what came of it. */
export interface Action {
  kind: "new" | "call" | "read";
  name: string;
  /** Such as `push(1)`. */
  label: string;
  /** The function that was called. */
  callee?: object;
  on?: unknown;
  args: unknown[];
  /** The story of `on` up to this action. */
  story?: Story;
  /** What it returned, or what it threw. */
  result?: unknown;
  threw: boolean;
  /** Actions are numbered in the order in which they ended. */
  number: number;
}

/** Where an object came from, and the last calls that may have changed it. */
interface Story {
  start: string;
  source?: Action;
  changes: readonly { label: string; times: number }[];
  /** The last call on the object, if that only looked at it. */
  lastLook?: string;
  /** What the first look since the last change saw, such as `getValue() gave "C"`. */
  seen?: string;
}

/** For a default export that has no name of its own. */
const NAMELESS = "yourFunction";
const KEPT_ACTIONS = 100;
/** An object's story takes more memory than its view, and a test may make a million objects. */
const KEPT_STORIES = 20_000;
const KEPT_CHANGES = 6;
const MAX_START = 160;
/** By convention these change nothing, so an earlier call of one is left out of a story. */
const LOOKS = /^((get|is|has|to|as|num|can)([A-Z].*)?|equals|hashCode|compareTo|size|length|peek|contains|includes)$/;

/** The latest actions of a check, from which a failure is explained. */
export class CallTrace {
  actions: Action[] = [];
  count = 0;
  /** Set while a matcher or an explanation reads the student's objects. */
  paused = false;
  private readonly stories = new WeakMap<object, Story>();
  private readonly storied: object[] = [];
  /** The key under which the suite found each of the student's functions. Their own `name` is the student's to choose. */
  private readonly names = new WeakMap<object, string>();

  /** What is read from a module's exports goes by its own name, and a module that is a function by the suite's for it. */
  addModule(exports: unknown, variable: () => string | undefined): void {
    if (typeof exports === "function")
      this.names.set(exports, /^(?!.*_\d+$)[\w$]+$/.exec(variable() ?? "")?.[0] ?? ownName(exports));
    else if (Object(exports) === exports) this.stories.set(exports as object, { start: "", changes: [] });
  }

  read(on: object, key: string | symbol, result: unknown, threw = false): void {
    if (typeof result === "function") {
      if (key === "default" && !this.names.has(result)) this.names.set(result, ownName(result));
      else if (key !== "constructor" && key !== "default") this.names.set(result, String(key));
      return;
    }
    const story = this.storyOf(on);
    if (!story || this.paused || typeof key === "symbol" || key === "__esModule" || key === "then") return;
    this.record({ kind: "read", name: key, label: key, on, args: [], story, result, threw, number: 0 });
  }

  /** Records a call or a `new`, which `run` carries out under the label that it is given. */
  invoke(kind: "new" | "call", callee: object, on: unknown, args: unknown[], run: (label: string) => unknown): unknown {
    const name = this.names.get(callee) ?? "a function";
    const wordsFor = (value: object): string | undefined => (value === on ? "itself" : this.wordsFor(value));
    const label = (kind === "new" ? "new " : "") + callLabel(name, args, wordsFor);
    // Iterating over a result says nothing more about it.
    const iterates = name.startsWith("Symbol(") || (name === "next" && this.isIterator(on));
    if (this.paused || iterates) return run(label);
    const story = kind === "new" ? undefined : this.storyOf(on);
    const action: Action = { kind, name, label, callee, on, args, story, threw: false, number: 0 };
    try {
      action.result = run(label);
      return action.result;
    } catch (thrown) {
      Object.assign(action, { result: thrown, threw: true });
      throw thrown;
    } finally {
      this.record(action);
      if (LOOKS.test(name)) this.retell(on, (story) => afterLook(story, action));
      else this.changed(on, label);
    }
  }

  /** Adds to the story of `on`. */
  changed(on: unknown, label: string, times = 1): void {
    this.retell(on, ({ start, source, changes }) => {
      const last = changes.at(-1);
      if (last?.label === label)
        return { start, source, changes: changes.with(-1, { label, times: last.times + times }) };
      const kept = changes.length < KEPT_CHANGES ? changes : [{ label: "…", times: 1 }, ...changes.slice(2)];
      return { start, source, changes: [...kept, { label, times }] };
    });
  }

  private isIterator(value: unknown): boolean {
    const name = this.storyOf(value)?.source?.name;
    return name === undefined || ["keys", "values", "entries"].includes(name);
  }

  private retell(on: unknown, change: (story: Story) => Story): void {
    const story = this.stories.get(on as object);
    if (story?.source && !this.paused) this.stories.set(on as object, change(story));
  }

  private record(action: Action): void {
    action.number = ++this.count;
    if (this.actions.push(action) > 2 * KEPT_ACTIONS) this.actions = this.actions.slice(-KEPT_ACTIONS);
    const { result } = action;
    if (typeof result === "function" && !this.names.has(result)) this.names.set(result, callText(action));
    if (action.threw || typeof result !== "object" || result === null || this.stories.has(result)) return;
    const text = callText(action);
    // Without its own story, an action does not keep a long chain of objects alive.
    const source = {
      ...action,
      on: undefined,
      story: undefined,
      callee: action.callee ?? action.story?.source?.callee,
    };
    this.stories.set(result, {
      start: action.story && text.length > MAX_START ? `…${action.label}` : text,
      source,
      changes: [],
    });
    if (this.storied.push(result) > 2 * KEPT_STORIES)
      for (const old of this.storied.splice(0, KEPT_STORIES)) this.stories.delete(old);
  }

  private storyOf(value: unknown): Story | undefined {
    const name = typeof value === "function" && this.names.get(value);
    return name ? { start: name, changes: [] } : this.stories.get(value as object);
  }

  private wordsFor(value: object): string | undefined {
    const story = this.storyOf(value);
    return story?.changes.length ? `${story.start} after ${changesText(story, true)}` : story?.start;
  }
}

/** Such as `new Stack().size()`, or `new Stack(), then push(1) 3 times, size()`. */
export function callText({ label, story, args }: Action): string {
  if (!story?.start) return label;
  if (/^\d+$/.test(label)) return `${story.start}[${label}]`;
  const again = story.lastLook === label ? ", called again" : "";
  if (story.changes.length === 0) return `${story.start}.${label}${again}`;
  // When two objects are compared, the reader needs to know the state of each.
  const compares = args.some((value) => typeof value === "object" && isProxy(value));
  return `${story.start}, then ${changesText(story, compares)}, ${label}${again}`;
}

function ownName({ name }: { name?: unknown }): string {
  return typeof name === "string" && /^[\w$]{1,40}$/.test(name) ? name.replace(/^default_\d+$/, NAMELESS) : NAMELESS;
}

function afterLook(story: Story, look: Action): Story {
  const { start, source, changes, seen = sight(story, look) } = story;
  return { start, source, changes, lastLook: look.label, seen };
}

function sight({ changes }: Story, { label, args, result, threw }: Action): string | undefined {
  if (changes.length === 0 || args.length > 0 || threw || Object(result) === result) return undefined;
  return `${label} gave ${callLabel("", [result], () => undefined).slice(1, -1)}`;
}

function changesText({ changes, seen }: Story, withSight: boolean): string {
  const text = changes.map(({ label, times }) => (times > 1 ? `${label} ${times} times` : label)).join(", ");
  return withSight && seen ? `${text} [${seen}]` : text;
}
