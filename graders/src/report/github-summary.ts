import { printableLine, shorten } from "../base/printable";
import { repairedResults } from "../score/repaired";
import type { AssignmentScore, Score } from "../score/score";
import { criterionPassed, findingsOf } from "./findings";
import { findingLines, statusLines } from "./plain-text";
import { ONCE_REPAIRED, outOf, STATUS_LABELS, totalCaveats } from "./wording";

/** GitHub drops a summary of more than 1 MiB whole. This leaves room for what else the step writes. */
const MAX_BYTES = 900_000;

/** Markdown for a job summary. Whatever a student's code can influence stands in a code block. */
export function githubSummary(score: Score): string {
  const pieces = [
    `## Score: ${outOf(score)}\n\n`,
    ...totalCaveats(score).map((caveat) => `${literal(caveat)}\n\n`),
    "| Assignment | Status | Score |\n|:--|:--|--:|\n",
    ...score.assignments.map((each) => `| ${literal(each.title)} | ${STATUS_LABELS[each.status]} | ${outOf(each)} |\n`),
    ...score.assignments.flatMap(assignmentPieces),
  ];
  let bytes = 0;
  const kept = pieces.filter((piece) => {
    bytes += Buffer.byteLength(piece);
    return bytes <= MAX_BYTES;
  });
  if (kept.length < pieces.length) kept.push("\nThe rest does not fit here. The score file has every check.\n");
  return kept.join("");
}

function assignmentPieces(assignment: AssignmentScore): string[] {
  const repaired = repairedResults(assignment);
  return [
    `\n### ${literal(assignment.title)}: ${outOf(assignment)}\n`,
    ...resultPieces(assignment),
    ...(repaired ? [`\n**${ONCE_REPAIRED} ${outOf(repaired)}**\n`, ...resultPieces(repaired)] : []),
  ];
}

function resultPieces(assignment: AssignmentScore): string[] {
  const rows = assignment.criteria
    .filter(({ checks }) => checks.length > 0)
    .map((each) => `| ${criterionPassed(each) ? "✅" : "❌"} ${literal(each.title)} | ${outOf(each)} |\n`);
  return [
    codeBlock(statusLines(assignment)),
    ...(rows.length > 0 ? ["\n| Criterion | Score |\n|:--|--:|\n", ...rows] : []),
    ...findingsOf(assignment).map(
      (finding) =>
        `\n#### ❌ ${finding.criteria.map(({ title }) => literal(title)).join("; ")}\n${codeBlock(findingLines(finding))}`,
    ),
  ];
}

function literal(text: string): string {
  return printableLine(shorten(text, 300)).replace(/[\\`*_[\]<>&|~$#!:@]/g, "\\$&");
}

/** Only a fence at least as long as the opening one ends a block. */
function codeBlock(lines: string[]): string {
  if (lines.length === 0) return "";
  const text = lines.join("\n");
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `\n${fence}text\n${text}\n${fence}\n`;
}
