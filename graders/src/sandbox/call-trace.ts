import { callLabel } from "./call-label";

/** One thing that the suite did with the student's code, and what came of it. */
export interface Step {
  kind: "new" | "call" | "read";
  name: string;
  /** Such as `push(1)`. */
  label: string;
  /** The function that was called. */
  callee?: object;
  on?: unknown;
  args: unknown[];
  /** The story of `on` up to this step. */
  story?: Story;
  /** What it returned, or what it threw. */
  result?: unknown;
  threw: boolean;
  /** Steps are numbered in the order in which they ended. */
  number: number;
}

/** Where an object came from, and the last calls that may have changed it. */
interface Story {
  start: string;
  source?: Step;
  changes: readonly { label: string; times: number }[];
  /** The last call on the object, if that only looked at it. */
  lastLook?: string;
}

const KEPT_STEPS = 100;
const KEPT_CHANGES = 6;
const MAX_START = 160;
/** By convention these change nothing, so an earlier call of one is left out of a story. */
const LOOKS = /^((get|is|has|to|as|num|can)([A-Z].*)?|equals|hashCode|compareTo|size|length|peek|contains|includes)$/;

/** The latest steps of a check, from which a failure is explained. */
export class CallTrace {
  steps: Step[] = [];
  count = 0;
  /** Set while a matcher or an explanation reads the student's objects. */
  paused = false;
  private readonly stories = new WeakMap<object, Story>();
  /** The key under which the suite found each of the student's functions. Their own `name` is the student's to choose. */
  private readonly names = new WeakMap<object, string>();

  /** What is read from a module's exports goes by its own name. */
  addModule(exports: unknown): void {
    if (Object(exports) === exports) this.stories.set(exports as object, { start: "", changes: [] });
  }

  read(on: object, key: string | symbol, result: unknown): void {
    if (typeof result === "function") {
      if (key === "default" && !this.names.has(result)) this.names.set(result, ownName(result));
      else if (key !== "constructor" && key !== "default") this.names.set(result, String(key));
      return;
    }
    const story = this.storyOf(on);
    if (!story || this.paused || typeof key === "symbol" || key === "__esModule" || key === "then") return;
    this.record({ kind: "read", name: key, label: key, on, args: [], story, result, threw: false, number: 0 });
  }

  /** Records a call or a `new`, which `run` carries out under the label that it is given. */
  invoke(kind: "new" | "call", callee: object, on: unknown, args: unknown[], run: (label: string) => unknown): unknown {
    const name = this.names.get(callee) ?? "a function";
    const label = (kind === "new" ? "new " : "") + callLabel(name, args, this.wordsFor);
    // Iterating over a result says nothing more about it.
    const iterates = name.startsWith("Symbol(") || (name === "next" && this.isIterator(on));
    if (this.paused || iterates) return run(label);
    const story = kind === "new" ? undefined : this.storyOf(on);
    const step: Step = { kind, name, label, callee, on, args, story, threw: false, number: 0 };
    try {
      step.result = run(label);
      return step.result;
    } catch (thrown) {
      Object.assign(step, { result: thrown, threw: true });
      throw thrown;
    } finally {
      this.record(step);
      if (LOOKS.test(name)) this.retell(on, (story) => ({ ...story, lastLook: label }));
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

  private record(step: Step): void {
    step.number = ++this.count;
    if (this.steps.push(step) > 2 * KEPT_STEPS) this.steps = this.steps.slice(-KEPT_STEPS);
    const { result } = step;
    if (step.threw || typeof result !== "object" || result === null || this.stories.has(result)) return;
    const text = callText(step);
    // Without its own story, a step does not keep a long chain of objects alive.
    const source = { ...step, on: undefined, story: undefined, callee: step.callee ?? step.story?.source?.callee };
    this.stories.set(result, { start: text.length > MAX_START ? `…${step.label}` : text, source, changes: [] });
  }

  private storyOf(value: unknown): Story | undefined {
    const name = typeof value === "function" && this.names.get(value);
    return name ? { start: name, changes: [] } : this.stories.get(value as object);
  }

  private readonly wordsFor = (value: object): string | undefined => {
    const story = this.storyOf(value);
    return story?.changes.length ? `${story.start} after ${changesText(story)}` : story?.start;
  };
}

/** Such as `new Stack().size()`, or `new Stack(), then push(1) 3 times, size()`. */
export function callText({ label, story }: Step): string {
  if (!story?.start) return label;
  if (/^\d+$/.test(label)) return `${story.start}[${label}]`;
  const again = story.lastLook === label ? ", called again" : "";
  if (story.changes.length === 0) return `${story.start}.${label}${again}`;
  return `${story.start}, then ${changesText(story)}, ${label}${again}`;
}

function ownName({ name }: { name: unknown }): string {
  return typeof name === "string" && /^[\w$]{1,40}$/.test(name) ? name.replace(/^default_\d+$/, "default") : "default";
}

function changesText({ changes }: Story): string {
  return changes.map(({ label, times }) => (times > 1 ? `${label} ${times} times` : label)).join(", ");
}
