import type { ComponentChildren, JSX } from "preact";
import type { Comment, Standing } from "../../score/standing";
import { signed } from "../step-text";
import { outOf } from "../wording";
import { Badge, tidy } from "./marks";

/** A standing's points, or a student's total, with what they are out of. */
export function gradeText({ state, points, maxScore }: Pick<Standing, "state" | "points" | "maxScore">): string {
  if (state === "excused") return "Excused";
  return state === "absent" ? `– / ${maxScore}` : outOf({ score: points, maxScore: maxScore || points });
}

/** How a grade came about, and what it waits for. An automatic score that stands needs no account. */
export function StepsView({ standing }: { standing: Standing }): JSX.Element {
  const { steps, waitsFor, state } = standing;
  const plain = steps.every(
    ({ kind, reason, points }) => kind === "automatic" && !reason && points === standing.points,
  );
  return (
    <>
      {!plain && (
        <table class="steps" aria-label="How the grade came about">
          {steps.map(({ kind, label, reason, change, points }) => (
            <tr>
              <th scope="row">
                {tidy(label)} <span class="muted">{tidy(reason, 4000)}</span>
              </th>
              <td class="points">{change === null ? (points ?? (kind === "excuse" ? "" : "none")) : signed(change)}</td>
            </tr>
          ))}
          {state === "final" && steps.length > 1 && (
            <tr class="sum">
              <th scope="row">Grade</th>
              <td class="points">{gradeText(standing)}</td>
            </tr>
          )}
        </table>
      )}
      {standing.handMarks.length > 0 && waitsFor.length > 0 && (
        <p class="waits callout info">The grade waits for {tidy(waitsFor.join(" and "))}. This is not a zero.</p>
      )}
    </>
  );
}

export function CommentView({ comment, children }: { comment: Comment; children?: ComponentChildren }): JSX.Element {
  const { text, points, line, endLine, stale } = comment;
  return (
    <div class="comment">
      <p>
        {line && endLine && <span class="muted">{`Lines ${line}–${endLine}: `}</span>}
        <bdi>{tidy(text, 10_000)}</bdi> {stale && <Badge tone="warn">on an earlier version</Badge>}
      </p>
      {points !== undefined && <b class={`points ${points < 0 ? "bad" : "good"}`}>{signed(points)}</b>}
      {children}
    </div>
  );
}
