import { join } from "node:path";
import type { Policy } from "../../score/policy";
import type { ClassAssignment } from "../assignments";
import type { ClassFolder } from "../folder/class-folder";
import { LAYOUT } from "../folder/layout";
import { namesIn } from "../typed-names";
import { type DateOf, readDates } from "./read-dates";
import { readPolicy } from "./read-policy";

/** What the course rules. */
export interface Rules {
  policyOf(assignment: string): Policy;
  extensionOf: DateOf;
  timeOf: DateOf;
}

/** Any fault in these files stops the command, because grades without a rule that was set would be wrong. */
export function readRules({ dir, course }: ClassFolder, ids: readonly string[], graded: ClassAssignment[]): Rules {
  // A policy may be written for the whole term, before its later assignments are graded.
  const later = (course?.offered ?? []).filter((id) => !graded.some((each) => each.id === id));
  const names = namesIn(ids, [...graded, ...later.map((id) => ({ id, title: id }))]);
  const stated = readPolicy(join(dir, LAYOUT.policy), names.assignment);
  const policies = new Map(
    graded.map(({ id }): [string, Policy] => {
      const policy = stated(id);
      const criteria = [...(course?.assignments[id]?.handMarked ?? []), ...(policy.handMarked ?? [])];
      return [id, { ...policy, handMarked: [...new Map(criteria.map((each) => [each.id, each])).values()] }];
    }),
  );
  return {
    policyOf: (assignment) => policies.get(assignment) ?? {},
    extensionOf: readDates(join(dir, LAYOUT.extensions), "deadline", names),
    timeOf: readDates(join(dir, LAYOUT.times), "moment", names),
  };
}
