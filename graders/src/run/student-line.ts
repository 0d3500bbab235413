import { LEAST_UPPER_BOUND, originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { locateLine } from "../base/locate-line";
import type { SourceLocation } from "../base/source-file";
import type { Program } from "../compile/program";
import type { Action } from "../sandbox/call-trace";

const MAX_FRAMES = 30;
const MAX_CODE = 500;

export interface Frame {
  location: SourceLocation;
  /** What is being called there, if that is clear. */
  callee?: string;
}

/** The innermost place in the student's own files that an engine stack trace names. */
export function studentFrame(stack: string, program: Program): Frame | undefined {
  const frames = stack.split("\n", MAX_FRAMES);
  for (const [depth, frame] of frames.entries()) {
    // An error of the student's own class is made in that class's constructor, but it is the `throw` that matters.
    if (depth < frames.length - 2 && /^\s*at \w*(Error|Exception) \(/.test(frame)) continue;
    const [, place = "", line, column] = /^\s*at (.*):(\d+):(\d+)\)?$/.exec(frame.slice(0, 1000)) ?? [];
    const path = [...program.keys()].find((candidate) => place === candidate || place.endsWith(`(${candidate}`));
    const module = path === undefined ? undefined : program.get(path);
    if (!module?.map || Number(line) < 1) continue;
    const map = new TraceMap(module.map);
    const position = { line: Number(line), column: Math.max(0, Number(column) - 1) };
    const original =
      originalPositionFor(map, position).line ??
      originalPositionFor(map, { ...position, bias: LEAST_UPPER_BOUND }).line;
    if (original === null) continue;
    const code = module.code.split("\n", position.line)[position.line - 1] ?? "";
    return { location: locateLine(module.source, original), callee: calleeAt(code, position.column) };
  }
  return undefined;
}

/** Where the student wrote the method that an action called, or the constant that it read. */
export function actionLine(action: Action | undefined, program: Program): SourceLocation | undefined {
  if (action?.kind === "read" && typeof action.on === "function") {
    const declares = new RegExp(`^[^/*]*\\bstatic\\b[\\w ]* ${action.name.replace(/\W/g, "\\$&")}\\b`);
    for (const { source } of program.values()) {
      const line = source.text.split("\n").findIndex((text) => declares.test(text.slice(0, MAX_CODE)));
      if (line >= 0) return locateLine(source, line + 1);
    }
  }
  const own = functionLine(action?.kind === "read" ? getterOf(action) : action?.callee, program);
  // A field has no line, nor has a built-in method such as a Map's `get`. The method that made the object has.
  const { source, changes = [] } = action?.story ?? {};
  return own ?? (changes.length === 0 ? functionLine(source?.callee, program) : undefined);
}

function getterOf({ on, name }: Action): object | undefined {
  try {
    for (let owner = on, depth = 0; owner && depth < MAX_FRAMES; owner = Object.getPrototypeOf(owner), depth++) {
      const descriptor = Object.getOwnPropertyDescriptor(owner, name);
      if (descriptor) return descriptor.get;
    }
  } catch {
    // A proxy of the student's may refuse to be looked at.
  }
  return undefined;
}

function functionLine(callee: object | undefined, program: Program): SourceLocation | undefined {
  try {
    const place = ["fileName", "lineNumber", "columnNumber"].map((key) => callee && Reflect.get(callee, key));
    if (place.some((part) => Object(part) === part)) return undefined;
    return studentFrame(`at ${place.join(":")}`, program)?.location;
  } catch {
    return undefined;
  }
}

/** The engine's column is at a call's bracket, except for a call that is returned at once: that is the line's first. */
function calleeAt(code: string, column: number): string | undefined {
  const calls = [
    ...code
      .slice(0, MAX_CODE)
      .replace(/\(0, (\w+_\d+\.\w+)\)/g, "    $1 ")
      .matchAll(/(?<![\w$#.])([\w$#.]+) ?\(/g),
  ];
  const chained = /\)\./.test(code);
  const call =
    calls.find(({ index, 0: text }) => index + text.length - 1 === column) ??
    (chained ? calls.findLast(([, name]) => name.startsWith(".")) : calls[0]);
  return call && (code[column] === "(" || code.startsWith("return", column))
    ? call[1].replace(/^(\w+_\d+)?\./, "")
    : undefined;
}
