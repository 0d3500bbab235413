import type { JSX } from "preact";
import { printable, shorten } from "../../base/printable";
import type { SourceFile, SourceLocation } from "../../base/source-file";
import type { AssignmentScore, Score } from "../../score/score";
import { tidy } from "./marks";

/** For all of one student's files, so that one huge submission cannot swamp the class's page. */
const CHARACTERS_SHOWN = 120_000;
const LINES_SHOWN = 5000;

/** A source file as a page shows it. */
export interface Listing {
  path: string;
  id: string;
  lines: string[];
  cut: boolean;
  /** The numbers of the lines at which something failed. */
  failing: Set<number>;
}

export function locationsIn({ location, criteria, repair }: AssignmentScore): SourceLocation[] {
  const failed = (repair?.criteria ?? criteria).flatMap(({ checks }) =>
    checks.filter(({ status }) => status !== "passed"),
  );
  const edited = (repair?.edits ?? []).map(({ file, line, before }) => ({ file, line, text: before }));
  return [location, ...edited, ...failed.map((check) => check.location)].filter((each) => each !== undefined);
}

export function listingsOf({ assignments }: Score, sources: SourceFile[]): Listing[] {
  const locations = assignments.flatMap(locationsIn);
  const room = roomForEach(sources);
  return sources.map(({ path, text }, index) => {
    const lines = printable(shorten(text, room)).replace(/\n$/, "").split("\n");
    return {
      path,
      id: `file-${index + 1}`,
      lines: lines.slice(0, LINES_SHOWN),
      cut: text.length > room || lines.length > LINES_SHOWN,
      failing: new Set(locations.filter(({ file }) => file === path).map(({ line }) => line)),
    };
  });
}

/** Small files are shown whole, and large ones share what is left. */
function roomForEach(sources: SourceFile[]): number {
  const sizes = sources.map(({ text }) => text.length).sort((a, b) => a - b);
  let left = CHARACTERS_SHOWN;
  for (const [index, size] of sizes.entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return CHARACTERS_SHOWN;
}

/** The id of the marked line that a location names, if the page has it. */
export function anchorOf({ file, line }: SourceLocation, listings: Listing[]): string | undefined {
  const listing = listings.find(({ path }) => path === file);
  return listing && line <= listing.lines.length ? `${listing.id}-line-${line}` : undefined;
}

/** Each line is an element that numbers itself, so that a line that wraps on paper keeps its number beside it. */
export function SourceView({ listing, open }: { listing: Listing; open: boolean }): JSX.Element {
  const { path, id, lines, cut, failing } = listing;
  return (
    <details class="source" open={open}>
      <summary>{tidy(path, 200)}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must be reachable by keyboard */}
      <section class="code" tabIndex={0} aria-label={`Source of ${tidy(path, 200)}`}>
        <pre>
          {lines.map((line, index) =>
            failing.has(index + 1) ? <mark id={`${id}-line-${index + 1}`}>{line}</mark> : <span>{`${line}\n`}</span>,
          )}
        </pre>
      </section>
      {cut && <p class="muted">The rest of this file is too long to show.</p>}
    </details>
  );
}
