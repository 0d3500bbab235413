import { groupBy } from "../base/group-by";
import { InputError } from "../base/input-error";
import type { ClassList } from "../people/class-list";
import { ofKind } from "../score/decisions";
import { addPoints } from "../score/points";
import type { Override } from "../score/standing";
import { assignmentsIn, type ClassAssignment } from "./assignments";
import { type Decided, readDecided, studentDecisions } from "./decisions/decision-files";
import type { ClassFolder } from "./folder/class-folder";
import { type Members, membersOf } from "./members";
import { recallOverrides } from "./overrides/track-overrides";
import { type Rules, readRules } from "./rules/rules";
import { type ClassStudent, studentOf } from "./students";

export type { ClassStudent };

/** What the grader found, what staff decided, and what the course rules. */
export interface ClassFacts extends Members {
  folder: ClassFolder;
  assignments: ClassAssignment[];
  decided: Decided;
  /** The rows of `overrides.csv`, by student id. */
  overrides: Map<string, Override[]>;
  rules: Rules;
  /** What is wrong in the staff's files. The rows at fault are not applied. */
  faults: string[];
}

/** A class folder with everyone's standing. */
export interface ClassReview extends ClassFacts {
  /** The members who are not dropped, sorted by id. */
  students: ClassStudent[];
}

/** Reads the staff's files, and writes nothing. */
export function reviewClass(folder: ClassFolder): ClassReview {
  const facts = factsOf(folder, readDecided(folder.dir));
  return { ...facts, students: studentsOf(facts) };
}

export function factsOf(folder: ClassFolder, saved: Decided, roster?: ClassList): ClassFacts {
  const members = membersOf(folder, saved, roster);
  const decided = underPresentIds(saved, members);
  const ids = [...members.members.keys(), ...members.waiting.map(({ id }) => id)];
  const checked = assignmentsIn([...folder.graded.values()].map(({ score }) => score));
  const rules = readRules(folder, ids, members.formerIds, checked);
  const assignments = checked.map((assignment) => {
    const byHand = (rules.policyOf(assignment.id).handMarked ?? []).map(({ points }) => points);
    return { ...assignment, maxScore: addPoints([assignment.checkPoints, ...byHand]) };
  });
  const { overrides, faults } = recallOverrides(folder, ids, assignments);
  const allFaults = [...(members.rosterFault ? [members.rosterFault] : []), ...faults, ...rules.faults];
  return { folder, ...members, assignments, decided, overrides, rules, faults: allFaults };
}

/** What was decided about someone before they handed in, such as an extension, follows them to the download's id. */
function underPresentIds({ students, forClass }: Decided, { formerIds }: Members): Decided {
  const entries = [...groupBy(students, ([id]) => formerIds.get(id) ?? id)].map(([present, group]) => {
    // The present id's log comes last, as it does in `rereadStudent`.
    const logs = group.sort(([a], [b]) => Number(a === present) - Number(b === present)).map(([, held]) => held);
    const ids = logs.flatMap((held) => held.ids);
    return [present, logs.length === 1 ? logs[0] : studentDecisions(ids, logs)] as const;
  });
  return { students: new Map(entries), forClass };
}

export const isDropped = ({ students }: Decided, id: string): boolean =>
  ofKind(students.get(id)?.decisions ?? [], "drop").length > 0;

function studentsOf(facts: ClassFacts, unchanged = new Map<string, ClassStudent>()): ClassStudent[] {
  return [...facts.members]
    .filter(([id]) => !isDropped(facts.decided, id))
    .map(([id, member]) => unchanged.get(id) ?? studentOf(facts, member));
}

/** The class after a decision. Only the students whom it `touches` are redone, and the others stay the same objects. */
export function withDecided(
  review: ClassReview,
  decided: Decided,
  touches: (student: ClassStudent) => boolean,
): ClassReview {
  const added = ({ students }: Decided): number =>
    [...students.values()].filter(({ decisions }) => decisions.some(({ kind }) => kind === "add")).length;
  const facts = added(decided) === added(review.decided) ? { ...review, decided } : factsOf(review.folder, decided);
  const unchanged = review.students.filter((student) => !touches(student));
  return { ...facts, students: studentsOf(facts, new Map(unchanged.map((student) => [student.id, student]))) };
}

export function unfinishedText({ unfinished }: ClassFolder): string | undefined {
  if (unfinished.length === 0) return undefined;
  const assignments = [...new Set(unfinished.map(({ assignment }) => assignment))].join(", ");
  return `"rollcall class" has not finished grading ${assignments}, so old and new grades may be mixed. Run it again on the same download.`;
}

/** For what leaves the class folder, which must not be a mix of two runs. */
export function forExport(review: ClassReview): ClassReview {
  const unfinished = unfinishedText(review.folder);
  if (unfinished) throw new InputError(unfinished);
  return withoutFaults(review);
}

/** For reports and exports, which a fault in the staff's files stops. */
export function withoutFaults(review: ClassReview): ClassReview {
  const [first, ...others] = review.faults;
  if (first === undefined) return review;
  throw new InputError(
    [first, ...others.slice(0, 2), ...(others.length > 2 ? [`And ${others.length - 2} more.`] : [])].join(" "),
  );
}
