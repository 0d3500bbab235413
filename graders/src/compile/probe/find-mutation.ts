import { printable } from "../../base/printable";
import type { CompiledModule } from "../program";
import type { Mutation, Probe, ProbedMember, Sample } from "./probe";

type Subject = Record<string, (...args: unknown[]) => unknown>;

/** The examples are the rubric's code, but they call the student's, so they are loaded in the sandbox. */
export const EXAMPLES_PATH = "/examples";

export function examplesModule({ examples }: Probe, exportName: string, entryPath: string): CompiledModule {
  const makers = examples.map((example) => `() => (${example})`);
  const code = `const { ${exportName} } = require("entry"); module.exports = { subject: ${exportName}, makers: [${makers}] };`;
  return { source: { path: EXAMPLES_PATH, text: "" }, code, awaits: false, imports: new Map([["entry", entryPath]]) };
}

/** Tries one member on each example. Returns the first call after which an observer answers differently. */
export function findMutation(
  probe: Probe,
  member: ProbedMember,
  makers: (() => Subject)[],
  theClass: Subject,
): Mutation | undefined {
  const { examples, observers } = probe;
  const observe = (subject: Subject): unknown[] => observers.map((name) => primitive(attempt(() => subject[name]())));
  for (const [index, example] of examples.entries()) {
    const [make, makeOther] = [makers[index], makers[(index + 1) % examples.length]];
    for (const samples of member.attempts) {
      // The other example comes first, in case the class keeps its state in static fields.
      const other = (samples.length > 0 ? attempt(makeOther) : undefined) as Subject;
      const subject = attempt(make) as Subject | undefined;
      if (!subject) break;
      const args = samples.map((sample) => realise(sample, subject, other));
      const watched = other ? [subject, other] : [subject];
      const before = watched.flatMap(observe);
      const owner = member.isStatic ? theClass : subject;
      attempt(() =>
        member.kind === "setter" ? Reflect.set(owner, member.name, args[0]) : owner[member.name](...args),
      );
      const after = watched.flatMap(observe);
      const changed = before.findIndex((_, at) => !Object.is(before[at], after[at]));
      if (changed < 0) continue;
      const observersFault = changeByObserver(probe, example, make);
      if (observersFault) return observersFault;
      const action =
        member.kind === "setter"
          ? `setting ${member.name} to ${show(args[0])}`
          : `${member.name}(${args.map(show).join(", ")})`;
      const message = `For ${example}, ${action} changed ${changed < observers.length ? "" : "its argument's "}${observers[changed % observers.length]}() from ${show(before[changed])} to ${show(after[changed])}.`;
      return { message: printable(message), location: member.location };
    }
  }
  return undefined;
}

/** Where merely looking changes the object, any member seems to. This finds the observer that really does. */
function changeByObserver({ observers, members }: Probe, example: string, make: () => Subject): Mutation | undefined {
  // An observer is tried on itself first, since a change that it makes would be laid on whichever came between.
  const pairs = observers.flatMap((actor) => observers.map((seen) => [actor, seen]));
  for (const [actor, seen] of pairs.toSorted(([a, b], [c, d]) => Number(c === d) - Number(a === b))) {
    const subject = attempt(make) as Subject;
    const look = (name: string): unknown => primitive(attempt(() => subject[name]()));
    const [before, , after] = [seen, actor, seen].map(look);
    if (Object.is(before, after)) continue;
    return {
      message: printable(`For ${example}, ${actor}() changed ${seen}() from ${show(before)} to ${show(after)}.`),
      location: members.find(({ name }) => name === actor)?.location,
      hint: "This method should only report. Look for = where you meant ===, or a field used as a working variable.",
    };
  }
  return undefined;
}

function realise(sample: Sample, subject: Subject, other: Subject): unknown {
  const inner = (part: Sample): unknown => realise(part, subject, other);
  if ("value" in sample) return sample.value;
  if ("example" in sample) return sample.example === "subject" ? subject : other;
  if ("observer" in sample) return attempt(() => other[sample.observer]());
  if ("items" in sample) return sample.items.map(inner);
  if ("fields" in sample) return Object.fromEntries(sample.fields.map(([name, part]) => [name, inner(part)]));
  return () => inner(sample.returns);
}

/** A method is free to refuse the arguments that are tried on it. */
function attempt(action: () => unknown): unknown {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** An observer may return a new but equal object each time. */
function primitive(value: unknown): unknown {
  return Object(value) === value ? attempt(() => JSON.stringify(value)) : value;
}

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  return Object(value) === value ? "…" : String(value);
}
