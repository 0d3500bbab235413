import type { JSX } from "preact";
import type { StudentResult } from "../../score/class-results";
import type { Standing } from "../../score/standing";
import { type Listing, listingsOf, locationsIn, SourceView } from "./listing";
import { Bar, tidy } from "./marks";
import { ResultsView } from "./results-view";
import { CommentView, gradeText, StepsView } from "./standing-view";

/** One student's assignments, each with its failures beside its source. */
export function SubmissionView({ standings, sources }: Pick<StudentResult, "standings" | "sources">): JSX.Element {
  const listings = listingsOf(standings, sources);
  const unplaced = new Set(listings);
  const sections = standings.map((standing) => {
    const { automatic, comments } = standing;
    const places = [automatic, ...(automatic ? locationsIn(automatic) : []), ...comments];
    // With no file graded, whatever was handed in is what there is to look at.
    const takesAll = standings.length === 1 && !automatic?.file;
    const own = listings.filter(
      (listing) => (takesAll || places.some((place) => place?.file === listing.path)) && unplaced.delete(listing),
    );
    return <AssignmentView standing={standing} own={own} listings={listings} />;
  });
  const ungraded = standings.some(({ automatic }) => automatic && !automatic.file);
  return (
    <>
      {sections}
      {unplaced.size > 0 && (
        <section class="card">
          <h2>Other files</h2>
          {[...unplaced].map((listing) => (
            <SourceView listing={listing} open={ungraded} />
          ))}
        </section>
      )}
    </>
  );
}

interface AssignmentProps {
  standing: Standing;
  /** The files to show here. */
  own: Listing[];
  listings: Listing[];
}

function AssignmentView({ standing, own, listings }: AssignmentProps): JSX.Element {
  const { assignment, title, points, maxScore, automatic, comments, concerns } = standing;
  const flawless = automatic?.status === "graded" && automatic.score === automatic.maxScore && comments.length === 0;
  return (
    <section class="card" data-assignment={assignment}>
      <h2 class="row">
        <span>{tidy(title)}</span> <span class="points">{gradeText(standing)}</span>
      </h2>
      {points !== null && maxScore ? <Bar share={points / maxScore} tone="good" /> : null}
      <div class={own.length > 0 ? "beside" : undefined}>
        <div>
          {concerns
            .filter(({ kind }) => !["undecided", "note", "syntax"].includes(kind))
            .map(({ label, detail }) => (
              <p class="callout warn">
                <b>{label}:</b> {tidy(detail)}
              </p>
            ))}
          <StepsView standing={standing} />
          {comments
            .filter((comment) => !listings.some((listing) => listing.comments.includes(comment)))
            // One with points is among the steps, and would seem to count twice.
            .filter(({ text, points }) => !points || !standing.steps.some(({ reason }) => reason === text))
            .map((comment) => (
              <CommentView comment={comment} />
            ))}
          <ResultsView standing={standing} listings={listings} />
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
