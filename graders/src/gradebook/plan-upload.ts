import type { ClassStudent } from "../classroom/review-class";
import type { ClassList, Person } from "../people/class-list";
import type { Match } from "../people/join";
import { standingIn, totalsOf } from "../score/class-results";
import { readNumber } from "../sheet/numbers";
import { cellAt, columnOf } from "../sheet/sheet";
import type { Target } from "./choose-target";
import { type Scale, scaled, written } from "./scale";

/** What happens to one student's row. Only `write` puts it in the upload. */
export interface Decision {
  student: ClassStudent;
  person: Person;
  action: "write" | "same" | "keep" | "locked" | "undecided";
  /** The export's cell, or "" where it holds no grade. */
  existing: string;
  /** As it would be written, or "" when the score is undecided. */
  grade: string;
}

export interface Plan {
  /** In the export's order. */
  decisions: Decision[];
  /** Students with a score and no certain row. */
  unmatched: { student: ClassStudent; doubt: string }[];
  /** Rows for which nothing was handed in. */
  withoutScore: Person[];
}

interface Inputs {
  students: ClassStudent[];
  matches: Map<string, Match>;
  list: ClassList;
  target: Target;
  scale: Scale;
  overwrite: boolean;
}

/** What platforms put in a cell that has no grade yet. */
const NO_GRADE = /^(-|needs (grading|marking)|in progress)$/i;

export function planUpload(inputs: Inputs): Plan {
  const { students, matches, list, target } = inputs;
  const decisions: Decision[] = [];
  const unmatched: Plan["unmatched"] = [];
  const seen = new Set<Person>();
  for (const student of students) {
    const score = scoreOf(student, target);
    const match = matches.get(student.id);
    if (score === undefined || !match) continue;
    if ("people" in match) decisions.push(...match.people.map((person) => decide(student, person, score, inputs)));
    else unmatched.push({ student, doubt: match.doubt });
    for (const person of "people" in match ? match.people : match.candidates) seen.add(person);
  }
  return {
    decisions: decisions.sort((a, b) => a.person.row.line - b.person.row.line),
    unmatched,
    withoutScore: list.people.filter((person) => !seen.has(person)),
  };
}

/** It is `undefined` when the student has none of the assignments, and `null` while any of them is undecided. */
function scoreOf(student: ClassStudent, { assignments }: Target): number | null | undefined {
  const { state, total } = totalsOf(assignments.map(({ id }) => standingIn(student, id)));
  return state === "absent" ? undefined : total;
}

function decide(student: ClassStudent, person: Person, score: number | null, inputs: Inputs): Decision {
  const { list, target, scale, overwrite } = inputs;
  const existing = cellAt(person.row, target.column.index).replace(NO_GRADE, "");
  if (score === null) return { student, person, action: "undecided", existing, grade: "" };
  const { maxScore } = totalsOf(target.assignments.map(({ id }) => standingIn(student, id)));
  const grade = scaled(score, maxScore, scale);
  const decided = (action: Decision["action"]): Decision => ({
    student,
    person,
    action,
    existing,
    grade: written(grade, scale),
  });
  if (readNumber(existing, scale.mark) === grade) return decided("same");
  const changeable = columnOf(list.sheet.header, "Grade can be changed", "Bewertung kann geändert werden");
  if (/^(no|nein)$/i.test(cellAt(person.row, changeable))) return decided("locked");
  return decided(existing === "" || overwrite ? "write" : "keep");
}
