import type { JSX } from "preact";
import { standingIn } from "../../score/class-results";
import type { SimilarPair, SimilarSide } from "../../similar/similar-pair";
import { counted } from "../wording";
import { Items } from "./class-lists";
import { listingsOf } from "./listing";
import { tidy } from "./marks";
import { type Entry, StudentButton } from "./student-entry";

export const PAIRS_SHOWN = 50;
const LINES_SHOWN = 400;

export const SIMILAR_STYLE = `
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr)); gap: 0 1rem; margin-top: .5rem; }
.pair .source { margin-top: .3rem; }
.pair .shared { background: var(--warn-tint); box-shadow: inset 3px 0 var(--warn); }
#similar > p { margin-bottom: .5rem; }
@media print {
  details:not([open]) > .pair { display: none; }
  .pair { grid-template-columns: 1fr 1fr; }
  .pair pre { font-size: 9px; line-height: 1.4; }
}
`;

interface SimilarProps {
  pairs: SimilarPair[];
  entries: Entry[];
  /** Whether to say which assignment is meant. */
  named: boolean;
  /** What to call a student's file, if not by its path. */
  shownAs?: (path: string, entry: Entry) => string;
}

export function SimilarList({ pairs, entries, named, shownAs }: SimilarProps): JSX.Element | null {
  if (pairs.length === 0) return null;
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const items = pairs.slice(0, PAIRS_SHOWN).map(({ assignment, similarity, a, b }, index) => {
    const [first, second] = [a, b].map(({ id }) => byId.get(id) as Entry);
    return (
      <details data-list={`similar-${index + 1}`} data-assignment={assignment}>
        <summary>
          <b>{Math.round(similarity * 100)}%</b> {first.label} and {second.label}
          {named && <span class="muted"> · {tidy(standingIn(first, assignment).title, 100)}</span>}
        </summary>
        <div class="pair">
          <Side entry={first} shared={a.shared} shownAs={shownAs} />
          <Side entry={second} shared={b.shared} shownAs={shownAs} />
        </div>
      </details>
    );
  });
  return (
    <section class="card" id="similar">
      <h2>Similar work ({counted(pairs.length, "pair")})</h2>
      <p class="muted">
        These share code that few others have, whatever its names, comments and layout. That is a reason to look and no
        more: short programs can match by chance. No grade changes, and no student sees this.
        {pairs.length > PAIRS_SHOWN && ` The closest ${PAIRS_SHOWN} are here, and similar.csv has the rest.`}
      </p>
      <Items items={items} />
    </section>
  );
}

type SideProps = Pick<SimilarSide, "shared"> & Pick<SimilarProps, "shownAs"> & { entry: Entry };

function Side({ entry, shared, shownAs }: SideProps): JSX.Element {
  const sources = entry.sources.filter(({ path }) => shared.some(({ file }) => file === path));
  return (
    <div>
      <StudentButton entry={entry} />
      {listingsOf([], sources).map(({ path, lines, cut }) => {
        const name = tidy(shownAs?.(path, entry) ?? path, 200);
        const isShared = (line: number): boolean =>
          shared.some(({ file, from, to }) => file === path && from <= line && line <= to);
        return (
          <div class="source">
            <p>{name}</p>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must be reachable by keyboard */}
            <section class="code" tabIndex={0} aria-label={`${entry.label}'s ${name}`}>
              <pre>
                {lines.slice(0, LINES_SHOWN).map((text, index) => (
                  <span class={isShared(index + 1) ? "shared" : undefined}>{`${text}\n`}</span>
                ))}
              </pre>
            </section>
            {(cut || lines.length > LINES_SHOWN) && <p class="muted">Open the student for the rest.</p>}
          </div>
        );
      })}
    </div>
  );
}
