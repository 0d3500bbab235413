import type { ClassStudent } from "../classroom/review-class";
import type { ClassList, Person } from "../people/class-list";
import { type Match, peopleOf } from "../people/join";
import { standingIn, totalsOf } from "../score/class-results";
import type { Standing } from "../score/standing";
import { readNumber } from "../sheet/numbers";
import { cellAt } from "../sheet/sheet";
import type { Target } from "./choose-target";
import { type Scale, scaled, written } from "./scale";
import { afterUpload, type Grade, type WrittenGrades } from "./written-grades";

/** What happens to one student's row. Only `write` puts it in the upload. */
export interface Decision {
  student: ClassStudent;
  /** The student's, in the column's assignments. */
  standings: Standing[];
  person: Person;
  /** `excused` is for a platform whose upload cannot say so. */
  action: "write" | "same" | "keep" | "locked" | "waiting" | "excused";
  /** The export's cell, or "" where it holds no grade. */
  existing: string;
  /** As it would be written, or "" when there is none to write. */
  grade: string;
  /** What to remember of this row once the upload is written. */
  remembered: Grade[];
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
  own: WrittenGrades;
  overwrite: boolean;
}

/** What platforms put in a cell that has no grade yet. */
const NO_GRADE = /^(?:-|needs (?:grading|marking)|in progress|necesita calificación|en curso|beoordeling vereist)$/i;

export function planUpload(inputs: Inputs): Plan {
  const { students, matches, list, target } = inputs;
  const decisions: Decision[] = [];
  const unmatched: Plan["unmatched"] = [];
  const seen = new Set<Person>();
  for (const student of students) {
    const standings = target.assignments.map(({ id }) => standingIn(student, id));
    const match = matches.get(student.id);
    if (totalsOf(standings).state === "absent" || !match) continue;
    if ("people" in match) decisions.push(...match.people.map((person) => decide(student, standings, person, inputs)));
    else unmatched.push({ student, doubt: match.doubt });
    for (const person of peopleOf(match)) seen.add(person);
  }
  return {
    decisions: decisions.sort((a, b) => a.person.row.line - b.person.row.line),
    unmatched,
    withoutScore: list.people.filter((person) => !seen.has(person)),
  };
}

function decide(student: ClassStudent, standings: Standing[], person: Person, inputs: Inputs): Decision {
  const { list, target, scale, own, overwrite } = inputs;
  const existing = cellAt(person.row, target.column.index).replace(NO_GRADE, "");
  const held = readNumber(existing, scale.mark) ?? existing.toUpperCase();
  const earlier = own.get(person.keys[0].value) ?? [];
  const { state, total, maxScore } = totalsOf(standings);
  const excused = state === "excused" ? list.format?.excused : undefined;
  const grade = total === null ? excused : scaled(total, maxScore, scale);

  const actionOf = (): Decision["action"] => {
    if (grade === undefined) return state === "excused" ? "excused" : "waiting";
    if (held === grade) return "same";
    if (person.locked) return "locked";
    return existing === "" || overwrite || earlier.includes(held) ? "write" : "keep";
  };
  const action = actionOf();
  return {
    student,
    standings,
    person,
    action,
    existing,
    grade: typeof grade === "number" ? written(grade, scale) : (grade ?? ""),
    remembered: afterUpload(earlier, held, action === "write" ? grade : undefined),
  };
}
