import { isClutter } from "../intake/file-names";
import { sortedBy } from "../intake/submission";
import type { Entry, FileEntry, FolderEntry } from "../intake/tree";
import type { UnusedEntry } from "./handed-in";
import type { Layout } from "./layout";
import { isOneSubmission, plain } from "./plain";
import { PLATFORMS } from "./platforms";

const MOST_WRAPPERS = 5;

export interface Detected {
  layout: Layout;
  claimed: Entry[];
  /** The path in the download of the folder that holds them: empty, or ending in a slash. */
  prefix: string;
  unused: UnusedEntry[];
}

/** Lists a folder or a zip. It gives `undefined` for anything else, and for what cannot be read. */
export type Opener = (entry: FileEntry | FolderEntry) => Promise<Entry[] | undefined>;

/** Finds where in a download the students are, and how they are arranged. One submission gives `undefined`. */
export async function detect(listing: Entry[], open: Opener, prefix = ""): Promise<Detected | undefined> {
  const entries = sortedBy(listing, ({ name }) => name).filter(({ name }) => !isClutter(name));
  const claims = Object.values(PLATFORMS)
    .filter((layout) => layout !== plain)
    .map((layout) => ({ layout, claimed: layout.claim(entries) }));
  const [best] = claims.toSorted((a, b) => b.claimed.length - a.claimed.length);
  const taken = new Set(best.claimed);
  const rest = plain.claim(entries.filter((entry) => !taken.has(entry)));
  if (taken.size > 0 && taken.size >= rest.length)
    return { ...best, prefix, unused: leftOver(listing, best.claimed, prefix, best.layout) };
  if (await isOneSubmission(entries)) return undefined;
  const claimed = plain.claim(entries);
  const unused = leftOver(listing, claimed, prefix, plain);
  const [only] = claimed;
  if (
    claimed.length === 1 &&
    (only.kind === "folder" || only.kind === "file") &&
    prefix.split("/").length <= MOST_WRAPPERS
  ) {
    const inside = await detect((await open(only)) ?? [], open, `${prefix}${only.name}/`);
    if (inside && (inside.layout !== plain || inside.claimed.length > 1)) {
      return { ...inside, unused: [...inside.unused, ...unused] };
    }
  }
  return { layout: plain, claimed, prefix, unused };
}

function leftOver(listing: Entry[], claimed: Entry[], prefix: string, layout: Layout): UnusedEntry[] {
  const taken = new Set(claimed);
  return listing
    .filter((entry) => !taken.has(entry))
    .map((entry) => ({
      entry: prefix + entry.name,
      reason: whyUnused(entry, layout),
      expected: isClutter(entry.name),
    }));
}

function whyUnused({ kind, name }: Entry, layout: Layout): string {
  if (isClutter(name)) return "a system's or a tool's own file";
  if (kind === "link") return "a symbolic link, and links are never followed";
  return layout === plain
    ? "not a folder, an archive or a source file"
    : "not named as the platform names a student's work";
}
