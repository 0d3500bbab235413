import { styleText } from "node:util";
import { printableLine, shorten } from "../base/printable";
import { addPoints } from "../score/points";
import { repairedResults } from "../score/repaired";
import type { AssignmentScore, Score } from "../score/score";
import { criterionPassed, findingsOf } from "./findings";
import { defused } from "./github-commands";
import { findingLines, indented, type Paint, prose, statusLines, type Tone, unpainted } from "./plain-text";
import { counted, ONCE_REPAIRED, outOf, totalCaveats } from "./wording";

/** A line with points at its right edge. */
interface Row {
  label: string;
  points: string;
  tone: Tone;
}

// Whether colour suits the stream is the caller's decision. Left alone, Node would make it again, for stdout.
const coloured: Paint = (tone, text) => styleText(tone, text, { validateStream: false });

export function terminalReport(score: Score, { colour }: { colour: boolean }): string {
  const paint = colour ? coloured : unpainted;
  const lines = [
    ...score.assignments.flatMap((assignment) => [...assignmentLines(assignment, paint), ""]),
    row("Total", score, "bold"),
    ...totalCaveats(score).flatMap((caveat) => prose(caveat)),
  ];
  return laidOut(lines, paint);
}

/** What the grader found in one assignment, as plain text with no heading. */
export function resultsText(assignment: AssignmentScore): string {
  return laidOut(assignmentLines(assignment, unpainted).slice(1), unpainted);
}

function laidOut(lines: (Row | string)[], paint: Paint): string {
  const widths = lines.map((line) => (typeof line === "string" ? 0 : line.label.length + line.points.length + 2));
  const width = Math.min(
    100,
    widths.reduce((a, b) => Math.max(a, b), 56),
  );
  const texts = lines.map((line) =>
    typeof line === "string"
      ? line
      : paint(line.tone, `${line.label.padEnd(width - line.points.length - 2)}  ${line.points}`),
  );
  return defused(`${texts.join("\n")}\n`);
}

function assignmentLines(assignment: AssignmentScore, paint: Paint): (Row | string)[] {
  const repaired = repairedResults(assignment);
  return [
    row(assignment.title, assignment, "bold"),
    ...resultLines(assignment, paint),
    ...(repaired ? [row(`  ${ONCE_REPAIRED}`, repaired, "bold"), ...resultLines(repaired, paint)] : []),
  ];
}

function resultLines(assignment: AssignmentScore, paint: Paint): (Row | string)[] {
  return [
    ...indented(statusLines(assignment, paint), 2),
    ...passedRows(assignment),
    ...findingsOf(assignment).flatMap((finding) => [
      ...finding.criteria.map((criterion) => row(`  ✗ ${criterion.title}`, criterion, "red")),
      ...indented(findingLines(finding, paint), 6),
    ]),
  ];
}

function passedRows({ criteria }: AssignmentScore): Row[] {
  const passed = criteria.filter((criterion) => criterion.checks.length > 0 && criterionPassed(criterion));
  if (passed.length === 0) return [];
  const points = addPoints(passed.map(({ maxScore }) => maxScore));
  const label = passed.length === 1 ? passed[0].title : `${counted(passed.length, "criterion", "criteria")} passed`;
  return [row(`  ✓ ${label}`, { score: points, maxScore: points }, "green")];
}

function row(label: string, points: Parameters<typeof outOf>[0], tone: Tone): Row {
  return { label: printableLine(shorten(label, 200)), points: outOf(points), tone };
}
