import { join } from "node:path";
import type { Policy } from "../../score/policy";
import type { ClassAssignment } from "../assignments";
import type { ClassFolder } from "../folder/class-folder";
import { LAYOUT } from "../folder/layout";
import { type Names, namesIn } from "../typed-names";
import { type DateOf, readDates } from "./read-dates";
import { readPolicy } from "./read-policy";

/** What the course rules. */
export interface Rules {
  policyOf(assignment: string): Policy;
  extensionOf: DateOf;
  timeOf: DateOf;
  /** Why one time cannot stand for all of a student's assignments. */
  doubtAboutTime(id: string): string | undefined;
  /** Why an extension must name its assignment: it would forgive an earlier one's lateness too. */
  doubtAboutExtension(due: string): string | undefined;
  /** The rows of `times.csv` and `extensions.csv` that are left out for those reasons. */
  faults: string[];
}

/** Any fault in these files stops the command, because grades without a rule that was set would be wrong. */
export function readRules(
  folder: ClassFolder,
  ids: readonly string[],
  formerIds: ReadonlyMap<string, string>,
  graded: ClassAssignment[],
): Rules {
  const { dir, course } = folder;
  // A policy may be written for the whole term, before its later assignments are graded.
  const later = (course?.offered ?? []).filter((id) => !graded.some((each) => each.id === id));
  const assignments = [...graded, ...later.map((id) => ({ id, title: id }))];
  const typed = namesIn([...ids, ...formerIds.keys()], assignments);
  const present = (id: string): string => formerIds.get(id) ?? id;
  const names: Names = { ...typed, student: (text) => present(typed.student(text)) };
  const stated = readPolicy(join(dir, LAYOUT.policy), names.assignment);
  const policies = new Map(
    graded.map(({ id }): [string, Policy] => {
      const policy = stated(id);
      const criteria = [...(course?.assignments[id]?.handMarked ?? []), ...(policy.handMarked ?? [])];
      return [id, { ...policy, handMarked: [...new Map(criteria.map((each) => [each.id, each])).values()] }];
    }),
  );
  const doubtAboutTime = (id: string): string | undefined => {
    const { record, score } = folder.graded.get(id) ?? {};
    const handedIn = (record?.assignments ?? []).filter(({ assignment }) =>
      score?.assignments.some((each) => each.id === assignment && each.status !== "missing"),
    );
    const dues = new Set(handedIn.map(({ assignment }) => policies.get(assignment)?.due));
    const handIns = new Set(handedIn.map(({ chosen, fingerprint }) => chosen?.received ?? fingerprint));
    if (dues.size < 2 || handIns.size < 2) return undefined;
    return `${id} handed in ${handedIn.map(({ assignment }) => assignment).join(" and ")} separately`;
  };
  const doubtAboutExtension = (due: string): string | undefined => {
    const moved = assignments.map(({ id }) => id).filter((id) => (stated(id).due ?? due) < due);
    const dues = new Set(moved.map((id) => stated(id).due));
    return dues.size > 1 ? `that date would extend ${moved.join(" and ")}` : undefined;
  };
  const extensions = readDates(join(dir, LAYOUT.extensions), "deadline", names, (_, due) => doubtAboutExtension(due));
  const times = readDates(join(dir, LAYOUT.times), "moment", names, doubtAboutTime);
  return {
    policyOf: (assignment) => policies.get(assignment) ?? {},
    extensionOf: extensions.dateOf,
    timeOf: times.dateOf,
    doubtAboutTime,
    doubtAboutExtension,
    faults: [...extensions.faults, ...times.faults],
  };
}
