import type { JSX } from "preact";
import { printable, shorten } from "../../base/printable";
import type { SourceFile, SourceLocation } from "../../base/source-file";
import type { AssignmentScore } from "../../score/score";
import type { Comment, Standing } from "../../score/standing";
import { tidy } from "./marks";
import { CommentView } from "./standing-view";

/** For all of one student's files, so that one huge submission cannot swamp the class's page. */
const CHARACTERS_SHOWN = 120_000;
const LINES_SHOWN = 5000;

/** A source file as a page shows it. */
export interface Listing {
  path: string;
  id: string;
  /** Of a file that is not text, from the class folder. */
  link?: string;
  lines: string[];
  cut: boolean;
  /** The numbers of the lines at which something failed. */
  failing: Set<number>;
  /** Those on lines that are shown. */
  comments: Comment[];
}

export function locationsIn({ location, criteria, repair }: AssignmentScore): SourceLocation[] {
  const failed = (repair?.criteria ?? criteria).flatMap(({ checks }) =>
    checks.filter(({ status }) => status !== "passed"),
  );
  const edited = (repair?.edits ?? []).map(({ file, line, before }) => ({ file, line, text: before }));
  // A parser notices a slip later than where it is.
  return [...(repair ? edited : [location]), ...failed.map((check) => check.location)].filter(
    (each) => each !== undefined,
  );
}

export function listingsOf(standings: Standing[], sources: SourceFile[]): Listing[] {
  const locations = standings.flatMap(({ automatic }) => (automatic ? locationsIn(automatic) : []));
  const comments = standings.flatMap((standing) => standing.comments);
  const room = roomForEach(sources);
  return sources.map(({ path, text, storedAt }, index) => {
    const lines = printable(shorten(text, room)).replace(/\n$/, "").split("\n");
    return {
      path,
      id: `file-${index + 1}`,
      link: storedAt?.split("/").map(encodeURIComponent).join("/"),
      lines: lines.slice(0, LINES_SHOWN),
      cut: text.length > room || lines.length > LINES_SHOWN,
      failing: new Set(locations.filter(({ file }) => file === path).map(({ line }) => line)),
      comments: comments.filter(
        ({ file, line }) => file === path && line && line <= Math.min(lines.length, LINES_SHOWN),
      ),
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
  const { path, id, lines, cut, failing, comments } = listing;
  const endOf = ({ line = 0, endLine = line }: Comment): number => Math.min(endLine, lines.length);
  const lineView = (text: string, number: number): JSX.Element => {
    const kind = comments.some((each) => (each.line ?? 0) <= number && number <= endOf(each)) ? "commented" : undefined;
    if (failing.has(number)) return <mark id={`${id}-line-${number}`}>{text}</mark>;
    return <span class={kind}>{`${text}\n`}</span>;
  };
  const ends = [...new Set([...comments.map(endOf), lines.length])].sort((a, b) => a - b);
  return (
    <details class="source" open={open}>
      <summary>{tidy(path, 200)}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must be reachable by keyboard */}
      <section class="code" tabIndex={0} aria-label={`Source of ${tidy(path, 200)}`}>
        {ends.map((end, index) => {
          const start = ends[index - 1] ?? 0;
          return [
            <pre>{lines.slice(start, end).map((text, offset) => lineView(text, start + offset + 1))}</pre>,
            comments.filter((each) => endOf(each) === end).map((comment) => <CommentView comment={comment} />),
          ];
        })}
      </section>
      {listing.link && (
        <p>
          <a href={listing.link}>Open {tidy(path, 200)}</a>
        </p>
      )}
      {cut && <p class="muted">The rest of this file is too long to show.</p>}
    </details>
  );
}
