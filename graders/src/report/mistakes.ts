import { groupBy } from "../base/group-by";
import { printable, shorten } from "../base/printable";
import type { AssignmentScore, CheckScore, Score } from "../score/score";
import { findingsOf } from "./findings";
import { STATUS_LABELS } from "./wording";

export interface Mistake<Student> {
  assignment: { id: string; title: string };
  /** Several when exactly the same students have each: one bug usually fails in several ways. */
  symptoms: Symptom[];
  students: Student[];
}

export interface Symptom {
  /** What `causeOf` gives for a check that shows it. */
  cause: string;
  /** The criterion under which it was first met, or the assignment's status. */
  heading: string;
  /** The first student's failure. */
  example?: CheckScore;
}

/** A failure with a hint is known by its hint, and any other by the check that shows it. */
export function causeOf({ hint, title }: CheckScore): string {
  return printable(shorten(hint ?? title, 400));
}

/** Root causes, the commonest first. */
export function mistakesOf<Student extends { score?: Score }>(students: Student[]): Mistake<Student>[] {
  const found = new Map<string, { assignment: AssignmentScore; symptom: Symptom; places: number[] }>();
  students.forEach(({ score }, place) => {
    for (const assignment of score?.assignments ?? []) {
      for (const symptom of symptomsIn(assignment)) {
        const key = [assignment.id, symptom.example?.hint ? "" : symptom.heading, symptom.cause].join("\n");
        const entry = found.get(key) ?? { assignment, symptom, places: [] };
        if (entry.places.at(-1) !== place) entry.places.push(place);
        found.set(key, entry);
      }
    }
  });
  return [...groupBy(found.values(), ({ assignment, places }) => `${assignment.id} ${places}`).values()]
    .map((alike) => ({
      assignment: { id: alike[0].assignment.id, title: alike[0].assignment.title },
      symptoms: alike.map(({ symptom }) => symptom),
      students: alike[0].places.map((place) => students[place]),
    }))
    .sort((a, b) => b.students.length - a.students.length);
}

function symptomsIn(assignment: AssignmentScore): Symptom[] {
  if (assignment.status === "compile-error") return [{ cause: "", heading: STATUS_LABELS[assignment.status] }];
  return findingsOf(assignment).flatMap(({ criteria: [criterion], shown }) =>
    criterion.checks
      .filter((check) => check.status === "failed" && (check.hint || shown.includes(check)))
      .map((example) => ({ cause: causeOf(example), heading: criterion.title, example })),
  );
}
