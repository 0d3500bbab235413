import type { Score, Status } from "../score/score";

/** As in `22.5 / 30`. An undecided score is a question mark, so that nobody reads it as a zero. */
export function outOf({ score, maxScore }: { score: number | null; maxScore: number | null }): string {
  return `${score ?? "?"} / ${maxScore ?? "?"}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export const STATUS_LABELS: Record<Status, string> = {
  graded: "Graded",
  missing: "No file found",
  "compile-error": "Does not compile",
  "needs-review": "Needs review",
  "grader-error": "Grader error",
};

/** What it means that an assignment's checks did not run. Its notes give the cause. */
export const STATUS_SENTENCES: Record<Exclude<Status, "graded">, string> = {
  missing: "No file was found for this assignment.",
  "compile-error": "The code does not compile, so no check could run.",
  "needs-review": "Not scored yet: course staff must look at this submission. This is not a zero.",
  "grader-error": "Not scored: the grader failed, through no fault of the submission. This is not a zero.",
};

export const ONCE_REPAIRED = "Once that is put right, it earns";

/** What a total leaves out, if anything. */
export function totalCaveats({ scope, uncheckedPoints, assignments }: Score): string[] {
  const undecided = assignments.filter(({ score }) => score === null).map(({ title }) => title);
  const caveats: string[] = [];
  if (undecided.length > 0) caveats.push(`There is no total until this is scored: ${undecided.join(", ")}.`);
  if (scope === "public" && uncheckedPoints > 0) {
    caveats.push(`Only the public checks ran. Hidden checks decide ${counted(uncheckedPoints, "more point")}.`);
  }
  return caveats;
}
