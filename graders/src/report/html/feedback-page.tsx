import { total } from "../../score/points";
import { standingIn } from "../class-outline";
import { outOf, totalCaveats } from "../wording";
import { Badge, tidy, timeOf } from "./marks";
import { pageWith } from "./page";
import { BASE_STYLE } from "./style";
import { type GradedWork, SubmissionView } from "./submission-view";

const page = pageWith(BASE_STYLE);

/** One student's page. It has no script, and shows whatever the score holds: filter it for its audience first. */
export function feedbackPage({ score, sources, overrides }: GradedWork): string {
  const assignments = score.assignments.map((assignment) => ({
    ...assignment,
    score: standingIn({ score, overrides }, assignment.id).points,
  }));
  const final = { ...score, assignments, score: total(assignments.map((assignment) => assignment.score)) };
  const { student, submission } = score;
  const name = tidy(student?.name || submission, 200);
  const facts = [student?.name && tidy(submission, 200), student?.submittedAt && `handed in ${timeOf(student)}`];
  return page(`Feedback for ${name}`, [
    <main>
      <header class="row">
        <div>
          <p class="eyebrow">Feedback</p>
          <h1 dir="auto">{name}</h1>
          <p class="muted">
            {facts.filter(Boolean).join(" · ")} {student?.late && <Badge tone="warn">Late</Badge>}
          </p>
        </div>
        <p class="total points">{outOf(final)}</p>
      </header>
      {totalCaveats(final).map((caveat) => (
        <p class="callout info">{tidy(caveat)}</p>
      ))}
      <SubmissionView score={score} sources={sources} overrides={overrides} />
    </main>,
  ]);
}
