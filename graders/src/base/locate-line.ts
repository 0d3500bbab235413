import { printable, shorten } from "./printable";
import type { SourceFile, SourceLocation } from "./source-file";

const MAX_LINE = 200;

/** `line` counts from 1. */
export function locateLine({ path, text }: SourceFile, line: number): SourceLocation {
  return { file: path, line, text: printable(shorten((text.split("\n", line)[line - 1] ?? "").trim(), MAX_LINE)) };
}
