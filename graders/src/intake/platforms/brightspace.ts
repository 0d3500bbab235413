import { sortedBy } from "../submission";
import type { Entry } from "../tree";
import { review } from "../wording";
import type { UnusedEntry } from "./handed-in";
import { contentOf, groupsOf, type HandIn, type Layout, setAside } from "./layout";

const DATE = String.raw`(?:(?<month>\p{L}+)\.? (?<day>\d\d?)|(?<dayFirst>\d\d?) (?<monthSecond>\p{L}+)\.?),? (?<year>\d{4})`;
const CLOCK = String.raw`(?<hour>\d\d?)[:_.]?(?<minute>\d\d)(?:\s?(?<half>[ap])\.?m\.?)?`;
const ENTRY = new RegExp(
  String.raw`^(?<id>\d+)-(?<folder>\d+) ?- ?(?<name>.*?) ?- ?${DATE},? ${CLOCK}(?: ?\(\d+\))?(?: ?- ?(?<file>.+)|(?<zip>\.zip))?$`,
  "iu",
);
const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

interface BrightspaceEntry {
  entry: Entry;
  id: string;
  /** The id of the assignment's submission folder. */
  folder: string;
  name: string;
  /** Absent when the month is in another language. */
  time?: string;
  /** The entry under the name that the student gave it. */
  restored: Entry;
}

export const brightspace: Layout = {
  platform: "brightspace",

  claim(entries) {
    const claimed = entries.filter(({ name }) => ENTRY.test(name));
    return claimed.length > 0 ? [...claimed, ...entries.filter(isIndexPage)] : [];
  },

  async sort(claimed) {
    const unused = claimed.filter(isIndexPage).map((entry) => setAside(entry, "the platform's list of submissions"));
    const parsed = claimed.filter((entry) => !isIndexPage(entry)).map(parse);
    return { handIns: groupsOf(parsed, ({ id }) => id).map((own) => handInOf(own, unused)), unused };
  },
};

function isIndexPage({ name }: Entry): boolean {
  return /^index\.html?$/i.test(name);
}

function parse(entry: Entry): BrightspaceEntry {
  const parts = ENTRY.exec(entry.name)?.groups as Record<string, string>;
  const restored = parts.file ? { ...entry, name: parts.file } : contentOf(entry);
  return { entry, id: parts.id, folder: parts.folder, name: parts.name, time: timeOf(parts), restored };
}

function timeOf({
  year,
  month,
  monthSecond,
  day,
  dayFirst,
  hour,
  minute,
  half,
}: Record<string, string>): string | undefined {
  const monthNumber = MONTHS.indexOf((month ?? monthSecond).slice(0, 3).toLowerCase()) + 1;
  if (monthNumber === 0) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : hour;
  const two = (value: string | number): string => String(value).padStart(2, "0");
  return `${year}-${two(monthNumber)}-${two(day ?? dayFirst)}T${two(hours)}:${minute}:00`;
}

function handInOf(own: BrightspaceEntry[], unused: UnusedEntry[]): HandIn {
  const restore = (attempt: BrightspaceEntry[]): Entry[] => attempt.map(({ restored }) => restored);
  const returnTo = [{ entry: `${own[0].id}-${own[0].folder} - ${own[0].name}` }];
  if (own.some(({ time }) => !time)) {
    const notes = own.length > 1 ? [review("The dates could not be read, so all attempts were taken together.")] : [];
    return { id: own[0].id, name: own[0].name, notes, entries: restore(own), returnTo };
  }
  const timeKey = ({ time }: BrightspaceEntry): string => String(time);
  const [latest, ...earlier] = groupsOf(sortedBy(own, timeKey), timeKey).reverse();
  for (const { entry } of earlier.flat())
    unused.push(setAside(entry, "an earlier attempt, read only for files that later ones lack"));
  const [{ id, name, time }] = latest;
  const before = earlier.map((attempt) => ({ submittedAt: attempt[0].time, entries: restore(attempt) }));
  return {
    id,
    name,
    submittedAt: time,
    notes: [],
    entries: restore(latest),
    earlier: before,
    keeps: "noted",
    returnTo,
  };
}
