import type { JSX } from "preact";
import type { SimilarPair, SimilarSide } from "../../similar/similar-pair";
import { counted } from "../wording";
import { Items } from "./class-lists";
import { listingsOf } from "./listing";
import { tidy } from "./marks";
import { type Entry, StudentButton } from "./student-entry";

const PAIRS_SHOWN = 50;
const LINES_SHOWN = 400;

export const SIMILAR_STYLE = `
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr)); gap: 0 1rem; margin-top: .5rem; }
.pair .source { margin-top: .3rem; }
.pair .shared { background: var(--warn-tint); box-shadow: inset 3px 0 var(--warn); }
@media print { details:not([open]) > .pair { display: none; } }
`;

interface SimilarProps {
  pairs: SimilarPair[];
  entries: Entry[];
  /** Whether to say which assignment is meant. */
  named: boolean;
}

export function SimilarList({ pairs, entries, named }: SimilarProps): JSX.Element | null {
  if (pairs.length === 0) return null;
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const items = pairs.slice(0, PAIRS_SHOWN).map(({ assignment, similarity, a, b }) => {
    const [first, second] = [a, b].map(({ id }) => byId.get(id) as Entry);
    return (
      <details>
        <summary>
          <b>{Math.round(similarity * 100)}%</b> {first.label} and {second.label}
          {named && <span class="muted"> · {tidy(assignment, 100)}</span>}
        </summary>
        <div class="pair">
          <Side entry={first} shared={a.shared} />
          <Side entry={second} shared={b.shared} />
        </div>
      </details>
    );
  });
  return (
    <section class="card" id="similar" data-list="similar">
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

function Side({ entry, shared }: { entry: Entry; shared: SimilarSide["shared"] }): JSX.Element {
  const sources = entry.sources.filter(({ path }) => shared.some(({ file }) => file === path));
  return (
    <div>
      <StudentButton entry={entry} />
      {listingsOf([], sources).map(({ path, lines, cut }) => {
        const isShared = (line: number): boolean =>
          shared.some(({ file, from, to }) => file === path && from <= line && line <= to);
        return (
          <div class="source">
            <p>{tidy(path, 200)}</p>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must be reachable by keyboard */}
            <section class="code" tabIndex={0} aria-label={`${entry.label}'s ${tidy(path, 200)}`}>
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
