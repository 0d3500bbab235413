import { basename } from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { causeOf } from "../base/input-error";
import type { CompiledSuite } from "../compile/suite";

/** What a Jest file threw while it declared its tests, after the file and line. */
export function suiteFault(error: unknown, { modules }: CompiledSuite): string {
  const cause = causeOf(error);
  const frames = String((error as Error | undefined)?.stack).matchAll(/^\s+at (?:[^(\n]*? \()?(.+):(\d+):(\d+)\)?$/gm);
  for (const [, path, row, column] of frames) {
    const map = modules.get(path)?.map;
    const line = map && originalPositionFor(new TraceMap(map), { line: Number(row), column: Number(column) - 1 }).line;
    if (!line) continue;
    const name = basename(path);
    return cause.startsWith(`${name} `)
      ? `${name} line ${line}${cause.slice(name.length)}`
      : `${name} line ${line}: ${cause}`;
  }
  return cause;
}
