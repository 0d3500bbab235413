import { jsonText } from "../base/json-text";
import { printableLine } from "../base/printable";
import { forAudience } from "../score/audience";
import { addPoints } from "../score/points";
import { repairedResults } from "../score/repaired";
import type { AssignmentScore, Score } from "../score/score";
import { findingsOf } from "./findings";
import { checkLines, findingLines, indented, statusLines } from "./plain-text";
import { counted, ONCE_REPAIRED, outOf, totalCaveats } from "./wording";

interface GradescopeTest {
  name: string;
  score: number;
  max_score: number;
  status: "passed" | "failed";
  output: string;
  visibility: "visible" | "after_published";
}

/** Gradescope's `results.json`. It takes the staff's score, since Gradescope does the withholding. */
export function gradescopeResults(score: Score): string {
  const summaries = forAudience(score, "student").assignments.map(summaryOf);
  const output = [...summaries, ...totalCaveats(score)].join("\n\n");
  // Gradescope adds up the tests when there is no total, and has no way to say "undecided". It requires points in one
  // place or the other, so a file with none cannot be taken for a grade.
  const points =
    score.score === null
      ? {}
      : {
          score: score.score,
          tests: score.assignments.flatMap(testsOf).map((test) => ({ ...test, output_format: "text" })),
        };
  return jsonText({ output, output_format: "text", ...points });
}

/** Students read this at once, so it says nothing of how the hidden checks went. */
function summaryOf(assignment: AssignmentScore): string {
  const checks = assignment.criteria.flatMap((criterion) => criterion.checks);
  const open = checks.filter(({ visibility }) => visibility === "public");
  const hidden = addPoints(checks.filter(({ visibility }) => visibility === "hidden").map(({ maxScore }) => maxScore));
  const points = outOf({
    score: addPoints(open.map(({ score }) => score)),
    maxScore: addPoints(open.map(({ maxScore }) => maxScore)),
  });
  const lines = [
    ...(assignment.status === "graded" ? [`Public checks: ${points}.`] : []),
    ...(hidden > 0 ? [`Hidden checks decide ${counted(hidden, "more point")}, shown when grades are published.`] : []),
    ...statusLines(assignment),
  ];
  return [printableLine(assignment.title), ...indented(lines, 2)].join("\n");
}

function testsOf(assignment: AssignmentScore): GradescopeTest[] {
  const { title, status, maxScore, notes, criteria } = assignment;
  const tests = criteria.flatMap((criterion) =>
    criterion.checks.map(
      (check): GradescopeTest => ({
        name: printableLine(`${title} › ${criterion.title} › ${check.title}`),
        score: check.score,
        max_score: check.maxScore,
        status: check.status === "passed" ? "passed" : "failed",
        output: check.status === "passed" ? "" : checkLines(check).join("\n"),
        visibility: check.visibility === "hidden" ? "after_published" : "visible",
      }),
    ),
  );
  const zero = { name: printableLine(title), score: 0, status: "failed" } as const;
  const hiddenNotes = notes.filter(({ visibility }) => visibility === "hidden");
  if (status !== "graded") {
    const output = statusLines({ ...assignment, notes: notes.filter((note) => !hiddenNotes.includes(note)) });
    tests.push({ ...zero, max_score: maxScore ?? 0, output: output.join("\n"), visibility: "visible" });
  }
  const repaired = repairedResults(assignment);
  if (repaired) {
    const failures = findingsOf(repaired).flatMap((finding) => findingLines(finding));
    const output = [`${ONCE_REPAIRED} ${outOf(repaired)}.`, ...failures].join("\n");
    tests.push({ ...zero, name: `${zero.name} › Repair`, max_score: 0, output, visibility: "after_published" });
  }
  if (hiddenNotes.length > 0) {
    const output = statusLines({ ...assignment, notes: hiddenNotes }).join("\n");
    tests.push({ ...zero, name: `${zero.name} › Notes`, max_score: 0, output, visibility: "after_published" });
  }
  return tests;
}
