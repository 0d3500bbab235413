import type { JSX } from "preact";
import { printable, shorten } from "../../base/printable";
import type { SourceFile, SourceLocation } from "../../base/source-file";
import type { AssignmentScore, Score } from "../../score/score";
import { tidy } from "./marks";

/** For all of one student's files, so that one huge submission cannot swamp the class's page. */
const CHARACTERS_SHOWN = 120_000;

/** A source file as a page shows it. */
export interface Listing {
  path: string;
  id: string;
  lines: string[];
  cut: boolean;
  /** The numbers of the lines at which something failed. */
  failing: Set<number>;
}

export function locationsIn({ location, criteria }: AssignmentScore): SourceLocation[] {
  const failed = criteria.flatMap(({ checks }) => checks.filter(({ status }) => status !== "passed"));
  return [location, ...failed.map((check) => check.location)].filter((each) => each !== undefined);
}

export function listingsOf({ assignments }: Score, sources: SourceFile[]): Listing[] {
  const locations = assignments.flatMap(locationsIn);
  const room = roomForEach(sources);
  return sources.map(({ path, text }, index) => ({
    path,
    id: `file-${index + 1}`,
    lines: printable(shorten(text, room)).replace(/\n$/, "").split("\n"),
    cut: text.length > room,
    failing: new Set(locations.filter(({ file }) => file === path).map(({ line }) => line)),
  }));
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

/** Unmarked lines share text nodes: an element for each would be a million elements in a large class. */
export function SourceView({ listing, open }: { listing: Listing; open: boolean }): JSX.Element {
  const { path, id, lines, cut, failing } = listing;
  const runs: (string | JSX.Element)[] = [""];
  lines.forEach((line, index) => {
    if (failing.has(index + 1)) runs.push(<mark id={`${id}-line-${index + 1}`}>{line || " "}</mark>, "\n");
    else runs[runs.length - 1] += `${line}\n`;
  });
  return (
    <details class="source" open={open}>
      <summary>{tidy(path, 200)}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must be reachable by keyboard */}
      <div class="code" tabIndex={0}>
        <pre class="numbers" aria-hidden="true">
          {lines.map((_line, index) => index + 1).join("\n")}
        </pre>
        <pre>
          <code>{runs}</code>
        </pre>
      </div>
      {cut && <p class="muted">The rest of this file is too long to show.</p>}
    </details>
  );
}
