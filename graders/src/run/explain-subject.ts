import type { CompiledSuite } from "../compile/suite";
import { type Action, callText } from "../sandbox/call-trace";
import { showValue } from "./explain-values";
import type { Assertion, Scene } from "./witness";

/** What a failed assertion was about. */
export interface Subject {
  call: string;
  action?: Action;
}

const MAX_SOURCE = 100;

/**
 * Finds the call behind `expect(actual)`. Small numbers and booleans are often equal by chance, so an action counts only
 * if the test's own code names it too.
 */
export function subjectOf(
  scene: Scene,
  assertion: Assertion,
  stack: string,
  suite: CompiledSuite,
): Subject | undefined {
  const { actual, at, matcher } = assertion;
  const direct = (action: Action | undefined): Subject | undefined => action && { call: callText(action), action };
  if (matcher === "toThrow" && typeof actual === "function") {
    const made = scene.actions.filter(({ number, kind }) => number > at && kind !== "read");
    return direct(made.findLast(({ threw }) => threw) ?? made.at(-1));
  }

  const actions = scene.actions.filter(({ number, threw }) => number <= at && !threw);
  const source = sourceOf(stack, suite);
  const isAwaited = (action: Action): boolean => action.result instanceof Promise && /^(= )?await /.test(source ?? "");
  const equal = actions.filter((action) => Object.is(action.result, actual) || isAwaited(action));
  const fresh = ({ number }: Action): boolean => number > scene.since;
  // A helper's parameter, or a member chosen by a variable, names nothing.
  const isVague = source === undefined || /^[\w$]+$|^[\w$.]+\[[^\]]+\](\(.*\))?$/.test(source);
  const named = isVague ? equal.filter(fresh) : equal.filter((action) => endsWith(source, action));
  const isLatest = (action: Action): boolean => action.number === at && fresh(action);
  const inVariable = isVague || source.startsWith(VARIABLE);
  const isClear = !inVariable || new Set(named.map(callText)).size === 1 || (isVague && named.some(isLatest));
  const found = isClear && direct(named.at(-1));
  if (found) return found;
  if (Object(actual) === actual && equal.length > 0) return direct(equal.at(-1));

  const user = actions.findLast((action) => Object(actual) === actual && action.args.includes(actual));
  if (user && (inVariable || typeof actual === "function"))
    return { call: callText(user) + (typeof actual === "function" ? "" : ", and then its argument"), action: user };

  const code = source?.replace(VARIABLE, "") ?? "the value";
  const calls = actions.filter(({ kind }) => kind !== "read");
  const mentioned = calls.filter(({ name }) => code.includes(`${name}(`));
  const action = calls.findLast(({ label }) => code === label) ?? mentioned.findLast(fresh) ?? calls.findLast(fresh);
  if (action?.label === code && Object.is(action.result, actual)) return direct(action);
  const shown = code.length > MAX_SOURCE ? "the value" : code;
  if (!action || action.kind === "new") return actions.length > 0 && source ? { call: shown } : undefined;
  const result = Object(action.result) === action.result || action.result === undefined ? "" : showValue(action.result);
  if (!result && shown.includes(callText(action))) return { call: shown, action };
  return { call: `${shown}, after ${callText(action)}${result && ` returned ${result}`}`, action };
}

/** Marks code that was looked up from a variable's declaration, and so may have run long before. */
const VARIABLE = "= ";

function endsWith(source: string, { kind, name, on }: Action): boolean {
  // The test may know a function that is no method by any name.
  if (kind === "call" && on === undefined && /^[\w$]+\([^()]*\)(\(.*\))?$/.test(source)) return true;
  const word = name.replace(/\W/g, "\\$&");
  if (kind === "read") return new RegExp(`(?<![\\w$])${word}\\]?$`).test(source);
  // `map(...)` in `items().map(...)` is the last call, whatever `items()` returned.
  let depth = 0;
  const outline = source.replace(/"(\\.|[^"])*"|'(\\.|[^'])*'|./g, (text) => {
    const isOuter = text === "(" ? depth++ === 0 : text === ")" ? --depth === 0 : depth === 0;
    return isOuter ? text : "";
  });
  return new RegExp(`(?<![\\w$])(${word}|default)(\\?\\.)?\\(\\)$`).test(outline);
}

/** The code between the brackets of the `expect` that the stack points at. */
function sourceOf(stack: string, { modules }: CompiledSuite): string | undefined {
  for (const [, path, line, column] of stack.matchAll(/^\s+at (?:.*?\()?(?:async )?(.+):(\d+):(\d+)\)?$/gm)) {
    const lines = modules.get(path)?.code.split("\n", Number(line));
    if (!lines) continue;
    lines.push(`${lines.pop()?.slice(0, Number(column) - 1)}`);
    const before = withoutImportNames(lines.slice(-60).join("\n"));
    const rest = before.slice(before.lastIndexOf("expect("));
    const code = /^expect\((.*)\)\s*(\.\s*(not|resolves|rejects)\s*)*\.\s*$/s.exec(rest)?.[1].replace(/\s+/g, " ");
    if (code === undefined || !/^\w+$/.test(code)) return code;
    const declared = [
      ...before.matchAll(new RegExp(`\\bconst ${code} = ([^;\\n]+);|[(,] ?${code}[,)].*\\{$`, "gm")),
    ].at(-1);
    return declared?.[1] ? declared[1].replace(/^(await )?/, `${VARIABLE}$1`) : code;
  }
  return undefined;
}

/** Removes the names that compiling an import adds, as in `(0, shapes_1.area)`. */
export function withoutImportNames(code: string): string {
  return code.replace(/\(0 ?, \w+_\d+\.([\w$]+)\)/g, "$1").replace(/\b[A-Za-z]\w*_\d+\.(?=[A-Za-z_$])/g, "");
}
