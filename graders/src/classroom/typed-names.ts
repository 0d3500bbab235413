import { InputError } from "../base/input-error";
import { idFinder } from "../people/ids";
import { type ClassAssignment, isNamed } from "./assignments";

/** Turns what staff typed into a student's or an assignment's id, or refuses it. */
export interface Names {
  student(typed: string): string;
  /** An empty label means the only assignment. */
  assignment(label: string): string;
}

export const ID_LABELS: string[] = ["id", "student id", "student", "username"];

export function namesIn(ids: readonly string[], assignments: Pick<ClassAssignment, "id" | "title">[]): Names {
  const findId = idFinder(ids);
  return {
    student(typed) {
      const id = findId(typed) ?? findId(typed.replace(/^="(.*)"$|^(\d+)\.0$/, "$1$2"));
      if (id !== undefined) return id;
      const padded = ids.find((each) => each.replace(/^0+/, "") === typed);
      const next = padded
        ? `If a spreadsheet dropped the zeros of ${padded}, format the column as text.`
        : "Use an id from grades.csv.";
      throw new InputError(`no student has the id "${typed}". ${next}`);
    },
    assignment(label) {
      const named = label === "" ? assignments : assignments.filter((assignment) => isNamed(assignment, label));
      const found = named.length === 1 ? named[0] : named.find(({ id }) => id === label);
      if (found) return found.id;
      const cause = label === "" ? "it names no assignment" : `no assignment "${label}" was graded`;
      throw new InputError(`${cause}. Choose from ${assignments.map(({ id }) => id).join(", ")}.`);
    },
  };
}
