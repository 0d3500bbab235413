import { groupBy } from "../base/group-by";
import { shorten } from "../base/printable";
import { labelOf } from "../people/names";
import { standingIn } from "../report/class-outline";
import { concernsOf, distributionOf } from "../report/class-summary";
import { counted } from "../report/wording";
import type { AssignmentScore } from "../score/score";
import type { ClassAssignment } from "./assignments";
import type { Move } from "./moves";
import type { ClassReview, ClassStudent } from "./review-class";
import { type Section, sectionsText } from "./sections";

const LONGEST_DETAIL = 200;

/** How the class did, who moved in a regrade, and who needs a look. */
export function classSummary({ students, assignments }: ClassReview, moves: Move[] = []): string {
  const section = (title: string, details: (student: ClassStudent) => string[]): Section => ({
    title,
    rows: students.flatMap((student) =>
      details(student).map((detail): [string, string] => [labelOf(student), shorten(detail, LONGEST_DETAIL)]),
    ),
  });
  const width = Math.max(...assignments.map(({ id }) => id.length));
  return sectionsText(
    [
      counted(students.filter(({ score }) => score).length, "submission"),
      ...assignments.map((assignment) => `  ${assignment.id.padEnd(width)}  ${statistics(assignment, students)}`),
    ],
    [
      {
        title: "Moved in this regrade, drops first",
        rows: moves.map((move) => [labelOf(move.student), moveText(move)]),
      },
      section("Needs a look", concernTexts),
      section("Scored 0 because no check could run", (student) => unchecked(student, assignments)),
      section("Overrides", overrideTexts),
      section("Late, with nothing deducted", ({ score }) => (score?.student?.late ? [""] : [])),
      section("Handed in nothing", ({ score }) => (score ? [] : [""])),
    ],
  );
}

function statistics({ id, maxScore }: ClassAssignment, students: ClassStudent[]): string {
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
  return spread ? `median ${spread.median}, mean ${spread.mean} of ${maxScore}; ${counts}` : counts;
}

const scoreText = ({ score, status }: AssignmentScore): string =>
  status === "graded" ? `${score}` : score === null ? status : `${score} (${status})`;

function moveText({ before, after, criteria }: Move): string {
  const parts = criteria.map((criterion) => `${criterion.id} ${criterion.before} -> ${criterion.after}`);
  return `${after.id} ${scoreText(before)} -> ${scoreText(after)}${parts.length > 0 ? `: ${parts.join(", ")}` : ""}`;
}

/** What holds for several assignments, such as a damaged zip, is said once. */
function concernTexts(student: ClassStudent): string[] {
  const alike = groupBy(concernsOf({ ...student, sources: [] }), ({ label, detail }) => `${label}. ${detail}`);
  return [...alike].map(([text, concerns]) => `${concerns.map(({ assignment }) => assignment).join(", ")}: ${text}`);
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
    const { automatic, override } = standingIn(student, id);
    if (!handedIn || override || automatic?.score !== 0 || automatic.status === "graded") return [];
    if (automatic.notes.some(({ level }) => level === "review")) return [];
    const { status, location } = automatic;
    return [`${id} ${status}${location ? ` at ${location.file}:${location.line}` : ""}`];
  });
}
