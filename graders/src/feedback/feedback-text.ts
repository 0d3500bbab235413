import { printableLine } from "../base/printable";
import { gradeText } from "../report/html/standing-view";
import { indented, prose } from "../report/plain-text";
import { signed, stepText } from "../report/step-text";
import { resultsText } from "../report/terminal";
import type { Comment, Standing } from "../score/standing";

/** One assignment's feedback as plain text: what its page says. `isPlaced` comments stand at their lines instead. */
export function standingLines(standing: Standing, isPlaced: (comment: Comment) => boolean): string[] {
  const { title, steps, waitsFor, comments } = standing;
  const plain = steps.every(({ kind, reason }) => kind === "automatic" && !reason);
  const account = [
    ...(plain ? [] : steps.flatMap((step) => whole(stepText(step)))),
    ...(standing.handMarks.length > 0 && waitsFor.length > 0
      ? prose(`The grade waits for ${waitsFor.join(" and ")}. This is not a zero.`)
      : []),
  ];
  const remarks = comments.filter((comment) => !isPlaced(comment)).flatMap((comment) => commentLines(comment, true));
  const parts = [indented(account, 2), indented(remarks, 2), foundLines(standing)].filter((part) => part.length > 0);
  return [`${printableLine(title)}: ${gradeText(standing)}`, ...parts.flatMap((part) => ["", ...part])];
}

function foundLines({ automatic, notes, override, state, repaired }: Standing): string[] {
  if (!automatic) return ["  Nothing was handed in."];
  // Once staff have ruled or a repair counts, the status does not say what the grade is.
  const isSettled = repaired || ((override !== undefined || state === "excused") && automatic.score === null);
  const text = resultsText({ ...automatic, notes, status: isSettled ? "graded" : automatic.status }).trimEnd();
  return text === "" ? [] : text.split("\n");
}

export function commentLines({ text, points, file, line, endLine, stale }: Comment, withFile: boolean): string[] {
  const lines = line && (endLine ? `lines ${line}-${endLine}` : `line ${line}`);
  const about = [
    withFile && file,
    lines,
    stale && "on an earlier version",
    points !== undefined && signed(points),
  ].filter(Boolean);
  return whole(`Comment${about.length > 0 ? ` (${about.join(", ")})` : ""}: ${text}`);
}

/** What staff wrote is wrapped, and never cut. */
function whole(text: string): string[] {
  return text.split(/\r\n?|\n/).flatMap(
    (line) =>
      printableLine(line)
        .match(/\s*\S.{0,90}(?=\s|$)|\S+/g)
        ?.map((part, index) => (index === 0 ? part : `  ${part.trimStart()}`)) ?? [""],
  );
}
