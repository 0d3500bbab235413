import { groupBy } from "../base/group-by";
import { printable, shorten } from "../base/printable";
import type { Sign } from "../score/decisions";
import { repairedResults } from "../score/repaired";
import type { AssignmentScore, CheckScore } from "../score/score";
import { checksIn } from "../score/signs";
import type { Standing } from "../score/standing";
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
  /** By these, a decision about the mistake reaches exactly its students. */
  signs: Sign[];
}

/** A failure with a hint is known by its hint, and any other by the check that shows it. */
export function causeOf({ hint, title }: CheckScore): string {
  return printable(shorten(hint ?? title, 400));
}

/** The results that a grade rests on. */
export function countedResults({ automatic, repaired }: Standing): AssignmentScore | undefined {
  return automatic && repaired ? repairedResults(automatic) : automatic;
}

interface Found {
  assignment: AssignmentScore;
  symptom: Symptom;
  /** Of its students, in the class. */
  places: Set<number>;
  /** Some student's report gives it as a cause, and not as the echo of another. */
  isRoot: boolean;
}

/** Root causes, the commonest first. */
export function mistakesOf<Student extends { standings: Standing[] }>(students: Student[]): Mistake<Student>[] {
  const found = new Map<string, Found>();
  students.forEach(({ standings }, place) => {
    for (const assignment of standings.flatMap((standing) => countedResults(standing) ?? [])) {
      const meet = (name: string, first: () => Symptom): Found => {
        const key = `${assignment.id} ${name}`;
        const entry = found.get(key) ?? { assignment, symptom: first(), places: new Set(), isRoot: false };
        found.set(key, entry);
        entry.places.add(place);
        return entry;
      };
      if (assignment.status === "compile-error")
        meet("syntax", () => ({ cause: "", heading: STATUS_LABELS["compile-error"], signs: [] })).isRoot = true;
      let shown: CheckScore[] | undefined;
      for (const { criterion, check } of checksIn(assignment.criteria)) {
        const { id, status, hint } = check;
        if (status !== "failed") continue;
        const entry = meet(hint ? `hint ${hint}` : `check ${id}`, () => ({
          cause: causeOf(check),
          heading: criterion.title,
          example: check,
          signs: [],
        }));
        if (!entry.symptom.signs.some((sign) => sign.check === id)) entry.symptom.signs.push({ check: id, hint });
        if (!entry.isRoot && !hint) shown ??= findingsOf(assignment).flatMap((finding) => finding.shown);
        entry.isRoot ||= Boolean(hint || shown?.includes(check));
      }
    }
  });
  const roots = [...found.values()].filter(({ isRoot }) => isRoot);
  return [...groupBy(roots, ({ assignment, places }) => `${assignment.id} ${[...places]}`).values()]
    .map((alike) => ({
      assignment: { id: alike[0].assignment.id, title: alike[0].assignment.title },
      // A hint says more than a check's title.
      symptoms: alike.map(({ symptom }) => symptom).sort((a, b) => Number(!a.example?.hint) - Number(!b.example?.hint)),
      students: [...alike[0].places].map((place) => students[place]),
    }))
    .sort((a, b) => b.students.length - a.students.length);
}
