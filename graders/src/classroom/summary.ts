import { groupBy } from "../base/group-by";
import { shorten } from "../base/printable";
import { labelOf } from "../people/names";
import { concernsOf, distributionOf } from "../report/class-summary";
import { adjustmentsIn, stepText } from "../report/step-text";
import { counted } from "../report/wording";
import { standingIn } from "../score/class-results";
import type { AssignmentScore } from "../score/score";
import type { Standing } from "../score/standing";
import type { ClassAssignment } from "./assignments";
import type { Move } from "./moves";
import type { ClassReview, ClassStudent } from "./review-class";
import { type Section, sectionsText } from "./sections";

const LONGEST_DETAIL = 200;

/** How the class did, who moved in a regrade, and who needs a look. */
export function classSummary({ students, assignments, folder }: ClassReview, moves: Move[] = []): string {
  const section = (title: string, details: (student: ClassStudent) => string[]): Section => ({
    title,
    rows: students.flatMap((student) =>
      details(student).map((detail): [string, string] => [labelOf(student), shorten(detail, LONGEST_DETAIL)]),
    ),
  });
  const width = Math.max(...assignments.map(({ id }) => id.length));
  return sectionsText(
    [
      counted(students.filter(({ id }) => folder.graded.has(id)).length, "submission"),
      ...assignments.map((assignment) => `  ${assignment.id.padEnd(width)}  ${statistics(assignment, students)}`),
    ],
    [
      {
        title: "Moved in this regrade, drops first",
        rows: moves.map((move) => [labelOf(move.student), moveText(move)]),
      },
      section("Needs a look", (student) => concernTexts(student, assignments)),
      section("Scored 0 because no check could run", (student) => unchecked(student, assignments)),
      section("Overrides", overrideTexts),
      section("Slips repaired", (student) => stepTexts(student, "repair")),
      section("Late", (student) => stepTexts(student, "late")),
      section("Late, with nothing deducted", ({ standings }) => (isLateForFree(standings) ? [""] : [])),
      section("Excused", (student) => stepTexts(student, "excuse")),
      section("Partners", ({ standings }) =>
        standings.flatMap(({ assignment, partner }) =>
          partner ? `${assignment} shared with ${labelOf(partner)}` : [],
        ),
      ),
      section("Handed in nothing", ({ state }) => (state === "absent" ? [""] : [])),
    ],
  );
}

function statistics({ id, maxScore, handedIn }: ClassAssignment, students: ClassStudent[]): string {
  const standings = students.map((student) => standingIn(student, id));
  const statuses = standings.flatMap(({ automatic }) => automatic?.status ?? []);
  const counts = [...groupBy(statuses, (status) => status)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([status, { length }]) => `${length} ${status}`)
    .join(", ");
  const spread = distributionOf(
    standings.map(({ points }) => points),
    maxScore,
  );
  const unmarked = standings.filter(
    ({ state, handMarks }) => state === "waiting" && handMarks.some(({ score }) => score === null),
  );
  const marked = standings.filter((standing) =>
    adjustmentsIn(standing).some(({ kind }) => !["late", "repair"].includes(kind)),
  );
  return [
    !handedIn && "nobody handed it in",
    handedIn && spread && `median ${spread.median}, mean ${spread.mean} of ${maxScore}`,
    counts,
    marked.length > 0 && `${marked.length} with marks or waivers`,
    unmarked.length > 0 && `${unmarked.length} still to mark by hand`,
  ]
    .filter(Boolean)
    .join("; ");
}

const scoreText = ({ score, status }: AssignmentScore): string =>
  status === "graded" ? `${score}` : score === null ? status : `${score} (${status})`;

function moveText({ before, after, criteria }: Move): string {
  const parts = criteria.map((criterion) => `${criterion.id} ${criterion.before} -> ${criterion.after}`);
  return `${after.id} ${scoreText(before)} -> ${scoreText(after)}${parts.length > 0 ? `: ${parts.join(", ")}` : ""}`;
}

/** What holds for several assignments, such as a damaged zip, is said once, and of those that were set if it can be. */
function concernTexts(student: ClassStudent, assignments: ClassAssignment[]): string[] {
  const all = concernsOf(student).filter(({ kind }) => kind !== "syntax");
  const set = all.filter(({ assignment }) =>
    assignments.some(({ title, handedIn }) => handedIn && title === assignment),
  );
  const alike = groupBy(set.length > 0 ? set : all, ({ label, detail }) => `${label}. ${detail}`);
  return [...alike].map(([text, concerns]) => `${concerns.map(({ assignment }) => assignment).join(", ")}: ${text}`);
}

const isLateForFree = (standings: Standing[]): boolean =>
  standings.some(({ late, state }) => late && state !== "excused") && !standings.some(({ daysLate }) => daysLate);

function stepTexts({ standings }: ClassStudent, kind: Standing["steps"][number]["kind"]): string[] {
  return standings.flatMap(({ assignment, steps, points }) =>
    steps
      .filter((step) => step.kind === kind)
      .map((step) => `${assignment}${points === null ? "" : ` ${points}`}. ${stepText(step)}`),
  );
}

function overrideTexts(student: ClassStudent): string[] {
  return student.overrides.map(({ assignment, score, reason }) => {
    const { automatic } = standingIn(student, assignment);
    return `${assignment} ${automatic ? scoreText(automatic) : "nothing"} -> ${score}${reason && `: ${reason}`}`;
  });
}

/** Zeros that a misplaced file or one typing slip can cause, and that are not on the staff's list already. */
function unchecked(student: ClassStudent, assignments: ClassAssignment[]): string[] {
  return assignments.flatMap(({ id, handedIn }) => {
    const { automatic, override, points } = standingIn(student, id);
    if (!handedIn || override || points !== 0 || automatic?.score !== 0 || automatic.status === "graded") return [];
    if (automatic.notes.some(({ level }) => level === "review")) return [];
    const { status, location, repair } = automatic;
    return [
      `${id} ${status}${location ? ` at ${location.file}:${location.line}` : ""}${repair ? `; repaired, it earns ${repair.score}` : ""}`,
    ];
  });
}
