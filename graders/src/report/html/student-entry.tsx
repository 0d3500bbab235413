import type { JSX } from "preact";
import type { StudentResult } from "../../score/class-results";
import { type Concern, concernsOf } from "../class-summary";
import { Badge, handInOf, tidy } from "./marks";
import { gradeText } from "./standing-view";
import { SubmissionView } from "./submission-view";

/** A student on the staff page. */
export interface Entry extends StudentResult {
  /** Ties the student's buttons to their details. An id could be any text. */
  number: number;
  label: string;
  concerns: Concern[];
}

/** What each student is called. Those who share a name get their id too. */
export function labelsOf(students: Pick<StudentResult, "id" | "name">[]): string[] {
  const bearers = new Map<string | undefined, number>();
  for (const { name } of students) bearers.set(name, (bearers.get(name) ?? 0) + 1);
  return students.map(({ id, name }) =>
    name && bearers.get(name) !== 1 ? `${tidy(name, 100)} (${tidy(id, 100)})` : tidy(name || id, 100),
  );
}

export function entriesOf(students: StudentResult[]): Entry[] {
  const labels = labelsOf(students);
  return students.map((student, index) => ({
    ...student,
    number: index + 1,
    label: labels[index],
    concerns: concernsOf(student),
  }));
}

export function StudentButton({ entry }: { entry: Entry }): JSX.Element {
  return (
    <button type="button" data-student={entry.number}>
      {entry.label}
    </button>
  );
}

/** In a template, which the browser neither styles nor lays out until the student is opened. */
export function StudentDetail({ entry }: { entry: Entry }): JSX.Element {
  const { id, number, label, standings, sources, total, feedbackPath } = entry;
  const { time, late } = handInOf(standings);
  return (
    <template id={`student-${number}`}>
      <header class="row">
        <div>
          <h1 id="detail-name" dir="auto">
            {label}
          </h1>
          <p class="muted">
            {tidy(id, 100)}
            {time && ` · handed in ${time}`}
            {feedbackPath && " · "}
            {feedbackPath && <a href={linkTo(feedbackPath)}>what the student sees</a>}{" "}
            {late && <Badge tone="warn">Late</Badge>}
          </p>
        </div>
        <p class="total points">{gradeText({ ...entry, points: total })}</p>
      </header>
      <SubmissionView standings={standings} sources={sources} />
    </template>
  );
}

function linkTo(path: string): string {
  // Through UTF-8 and back, as a file name goes: encodeURIComponent throws on half a surrogate pair.
  return `./${Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/")}`;
}
