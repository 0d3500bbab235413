import { relative, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Test, TestResult } from "@jest/reporters";
import { lookAlike } from "../base/look-alike";
import { shorten } from "../base/printable";

const FAILURES_IN_FULL = 2;
const TITLES = 12;
const LINES_PER_FAILURE = 40;
const LINE_LENGTH = 400;

/** Prints each file's first two different failures in Jest's own words, and only the names of the rest. */
export default class BriefReporter {
  onTestResult({ context }: Test, result: TestResult): void {
    const path = relative(context.config.rootDir, result.testFilePath).replaceAll(sep, "/");
    process.stderr.write(briefReport(path, result));
  }
}

export function briefReport(path: string, result: Pick<TestResult, "failureMessage" | "console">): string {
  const failures = (result.failureMessage ?? "").split(/^(?=\S* {2}\S*● )/m).filter((text) => text.trim());
  const seen = new Set<string>();
  const inFull: string[] = [];
  const others = new Set<string>();
  const explained = new Set<string>();
  for (const failure of failures) {
    const [title, ...lines] = trimmed(failure);
    const cause = causeIn(lines);
    if (seen.size < FAILURES_IN_FULL && !seen.has(cause)) {
      seen.add(cause);
      explained.add(title);
      inFull.push([title, ...withLookAlike(lines), ""].join("\n"));
    } else if (!explained.has(title)) others.add(title);
  }
  const titles = [...others].slice(0, TITLES);
  const more = others.size > TITLES ? [`  and ${others.size - TITLES} more`] : [];
  const rest =
    others.size > 0 ? ['  These failed too. To see one: npm test -- -t "its name"', ...titles, ...more, ""] : [];
  const printed = (result.console ?? []).map(({ message }) => `${message.replace(/^/gm, "  ")}\n`);
  return `${[`${failures.length > 0 ? "FAIL" : "PASS"} ${path}`, ...printed, ...inFull, ...rest].join("\n")}\n`;
}

const isFrame = (line: string): boolean => /^\s+at /.test(stripVTControlCharacters(line));

/** Without long output, and with only the first frames in the student's own files. */
function trimmed(failure: string): string[] {
  const lines = failure.trimEnd().split("\n");
  const text = lines.filter((line) => !isFrame(line));
  const frames = lines.filter(
    (line) => isFrame(line) && /\.ts\b/.test(line) && !/node_modules|tests.(?:helpers|support)/.test(line),
  );
  const cut = text.length > LINES_PER_FAILURE ? [...text.slice(0, LINES_PER_FAILURE), "    …"] : text;
  return [...cut, ...frames.slice(0, 3)].map((line) => shorten(line, LINE_LENGTH));
}

/** Names the odd character under two strings that look equal. */
function withLookAlike(lines: string[]): string[] {
  const plain = lines.map((line) => stripVTControlCharacters(line).trim());
  const at = plain.findIndex(
    (line, index) => line.startsWith('Received: "') && plain[index - 1]?.startsWith('Expected: "'),
  );
  const difference = at > 0 && lookAlike(plain[at - 1].replace("Expected", "Received"), plain[at]);
  return difference ? lines.toSpliced(at + 1, 0, `    They only look equal: ${difference}.`) : lines;
}

/** An error that the student's code throws is one cause, whichever test met it. So is a hint. */
function causeIn(lines: string[]): string {
  const top = stripVTControlCharacters(lines.find(isFrame) ?? "");
  return /[ (]src\//.test(top) ? top : (lines.find((line) => /^\s*Hint: /.test(line)) ?? lines.join("\n"));
}
