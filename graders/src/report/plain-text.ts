import { printableLine, shorten } from "../base/printable";
import type { SourceLocation } from "../base/source-file";
import type { AssignmentScore, CheckScore } from "../score/score";
import { type Excerpt, excerptOf, firstLines } from "./excerpt";
import type { Finding } from "./findings";
import { repairLines } from "./repair-lines";
import { percent, STATUS_SENTENCES } from "./wording";

export type Tone = "green" | "red" | "yellow" | "cyan" | "dim" | "bold";
export type Paint = (tone: Tone, text: string) => string;
export const unpainted: Paint = (_tone, text) => text;

const PROSE_WIDTH = 92;
const BAR_WIDTH = 20;

export function indented(lines: string[], by: number): string[] {
  return lines.map((line) => line && " ".repeat(by) + line);
}

/** Wraps sentences under a label. Text of several lines was laid out by its writer, and is left as it is. */
export function prose(text: string, label = ""): string[] {
  const lines = firstLines(text, 24);
  return hanging(label, lines.length === 1 ? wrapped(lines[0], PROSE_WIDTH - label.length) : lines);
}

export function findingLines({ shown, remarks, hints }: Finding, paint = unpainted): string[] {
  return [
    ...shown.flatMap((check) => checkLines(check, paint)),
    ...remarks
      .flatMap(({ text, titles }) => [...prose(text), ...titles.flatMap((title) => prose(title, "  - "))])
      .map((line) => paint("dim", line)),
    ...hints.flatMap((hint) => hintLines(hint, paint)),
  ];
}

export function checkLines(check: CheckScore, paint = unpainted): string[] {
  const excerpt = excerptOf(check);
  const { title, message, call, expected, received, output } = excerpt;
  const heading = title === undefined ? call : prose(title, "Failed: ");
  const details = [
    ...(message.length === 1 ? wrapped(message[0], PROSE_WIDTH) : message),
    ...hanging("expected  ", expected).map((line) => paint("green", line)),
    ...hanging("received  ", received).map((line) => paint("red", line)),
    ...barLines(excerpt),
    ...(check.location ? locationLines(check.location, paint) : []),
    ...excerpt.typeError
      .flatMap((line) => (line.startsWith(" ") ? line : wrapped(line, PROSE_WIDTH)))
      .map((line) => paint("yellow", line)),
    ...hanging(
      "printed   ",
      output.map((line) => `│ ${line}`),
    ).map((line) => paint("dim", line)),
  ];
  return [
    ...heading,
    ...indented(details, heading.length > 0 ? 2 : 0),
    ...(check.hint ? hintLines(check.hint, paint) : []),
  ];
}

/** Why an assignment's checks did not run, if they did not, and its notes. */
export function statusLines({ status, notes, location, repair }: AssignmentScore, paint = unpainted): string[] {
  return [
    ...(status === "graded" ? [] : prose(STATUS_SENTENCES[status])),
    ...notes.flatMap(({ level, message }) =>
      level === "review"
        ? prose(message, "! For review: ").map((line) => paint("yellow", line))
        : prose(message, status === "graded" ? "Note: " : ""),
    ),
    ...(location ? indented(locationLines(location, paint), 2) : []),
    ...(repair ? repairLines(repair, paint) : []),
  ];
}

function locationLines({ file, line, text }: SourceLocation, paint: Paint): string[] {
  return [
    `${paint("dim", "at")}        ${printableLine(shorten(file, 200))}:${line}`,
    `${paint("dim", `${String(line).padStart(7)} │`)} ${printableLine(shorten(text.trim(), 200))}`,
  ];
}

function hintLines(hint: string, paint: Paint): string[] {
  return prose(hint, "Hint: ").map((line) => paint("cyan", line));
}

function barLines({ bars, barsLeftOut }: Excerpt): string[] {
  const labels = bars.map(({ label }) => printableLine(shorten(label, 40)));
  const labelWidth = Math.max(...labels.map(({ length }) => length));
  const lines = bars.map(({ share, expected }, index) => {
    const bar = "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH);
    return `${labels[index].padEnd(labelWidth)}  ${bar}${percent(share).padStart(7)}   expected ${percent(expected)}`;
  });
  return barsLeftOut > 0 ? [...lines, `… and ${barsLeftOut} more, no further off than these`] : lines;
}

function hanging(label: string, lines: string[]): string[] {
  return lines.map((line, index) => (index === 0 ? label : " ".repeat(label.length)) + line);
}

function wrapped(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
