import { WinnowFilter } from "@dodona/dolos-core";
import type { SourceFile } from "../base/source-file";
import { type Token, tokensOf } from "./tokens";

/** A fingerprint covers this many tokens, about two lines of code, and one of every few is kept. */
const TOKENS = 14;
const WINDOW = 3;

export interface Print {
  hash: number;
  file: string;
  from: number;
  to: number;
}

const takenAhead = new Map<string, Print[]>();
const keyOf = ({ path, text }: SourceFile): string => `${path}\n${text}`;

/** For a caller that is waiting for other work anyway. The next `printsOf` for the file then costs nothing. */
export function takePrintsAhead(file: SourceFile): void {
  takenAhead.set(keyOf(file), printsOf(file));
}

export function printsOf(file: SourceFile): Print[] {
  const prints = takenAhead.get(keyOf(file)) ?? winnowed(file, WINDOW);
  takenAhead.delete(keyOf(file));
  return prints;
}

export const everyPrintOf = (file: SourceFile): Print[] => winnowed(file, 1);

function winnowed(file: SourceFile, window: number): Print[] {
  const tokens = readableTokens(file);
  return new WinnowFilter(TOKENS, window)
    .fingerprints(tokens.map(({ text }) => text))
    .map(({ hash, start, stop }) => ({ hash, file: file.path, from: tokens[start].line, to: tokens[stop].line }));
}

/** Code that is nested too deeply to parse has nothing to compare. */
function readableTokens(file: SourceFile): Token[] {
  try {
    return tokensOf(file);
  } catch {
    return [];
  }
}
