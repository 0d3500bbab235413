import { isNativeError } from "node:util/types";
import { format } from "pretty-format";
import { printable, shorten } from "../base/printable";
import type { Program } from "../compile/program";
import type { Sandbox } from "../sandbox/sandbox";
import type { Explanation, TestOutcome } from "./job";
import { studentFrame } from "./student-line";

const MAX_MESSAGE = 1500;
const MAX_PART = 400;
/** What QuickJS says when one of the suite's frozen objects, which are proxies to it, refuses a change. */
const REFUSED_CHANGE = /^proxy: (defineProperty exception|cannot set property)/;

/** Turns what a test threw into words. It may read the student's objects, so it can throw a `Stop`. */
export function explain(error: unknown, sandbox: Sandbox, program: Program): TestOutcome {
  const { lastThrow } = sandbox;
  let lacking = sandbox.services.lacking !== undefined;

  function describe(thrown: unknown): Explanation {
    const isStudents = lastThrow && Object.is(thrown, lastThrow.value);
    if (!isNativeError(thrown) || isStudents) {
      if (!isStudents && typeof thrown === "string" && thrown.startsWith("Exceeded timeout")) {
        return { message: "The test waited for a promise or a callback that never came." };
      }
      const { text, location } = readThrown(thrown);
      return { message: `${isStudents ? lastThrow.call : "The code"} threw ${text}`, location };
    }
    const parts = Reflect.get(thrown, "rollcall") as Explanation | undefined;
    if (parts) return fromParts(parts, thrown);
    if (thrown.message.startsWith("Property failed")) {
      const cause = "cause" in thrown ? describe(thrown.cause) : { message: "The property does not hold." };
      const example = /^Counterexample: \[(.*)\]$/m.exec(thrown.message)?.[1] ?? "";
      return cause.call ? cause : { ...cause, message: `With ${shorten(example, MAX_PART)}:\n${cause.message}` };
    }
    // `toThrow` and `rejects` catch the student's error themselves.
    const location = lastThrow && /\.toThrow/.test(thrown.message) ? readThrown(lastThrow.value).location : undefined;
    return { message: tidy(thrown.message), location };
  }

  function fromParts({ call, expected, received, bars, hint, location }: Explanation, thrown: Error): Explanation {
    const cause = "cause" in thrown && !isNativeError(thrown.cause) ? readThrown(thrown.cause) : undefined;
    const got = cause?.callee ? received?.replace("not a function", `${cause.callee} is not a function`) : received;
    const rows = bars?.map(
      ({ label, share, expected: wanted }) => `\n${label}: ${percent(share)}; expected ${percent(wanted)}`,
    );
    const verb = got?.startsWith("threw ") ? " " : ": received ";
    const summary = `${call ?? "The code"}${got ? verb + got : ""}${expected ? `; expected ${expected}.` : ""}`;
    const message = expected || rows ? summary + (rows?.join("") ?? "") : thrown.message.replace(`\nHint: ${hint}`, "");
    return {
      message,
      hint,
      call,
      expected,
      received: got,
      bars: bars?.map(cleanBar),
      location: location ?? cause?.location,
    };
  }

  function readThrown(thrown: unknown): { text: string; location?: Explanation["location"]; callee?: string } {
    try {
      if (!(thrown instanceof Error))
        return { text: shorten(format(thrown, { min: true, maxDepth: 2, maxWidth: 8 }), MAX_PART) };
      const original = String(thrown.message);
      const message = REFUSED_CHANGE.test(original) ? "cannot change a frozen object" : shorten(original, MAX_PART);
      const frame = studentFrame(String(thrown.stack), program);
      // QuickJS does not say what was not a function.
      const callee = message === "not a function" ? frame?.callee : undefined;
      const missing = /^'?(\w+)'? is not defined$/.exec(message)?.[1];
      if (missing && thrown instanceof ReferenceError && NODE_GLOBALS.has(missing)) lacking = true;
      return {
        text: `${thrown.name}: ${callee ? `${callee} is ` : ""}${message}`,
        location: frame?.location,
        callee,
      };
    } catch {
      return { text: "something that cannot be shown" };
    }
  }

  const { message, call, expected, received, ...rest } = describe(error);
  const output = sandbox.services.output.trimEnd() || undefined;
  const failure: Explanation = {
    message: clean(message, MAX_MESSAGE),
    hint: rest.hint,
    call: clean(call, MAX_PART),
    expected: clean(expected, MAX_PART),
    received: clean(received, MAX_PART),
    bars: rest.bars,
    location: rest.location,
    output: clean(output, MAX_MESSAGE),
  };
  return { failure, trouble: lacking ? "lacking" : undefined };
}

/** Node has these and the sandbox does not. The list is fixed, so that a score does not depend on the version of Node. */
const NODE_GLOBALS = new Set(
  (
    "fetch Request Response Headers FormData Blob File URLSearchParams AbortController AbortSignal Event EventTarget " +
    "CustomEvent MessageChannel BroadcastChannel DOMException WebAssembly Atomics ReadableStream WritableStream " +
    "TransformStream navigator WebSocket"
  ).split(" "),
);

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function clean(text: string | undefined, length: number): string | undefined {
  return text === undefined ? undefined : shorten(printable(String(text).slice(0, length + 1)), length);
}

function cleanBar({
  label,
  share,
  expected,
}: NonNullable<Explanation["bars"]>[number]): NonNullable<Explanation["bars"]>[number] {
  const fraction = (value: number): number => Math.min(1, Math.max(0, Math.round(value * 1e4) / 1e4 || 0));
  return { label: printable(shorten(String(label), 40)), share: fraction(share), expected: fraction(expected) };
}

/** Removes the names that compiling an import adds, as in `(0 , shapes_1.area)`, and blank lines. */
function tidy(message: string): string {
  return message
    .slice(0, MAX_MESSAGE * 2)
    .replace(/\(0 ?, \w+_\d+\.([\w$]+)\)/g, "$1")
    .replace(/^\w+_\d+\.(?=[\w$.]+ is not a)/, "")
    .replace(/\n\s*\n/g, "\n")
    .trim();
}
