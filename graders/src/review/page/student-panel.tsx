import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { listingsOf } from "../../report/html/listing";
import { Badge, tidy, timeOf } from "../../report/html/marks";
import { ResultsView } from "../../report/html/results-view";
import { gradeText, StepsView } from "../../report/html/standing-view";
import type { Standing } from "../../score/standing";
import type { Row, StudentView } from "../protocol";
import { addressOf } from "./api";
import { CommentCard, CommentDock } from "./comments";
import { chooseLines } from "./cursor";
import { HandMarks } from "./hand-marks";
import { masked, unmasked, withFilesMasked } from "./hidden-names";
import { nameOf } from "./list";
import { Settle } from "./settle";
import { state } from "./state";

export function StudentPanel({
  row,
  student,
  standing,
}: {
  row: Row;
  student: StudentView;
  standing: Standing;
}): JSX.Element {
  const { anonymous } = state.route;
  const listings = useMemo(
    () =>
      listingsOf(
        [],
        student.sources.map((file) => ({ ...file, path: masked(file.path, "anywhere") })),
      ),
    [student.sources, anonymous],
  );
  const subject = `${student.key} ${standing.assignment}`;
  const results = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    results.current?.scrollTo(0, 0);
  }, [subject]);
  const shown = withFilesMasked(standing);
  const unplaced = shown.comments.filter(({ file, line }) => !line || !listings.some(({ path }) => path === file));
  const steps = anonymous && standing.partner ? shown.steps.map(withoutPartner) : shown.steps;
  return (
    <section class="panel" aria-labelledby="student-name">
      <header>
        <div class="row">
          <h1 id="student-name" dir="auto" aria-live="polite">
            {nameOf(row)}
          </h1>
          <p class="grade points">{gradeText(standing)}</p>
        </div>
        <p class="muted small">
          {[!anonymous && tidy(row.id, 100), timeOf(standing)].filter(Boolean).join(" · ")}
          {!anonymous && student.hasFeedback && (
            <>
              {" · "}
              <a href={addressOf(`/feedback/${row.key}`)} target="_blank" rel="noreferrer">
                what the student sees
              </a>
            </>
          )}{" "}
          {standing.late && <Badge tone="warn">Late</Badge>}
        </p>
      </header>
      {/* biome-ignore lint/a11y: it only hears the clicks of the links in it, which Enter makes too */}
      <div class="results" ref={results} onClick={followLineLink}>
        {/* It has no key, so that a form that was opened while the student loaded keeps what has been typed. */}
        <Settle standing={standing} />
        <Fragment key={subject}>
          <StepsView standing={{ ...standing, steps }} />
          {unplaced.map((comment) => (
            <CommentCard key={comment.key} comment={comment} />
          ))}
          <ResultsView
            standing={{ ...shown, notes: shown.notes.filter((note) => !isConcern(note.message, shown)) }}
            listings={listings}
          />
        </Fragment>
      </div>
      <div class="dock">
        {standing.automatic && <HandMarks standing={standing} />}
        <CommentDock standing={standing} />
      </div>
    </section>
  );
}

const isConcern = (message: string, { concerns }: Standing): boolean =>
  concerns.some(({ detail }) => detail.length <= 600 && detail.includes(message));

const withoutPartner = (step: Standing["steps"][number]): Standing["steps"][number] =>
  step.kind === "automatic" ? { ...step, reason: "Shared with a partner" } : step;

function followLineLink(event: MouseEvent): void {
  const { file, line } = (event.target as Element).closest<HTMLElement>("a[data-line]")?.dataset ?? {};
  if (!line) return;
  event.preventDefault();
  chooseLines(unmasked(file), Number(line));
}
