import { printable, shorten } from "../base/printable";
import type { CheckScore } from "../score/score";
import { counted } from "./wording";

const LINE_LENGTH = 400;
const BARS_SHOWN = 12;

/** The part of a check's explanation that a reader is shown: printable, and of bounded size. */
export interface Excerpt {
  /** Given when no call says what was tried. */
  title?: string;
  /** Empty when the call and its values say the same. */
  message: string[];
  call: string[];
  expected: string[];
  received: string[];
  bars: NonNullable<CheckScore["bars"]>;
  barsLeftOut: number;
  typeError: string[];
  output: string[];
}

export function excerptOf(check: CheckScore): Excerpt {
  const { call, bars = [], typeError } = check;
  const message = typeError ? check.message?.replace(`\n${typeError}`, "") : check.message;
  const laidOut = call !== undefined && (check.received !== undefined || bars.length > 0);
  const [expected, received] = laidOut ? fromFirstDifference(check.expected, check.received) : [];
  return {
    title: laidOut || check.status === "blocked" ? undefined : check.title,
    message: laidOut ? [] : firstLines(message ?? call, 24),
    call: laidOut ? firstLines(call, 12) : [],
    expected: firstLines(expected, 12),
    received: firstLines(received, 12),
    bars: furthestOff(bars),
    barsLeftOut: Math.max(0, bars.length - BARS_SHOWN),
    typeError: firstLines(typeError, 8),
    output: firstLines(check.output, 6),
  };
}

export function firstLines(text: string | undefined, count: number): string[] {
  if (!text) return [];
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const kept = lines.slice(0, count).map((line) => printable(shorten(line, LINE_LENGTH)));
  return lines.length > count ? [...kept, `… ${counted(lines.length - count, "more line")}`] : kept;
}

/** Two long values that were both cut before they differ would look the same. */
function fromFirstDifference(expected?: string, received?: string): (string | undefined)[] {
  if (expected === undefined || received === undefined) return [expected, received];
  let same = 0;
  while (same < expected.length && expected[same] === received[same]) same++;
  const start = expected.slice(0, same);
  const lines = start.split("\n");
  if (same < LINE_LENGTH - 20 && lines.length < 12) return [expected, received];
  const context = Math.min(40, lines[lines.length - 1].length);
  return [expected, received].map((value) => `…${value.slice(same - context).replace(/^[\udc00-\udfff]/, "")}`);
}

function furthestOff(bars: Excerpt["bars"]): Excerpt["bars"] {
  if (bars.length <= BARS_SHOWN) return bars;
  const worst = bars.toSorted((a, b) => Math.abs(b.share - b.expected) - Math.abs(a.share - a.expected));
  const kept = new Set(worst.slice(0, BARS_SHOWN));
  return bars.filter((bar) => kept.has(bar));
}
