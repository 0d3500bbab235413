import { InputError } from "../base/input-error";
import type { ClassAssignment } from "../classroom/assignments";
import type { ClassReview } from "../classroom/review-class";

/** The class's assignments that `--assignment` names. */
export function namedAssignments({ assignments, folder }: ClassReview, ids: string[]): ClassAssignment[] {
  const graded = assignments.map(({ id }) => id);
  const unknown = ids.find((id) => !graded.includes(id));
  if (unknown === undefined) return assignments.filter(({ id }) => ids.includes(id));
  throw new InputError(`${folder.dir} has no scores for "${unknown}". Choose from ${graded.join(", ")}.`);
}
