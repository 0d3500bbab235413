import type { Action } from "../sandbox/call-trace";
import type { Explanation } from "./job";
import type { Witness } from "./witness";

/** A failure in words, and the values behind the words. */
export interface Account extends Explanation {
  /** The call that the failure is about. */
  action?: Action;
  values?: { expected?: unknown; received?: unknown };
  /** What the student's code threw, and how that reads. */
  thrown?: { value: unknown; text: string };
  /** The test's own `hint()`, where the test failed in the way that its author foresaw. */
  fixedHint?: string;
  looksAlike?: boolean;
}

const STUB = 'Replace each "not written yet" line with your own code, starting with the constructor.';
const LOOK_ALIKE =
  "A character only looks right, or cannot be seen. Delete that text and type it again, without pasting.";
export const MISSING_METHOD =
  "A method is missing. Check its spelling, that it is neither static nor a getter, and that no field has its name.";
export const MISSING_EXPORT = "Your file does not export this. Check its spelling, and that it starts with export.";
const UNKNOWN_NAME =
  "Your code uses a name that does not exist there. Check its spelling, where it is declared too, and whether this. or the class's name must go in front.";

/** For an error other than the one wanted. Only a built-in class is named: a message may give a hidden check away. */
export function otherError(wanted: unknown): string {
  const name = [RangeError, TypeError, SyntaxError].find((kind) => kind === wanted)?.name;
  return name
    ? `Something was thrown, but not a ${name}. Make your check first, and then throw new ${name}(...).`
    : "Something was thrown, but not the error that was asked for. Check its class and its message.";
}

/** Each is a fixed string, because students see the hints of hidden checks. The most certain comes first. */
export function hintFor(account: Account, witness: Witness): string | undefined {
  const { action, values, thrown, bars } = account;
  if (thrown?.text.includes("not written yet")) return STUB;
  if (account.looksAlike) return LOOK_ALIKE;
  if (/^ReferenceError: .* is not defined$/.test(thrown?.text ?? "")) return UNKNOWN_NAME;
  const isNew = action?.kind === "new";
  const source = isNew ? action : action?.story?.source;
  const mistake = {
    test: witness.test,
    method: isNew ? "constructor" : action?.name,
    args: action?.args ?? [],
    on: isNew ? undefined : action?.on,
    made: source?.kind === "new" ? source.args : [],
    ...values,
    thrown: thrown?.value,
    bars,
  };
  for (const recognise of witness.hints.recognisers) {
    try {
      const hint = recognise(mistake);
      if (typeof hint === "string") return hint || undefined;
    } catch {
      // It asked the student's code something, which threw. So the mistake is not one that it knows.
      return undefined;
    }
  }
  return account.hint ?? account.fixedHint;
}
