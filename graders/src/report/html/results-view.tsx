import type { JSX } from "preact";
import type { Note } from "../../base/note";
import { repairedResults } from "../../score/repaired";
import type { AssignmentScore, Repair } from "../../score/score";
import type { Standing } from "../../score/standing";
import { criterionPassed, findingsOf } from "../findings";
import { counted, ONCE_REPAIRED, outOf, STATUS_SENTENCES } from "../wording";
import { FindingView, LineLink, LocationView } from "./finding-view";
import type { Listing } from "./listing";
import { tidy } from "./marks";

/** What the grader found in one assignment. For work with a slip, that is the edit and the repaired file's results. */
export function ResultsView({ standing, listings }: { standing: Standing; listings: Listing[] }): JSX.Element {
  const { automatic, notes, state, repaired } = standing;
  if (!automatic) return <p class="note">Nothing was handed in.</p>;
  const { status, location, repair } = automatic;
  const results = repairedResults(automatic) ?? automatic;
  const ruled = standing.override !== undefined || state === "excused";
  return (
    <>
      {status !== "graded" && !repaired && !(ruled && automatic.score === null) && (
        <p class={`verdict callout ${automatic.score === null ? "warn" : "bad"}`}>{STATUS_SENTENCES[status]}</p>
      )}
      <Notes notes={notes} />
      {location && !repair && <LocationView location={location} listings={listings} />}
      {repair && <RepairView repair={repair} maxScore={automatic.maxScore} listings={listings} />}
      {repair && !repaired && <Notes notes={repair.notes.filter(({ level }) => level === "info")} />}
      <PassedView assignment={results} />
      {findingsOf(results).map((finding) => (
        <FindingView finding={finding} listings={listings} />
      ))}
    </>
  );
}

function Notes({ notes }: { notes: Note[] }): JSX.Element {
  return (
    <>
      {notes.map(({ level, message }) => (
        <p class={level === "review" ? "note callout warn" : "note"}>
          {level === "review" && <b>For review: </b>}
          {tidy(message)}
        </p>
      ))}
    </>
  );
}

function RepairView(props: { repair: Repair; maxScore: number | null; listings: Listing[] }): JSX.Element {
  const { repair, maxScore, listings } = props;
  return (
    <section class="repair">
      {repair.edits.map(({ file, line, message, before, after }) => (
        <div class="failure">
          <p>
            <LineLink location={{ file, line, text: before }} listings={listings} />: {tidy(message)}
          </p>
          <dl>
            <dt>as written</dt>
            <dd class="received">{tidy(before.trim(), 200) || "(an empty line)"}</dd>
            <dt>repaired</dt>
            <dd class="expected">{tidy(after.trim(), 200) || "(an empty line)"}</dd>
          </dl>
        </div>
      ))}
      <h3 class="row">
        {ONCE_REPAIRED} <span class="points">{outOf({ score: repair.score, maxScore })}</span>
      </h3>
    </section>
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
