import type { SourceFile } from "../../base/source-file";
import { type StudentResult, totalsOf } from "../../score/class-results";
import type { Score } from "../../score/score";
import { standingOf } from "../../score/standing-of";
import { totalCaveats } from "../wording";
import { Badge, handInOf, tidy } from "./marks";
import { pageWith } from "./page";
import { gradeText } from "./standing-view";
import { BASE_STYLE } from "./style";
import { SubmissionView } from "./submission-view";

const page = pageWith(BASE_STYLE);

/** One student's page. It has no script, and shows whatever the result holds: pass it through `ownResult` first. */
export function feedbackPage(student: StudentResult): string {
  const { id, score, standings, sources, total } = student;
  const name = tidy(student.name || id, 200);
  const { time, late } = handInOf(standings);
  const facts = [student.name && tidy(id, 200), time && `handed in ${time}`];
  const waiting = standings.filter(({ state }) => state === "waiting").map(({ title }) => title);
  const caveats = [
    ...(waiting.length > 0 && standings.length > 1
      ? [`There is no total until this is scored: ${waiting.join(", ")}.`]
      : []),
    ...(score ? totalCaveats({ ...score, assignments: [] }) : []),
  ];
  return page(`Feedback for ${name}`, [
    <main>
      <header class="row">
        <div>
          <p class="eyebrow">Feedback</p>
          <h1 dir="auto">{name}</h1>
          <p class="muted">
            {facts.filter(Boolean).join(" · ")} {late && <Badge tone="warn">Late</Badge>}
          </p>
        </div>
        <p class="total points">{gradeText({ ...student, points: total })}</p>
      </header>
      {caveats.map((caveat) => (
        <p class="callout info">{tidy(caveat)}</p>
      ))}
      <SubmissionView standings={standings} sources={sources} />
    </main>,
  ]);
}

/** The page of a score outside any class. Filter the score for its audience first. */
export function scorePage(score: Score, sources: SourceFile[]): string {
  const standings = score.assignments.map((automatic) =>
    standingOf({ assignment: { ...automatic, maxScore: automatic.maxScore ?? 0 }, automatic }),
  );
  return feedbackPage({ id: score.submission, score, standings, sources, ...totalsOf(standings) });
}
