import type { JSX } from "preact";
import type { SourceFile } from "../../base/source-file";
import type { Override } from "../../score/class-results";
import type { AssignmentScore, Score } from "../../score/score";
import { standingIn } from "../class-outline";
import { criterionPassed, findingsOf } from "../findings";
import { counted, outOf, STATUS_SENTENCES } from "../wording";
import { FindingView, LocationView } from "./finding-view";
import { type Listing, listingsOf, locationsIn, SourceView } from "./listing";
import { Bar, tidy } from "./marks";

export interface GradedWork {
  score: Score;
  sources: SourceFile[];
  overrides: Override[];
}

/** One student's assignments, each with its failures beside its source. */
export function SubmissionView({ score, sources, overrides }: GradedWork): JSX.Element {
  const listings = listingsOf(score, sources);
  const unplaced = new Set(listings);
  const sections = score.assignments.map((assignment) => {
    const paths = new Set([assignment.file, ...locationsIn(assignment).map(({ file }) => file)]);
    const own = listings.filter((listing) => paths.has(listing.path) && unplaced.delete(listing));
    const { override } = standingIn({ score, overrides }, assignment.id);
    return <AssignmentView assignment={assignment} override={override} own={own} listings={listings} />;
  });
  return (
    <>
      {sections}
      {unplaced.size > 0 && (
        <section class="card">
          <h2>Other files</h2>
          {[...unplaced].map((listing) => (
            <SourceView listing={listing} open={false} />
          ))}
        </section>
      )}
    </>
  );
}

interface AssignmentProps {
  assignment: AssignmentScore;
  override?: Override;
  /** The files to show here. */
  own: Listing[];
  listings: Listing[];
}

function AssignmentView({ assignment, override, own, listings }: AssignmentProps): JSX.Element {
  const { title, status, maxScore, location } = assignment;
  const settled = override !== undefined && !override.stale;
  const notes = assignment.notes.map((note) => (settled ? { ...note, level: "info" } : note));
  const score = override?.score ?? assignment.score;
  const findings = findingsOf(assignment);
  const flawless = status === "graded" && findings.length === 0;
  return (
    <section class="card" data-assignment={assignment.id}>
      <h2 class="row">
        <span>{tidy(title)}</span> <span class="points">{outOf({ score, maxScore })}</span>
      </h2>
      {score !== null && maxScore ? <Bar share={score / maxScore} tone="good" /> : null}
      <div class={own.length > 0 ? "beside" : undefined}>
        <div>
          {override && <OverrideView override={override} automatic={assignment} />}
          {status !== "graded" && !(override && assignment.score === null) && (
            <p class={`callout ${assignment.score === null ? "warn" : "bad"}`}>{STATUS_SENTENCES[status]}</p>
          )}
          {notes.map(({ level, message }) => (
            <p class={level === "review" ? "note callout warn" : "note"}>
              {level === "review" && <b>For review: </b>}
              {tidy(message)}
            </p>
          ))}
          {location && <LocationView location={location} listings={listings} />}
          <PassedView assignment={assignment} />
          {findings.map((finding) => (
            <FindingView finding={finding} listings={listings} />
          ))}
        </div>
        <div class="sources">
          {own.map((listing) => (
            <SourceView listing={listing} open={!flawless} />
          ))}
        </div>
      </div>
    </section>
  );
}

function OverrideView({ override, automatic }: { override: Override; automatic: AssignmentScore }): JSX.Element {
  return (
    <p class="callout info">
      <b>Course staff set this score to {override.score}.</b>{" "}
      {automatic.score === null ? "There was no automatic score." : `The automatic score was ${automatic.score}.`}
      {override.reason && ` Reason: ${tidy(override.reason)}`}
    </p>
  );
}

function PassedView({ assignment }: { assignment: AssignmentScore }): JSX.Element | null {
  const passed = assignment.criteria.filter((criterion) => criterion.checks.length > 0 && criterionPassed(criterion));
  return passed.length === 0 ? null : (
    <details class="passed">
      <summary>
        <span class="good">✓</span> {counted(passed.length, "criterion", "criteria")} passed
      </summary>
      {passed.map((criterion) => (
        <p class="row">
          {tidy(criterion.title)} <span class="points">{outOf(criterion)}</span>
        </p>
      ))}
    </details>
  );
}
