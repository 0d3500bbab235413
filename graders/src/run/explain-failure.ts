import { isNativeError } from "node:util/types";
import { shorten } from "../base/printable";
import type { Program } from "../compile/program";
import { callText } from "../sandbox/call-trace";
import type { Sandbox } from "../sandbox/sandbox";
import { type Account, MISSING_EXPORT, MISSING_METHOD, otherError } from "./explain-hint";
import { subjectOf, withoutImportNames } from "./explain-subject";
import { readThrown } from "./explain-thrown";
import { expectedError, showValue, valuesOf } from "./explain-values";
import type { Explanation } from "./job";
import { actionLine } from "./student-line";
import { PropertyFailure } from "./watch-properties";
import type { Assertion, Scene, Witness } from "./witness";

interface Context {
  sandbox: Sandbox;
  program: Program;
  witness: Witness;
}

const MAX_TEXT = 3000;

/** Says what went wrong, from whatever a test threw. An account without a `message` is told by its parts. */
export function accountOf(error: unknown, context: Context): Account {
  const { sandbox, witness } = context;
  const scene = witness.sceneOf(error);
  const isStudents = sandbox.lastThrow && Object.is(error, sandbox.lastThrow.value);
  if (!isStudents && typeof error === "string" && error.startsWith("Exceeded timeout"))
    return { message: "The test waited for a promise or a callback that never came." };
  if (!isNativeError(error) || isStudents) return ofThrow(error, scene, context);
  if (error instanceof PropertyFailure) {
    const account = accountOf(error.cause, context);
    return account.call ? account : { ...account, message: `With ${shorten(error.example, 400)}:\n${account.message}` };
  }
  if (Reflect.get(error, "rollcall")) return ofParts(error, scene, context);
  if (scene.assertion) return ofAssertion(error, scene, scene.assertion, context);
  return ofOtherError(error, scene, context);
}

function ofThrow(value: unknown, { actions }: Scene, { sandbox: { lastThrow }, program }: Context): Account {
  const thrown = readThrown(value, program);
  const action =
    actions.findLast(({ threw, result }) => threw && Object.is(result, value)) ??
    // A rejected promise is known only by being the last one made.
    (Object.is(lastThrow?.value, value) ? undefined : actions.findLast(({ result }) => result instanceof Promise));
  const call = action ? callText(action) : Object.is(lastThrow?.value, value) ? lastThrow?.call : undefined;
  const message = `${call ?? "The code"} threw ${thrown.text}`;
  const location = thrown.location ?? actionLine(action, program);
  const hint = !thrown.location && thrown.text.endsWith("not a function") ? MISSING_METHOD : undefined;
  if (!action) return { message, location, thrown, hint };
  return { message, call, expected: "no error", received: `threw ${thrown.text}`, location, action, thrown, hint };
}

/** From the helper `fail`. Its `cause`, if any, is what the student's code threw. */
function ofParts(error: Error, { actions, fixedHint }: Scene, { program }: Context): Account {
  const parts = Reflect.get(error, "rollcall") as Explanation & Pick<Account, "values">;
  const { expected, bars, hint, values } = parts;
  const thrown = "cause" in error && !isNativeError(error.cause) ? readThrown(error.cause, program) : undefined;
  const received = thrown?.callee
    ? parts.received?.replace("not a function", `${thrown.callee} is not a function`)
    : parts.received;
  const message = expected || bars ? undefined : error.message.replace(`\nHint: ${hint}`, "");
  const action = actions.findLast(({ kind }) => kind !== "read");
  const call = parts.call ?? (action && (expected || bars) ? callText(action) : undefined);
  const location = parts.location ?? thrown?.location;
  return { message, call, expected, received, bars, hint, fixedHint, location, action, values, thrown };
}

function ofAssertion(error: Error, scene: Scene, assertion: Assertion, context: Context): Account {
  const { program, witness } = context;
  const { matcher, modifiers, args, settled } = assertion;
  const { call, action } = subjectOf(scene, assertion, `${error.stack}`, witness.suite) ?? {};
  const known = { call, action, fixedHint: scene.fixedHint, location: actionLine(action, program) };
  const inJestsWords = [call, tidy(error.message)].filter(Boolean).join("\n");
  const wantsError = matcher === "toThrow" || modifiers.includes("rejects");
  const expected = matcher === "toThrow" ? expectedError(assertion) : wantsError ? "an error" : "no error";
  const rejected = settled?.status === "rejected";

  if (rejected ? matcher === "toThrow" || !wantsError : matcher === "toThrow" && action?.threw) {
    const thrown = readThrown(rejected ? settled.reason : action?.result, program);
    const isRefused = !wantsError || modifiers.includes("not");
    const isSlip = /^(Type|Reference)Error/.test(thrown.text);
    return {
      ...known,
      message: call ? undefined : inJestsWords,
      expected,
      received: `threw ${thrown.text}`,
      location: thrown.location ?? known.location,
      values: { expected: args[0] },
      thrown,
      fixedHint: isRefused && !isSlip ? scene.fixedHint : undefined,
      hint: isRefused ? undefined : otherError(args[0]),
    };
  }
  if (wantsError && !rejected) {
    // The test's own code may have thrown, as it does in calling a method that is not there.
    const threwNothing = settled !== undefined || error.message.includes("did not throw");
    if (call && threwNothing) return { ...known, expected, received: "no error", values: { expected: args[0] } };
    return missingMethod(error.message, scene) ?? { message: tidy(error.message), fixedHint: scene.fixedHint };
  }
  const received = settled ? (rejected ? settled.reason : settled.value) : assertion.actual;
  const values = { expected: args[0], received };
  const words = call ? valuesOf(scene, assertion, received) : undefined;
  return { ...known, ...words, message: words ? undefined : inJestsWords, values };
}

/** The test's own code threw, most often over something that the student's code gave it. */
function ofOtherError(error: Error, scene: Scene, { program }: Context): Account {
  const message = tidy(error.message);
  const action = scene.actions.findLast(({ number, threw }) => number > scene.since && !threw);
  const missing = missingMethod(message, scene);
  if (missing || !action)
    return missing ?? { message, fixedHint: error.name === "TypeError" ? undefined : scene.fixedHint };
  const call = callText(action);
  const gave =
    Object(action.result) === action.result
      ? ""
      : ` ${action.kind === "read" ? "is" : "returned"} ${showValue(action.result)}`;
  const known = { call, action, location: actionLine(action, program), values: { received: action.result } };
  if (error.name === "TypeError")
    return { ...known, message: `${call}${gave}, which the test could not use:\n${message}` };
  return { ...known, message: `After ${call}${gave}:\n${message}`, fixedHint: scene.fixedHint };
}

function missingMethod(message: string, { actions }: Scene): Account | undefined {
  const name = /([\w$]+|\])\)? is not a (?:function|constructor)/.exec(message)?.[1];
  const action = actions.findLast((read) => read.kind === "read" && (read.name === name || name === "]"));
  if (!action) return undefined;
  const text = `TypeError: ${action.name} is not a function`;
  const call = `${callText(action)}()`;
  const thrown = { value: new TypeError(`${action.name} is not a function`), text };
  const hint = action.story?.start ? MISSING_METHOD : MISSING_EXPORT;
  const parts = { call, expected: "no error", received: `threw ${text}` };
  return { ...parts, message: `${call} threw ${text}`, hint, action, thrown };
}

function tidy(message: string): string {
  const text = message.slice(0, MAX_TEXT).replace(/\n\s*\n/g, "\n");
  return text.replace(/^.*(?= is not a)/, withoutImportNames).trim();
}
