import { format } from "pretty-format";
import { shorten } from "../base/printable";
import type { SourceLocation } from "../base/source-file";
import type { Program } from "../compile/program";
import { studentFrame } from "./student-line";

const MAX_TEXT = 400;
/** What QuickJS says when one of the suite's frozen objects, which are proxies to it, refuses a change. */
const REFUSED_CHANGE = /^proxy: (defineProperty exception|cannot set property)/;

export interface Thrown {
  value: unknown;
  text: string;
  location?: SourceLocation;
  /** What was called, if that was not a function. */
  callee?: string;
}

/** Reads what the student's code threw. */
export function readThrown(value: unknown, program: Program): Thrown {
  try {
    if (!(value instanceof Error))
      return { value, text: shorten(format(value, { min: true, maxDepth: 2, maxWidth: 8 }), MAX_TEXT) };
    const original = String(value.message);
    const message = REFUSED_CHANGE.test(original) ? "cannot change a frozen object" : shorten(original, MAX_TEXT);
    const frame = studentFrame(String(value.stack), program);
    // QuickJS does not say what was not a function.
    const callee = message === "not a function" ? frame?.callee : undefined;
    const text = `${value.name}: ${callee ? `${callee} is ` : ""}${message}`;
    return { value, text, location: frame?.location, callee };
  } catch {
    return { value, text: "something that cannot be shown" };
  }
}
