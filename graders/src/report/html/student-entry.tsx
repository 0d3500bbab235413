import type { JSX } from "preact";
import type { StudentResult } from "../../score/class-results";
import { type Concern, concernsOf } from "../class-summary";
import { outOf } from "../wording";
import { Badge, tidy, timeOf } from "./marks";
import { SubmissionView } from "./submission-view";

/** A student on the staff page. */
export interface Entry extends StudentResult {
  /** Ties the student's buttons to their details. An id could be any text. */
  number: number;
  label: string;
  concerns: Concern[];
}

export function entriesOf(students: StudentResult[]): Entry[] {
  const bearers = new Map<string | undefined, number>();
  for (const { name } of students) bearers.set(name, (bearers.get(name) ?? 0) + 1);
  return students.map((student, index) => {
    const { id, name } = student;
    const label = name && bearers.get(name) !== 1 ? `${tidy(name, 100)} (${tidy(id, 100)})` : tidy(name || id, 100);
    return { ...student, number: index + 1, label, concerns: concernsOf(student) };
  });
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
  const { id, number, label, score, sources, overrides, total, feedbackPath } = entry;
  return (
    <template id={`student-${number}`}>
      <header class="row">
        <div>
          <h1 id="detail-name" dir="auto">
            {label}
          </h1>
          <p class="muted">
            {tidy(id, 100)}
            {score?.student?.submittedAt && ` · handed in ${timeOf(score.student)}`}
            {feedbackPath && " · "}
            {feedbackPath && <a href={linkTo(feedbackPath)}>what the student sees</a>}{" "}
            {score?.student?.late && <Badge tone="warn">Late</Badge>}
          </p>
        </div>
        <p class="total points">{score ? outOf({ score: total, maxScore: score.maxScore }) : total}</p>
      </header>
      {overrides
        .filter(({ stale }) => stale)
        .map(({ assignment }) => (
          <p class="callout warn">The submission has changed since the override for {tidy(assignment)} was made.</p>
        ))}
      {score ? (
        <SubmissionView score={score} sources={sources} overrides={overrides} />
      ) : (
        <NothingHandedIn {...entry} />
      )}
    </template>
  );
}

function NothingHandedIn({ overrides }: Entry): JSX.Element {
  return (
    <section class="card">
      <p>Nothing was handed in.</p>
      {overrides.map(({ assignment, score, reason }) => (
        <p class="callout info">
          <b>
            Course staff set {tidy(assignment)} to {score}.
          </b>
          {reason && ` Reason: ${tidy(reason)}`}
        </p>
      ))}
    </section>
  );
}

function linkTo(path: string): string {
  // Through UTF-8 and back, as a file name goes: encodeURIComponent throws on half a surrogate pair.
  return `./${Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/")}`;
}
