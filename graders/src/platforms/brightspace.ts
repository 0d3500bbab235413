import { wallClockIn } from "../base/wall-clock";
import { sortedBy } from "../intake/submission";
import type { Entry } from "../intake/tree";
import { review } from "../intake/wording";
import { cellAt, columnOf, type Sheet } from "../sheet/sheet";
import type { GradebookFormat } from "./gradebook-format";
import type { UnusedEntry } from "./handed-in";
import { contentOf, groupsOf, type HandIn, type Layout, setAside } from "./layout";
import { columnsNamed, usualKeys, usualName } from "./usual-columns";

const MONTH = String.raw`[\p{L}\p{M}]+\.?`;
const DATE = String.raw`(?:${MONTH} \d\d?|\d\d?\.? (?:de )?${MONTH}(?: de)?),? \d{4}|\d{4}-\d\d-\d\d`;
const CLOCK = String.raw`(?<hour>\d\d?)(?:[:_.]| ?h ?)?(?<minute>\d\d)(?<half>\s?[ap]\.? ?m\.?)?`;
const ENTRY = new RegExp(
  String.raw`^(?<id>\d+)-(?<folder>\d+) ?- ?(?<name>.*?) ?- ?(?<date>${DATE}),? ${CLOCK}(?: ?\(\d+\))?(?: ?- ?(?<file>.+)|(?<zip>\.zip))?$`,
  "iu",
);
const END_OF_LINE = "End-of-Line Indicator";

/** In every language an export's ids start with `#`, the names follow them, and each row ends in `#`. */
const gradebook: GradebookFormat = {
  recognises: (header, below) =>
    columnOf(header, END_OF_LINE, "OrgDefinedId") >= 0 || (/^#./.test(below[0] ?? "") && below.at(-1)?.trim() === "#"),

  people(sheet) {
    const { header, rows } = sheet;
    const ids = idColumns(sheet);
    const usual = usualKeys(header);
    const unlabelled = ids.filter((column) => !usual.some((key) => key.column === column));
    const keys = [...unlabelled.map((column) => ({ kind: "any" as const, column })), ...usual];
    const after = [2, 1].map((step) => Math.max(...ids) + step);
    const holdsNames = (column: number): boolean =>
      !/[<>]/.test(header[column] ?? "<") && rows.every((row) => /^[^\d@#]+$/.test(cellAt(row, column)));
    const isEnglish = columnOf(header, END_OF_LINE) >= 0 && unlabelled.length === 0;
    const name = usualName(header);
    return { keys, name: name.length < 2 && !isEnglish && after.every(holdsNames) ? after : name };
  },

  gradeColumns: ({ header }) =>
    header.flatMap((label, index) => {
      const [, words, details = ""] = /^(.*?)\s*(<[^<>]*>)?$/s.exec(label.trim()) ?? [];
      const title = words.replace(/\s+Points Grade$/i, "");
      const points = (/MaxPoints:\s*([\d.,]+)/i.exec(details) ?? /:\s*([\d.,]+)/.exec(details))?.[1] ?? "";
      const isPoints = title !== words || (points !== "" && !/\b(?:Symbol|Numerator|Denominator|Grade)$/i.test(words));
      return isPoints ? [{ index, title, key: title, points }] : [];
    }),

  uploadRows(sheet, index, rows) {
    const { header } = sheet;
    const ids = idColumns(sheet);
    const isComplete = (column: number): boolean => rows.every((row) => cellAt(row, column).replace("#", "") !== "");
    const identity = isComplete(ids[0]) ? ids.slice(0, 1) : ids;
    const endsInMark = columnOf(header, END_OF_LINE) < 0 && sheet.rows[0]?.cells.at(-1)?.trim() === "#";
    const end = endsInMark ? header[header.length - 1] : END_OF_LINE;
    return [
      [...identity.map((column) => header[column]), header[index].replace(/\s*<.*>\s*$/s, ""), end],
      ...rows.map(({ cells }) => [...identity.map((column) => cells[column]), cells[index], "#"]),
    ];
  },
};

function idColumns({ header, rows }: Sheet): number[] {
  const marked = [...header.keys()].filter(
    (column) => column < 2 && rows.some((row) => /^#./.test(cellAt(row, column))),
  );
  return [...new Set([...columnsNamed(header, ["OrgDefinedId", "Username"]), ...marked])];
}

interface BrightspaceEntry {
  entry: Entry;
  id: string;
  /** The id of the assignment's submission folder. */
  folder: string;
  name: string;
  /** Absent when the month is in a language that we do not know. */
  time?: string;
  /** The entry under the name that the student gave it. */
  restored: Entry;
}

export const brightspace: Layout = {
  platform: "brightspace",
  checksName: true,
  gradebook,
  feedback: {
    takes: "page",
    advice: [
      'On the assignment\'s Submissions page, choose "Add Feedback Files". They arrive as drafts, so publish them.',
    ],
  },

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
  const time = wallClockIn(`${parts.date} ${parts.hour}:${parts.minute}${parts.half ?? ""}`);
  return { entry, id: parts.id, folder: parts.folder, name: parts.name, time, restored };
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
