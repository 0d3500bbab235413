import ts from "typescript";
import { locateLine } from "../base/locate-line";
import { printable, shorten } from "../base/printable";
import type { SourceFile, SourceLocation } from "../base/source-file";

const MAX_MESSAGE = 400;

export function messageOf({ messageText }: ts.Diagnostic): string {
  const text = ts
    .flattenDiagnosticMessageText(messageText, "\n")
    .replaceAll('"/submission/', '"')
    .replaceAll("'/submission/", "'");
  return printable(shorten(text, MAX_MESSAGE));
}

/** The line of `source` that holds a position. The parsed text may run on past it, with an added export. */
export function locatePosition(source: SourceFile, position: number): SourceLocation {
  const before = source.text.trimEnd().slice(0, position);
  return locateLine(source, before.split("\n").length);
}
