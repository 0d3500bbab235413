import { admitSource, decodeSource } from "../intake/file-formats";
import { sortedBy } from "../intake/submission";
import { type Entry, readBytes } from "../intake/tree";
import { info, review } from "../intake/wording";
import { cellAt, columnOf } from "../sheet/sheet";
import type { GradebookFormat } from "./gradebook-format";
import type { UnusedEntry } from "./handed-in";
import { groupsOf, type HandIn, type Layout, setAside } from "./layout";
import { columnsNamed, usualKeys, usualName } from "./usual-columns";

/** The word before the time is "attempt" in the course's language. */
const ENTRY = /^(.+?)_\p{L}[\p{L}\p{M} ]*_(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)(?:_(.+)|\.txt)$/iu;
const COLUMN = /^(.*?)\s*(?:\[[^[\]\d]*(\d[\d.,]*)\s*([^[\]]*)\])?\s*\|\s*(\d+)\s*$/s;
const NOT_POINTS = /p[eo]u?rcent|prozent|procent|lett|letra|buchstabe|te[xk]s?t|complet/i;
const IDENTITY = [
  "Last Name",
  "First Name",
  "Username",
  "Student ID",
  "Last Access",
  "Availability",
  "Child Course ID",
];

/** In every language an export starts with the last name, the first name, the username and the student number. */
const gradebook: GradebookFormat = {
  recognises: (header) =>
    header.length > 1 &&
    header.some((label) => COLUMN.test(label) || /\[Total Pts/i.test(label)) &&
    usernameIn(header) >= 0,

  people({ header }, { idColumn }) {
    const inOrder = firstGradeColumn(header) > 3 && usernameIn(header) === 2;
    const number = inOrder ? [{ kind: "number" as const, column: 3 }] : [];
    const username = idColumn === undefined ? usernameIn(header) : columnOf(header, idColumn);
    const name = usualName(header);
    const usual = usualKeys(header);
    return {
      keys: [
        { kind: "username", column: username },
        ...usual,
        ...(usual.some(({ kind }) => kind === "number") || columnOf(header, "Username") >= 0 ? [] : number),
      ],
      name: name.length < 2 && usernameIn(header) === 2 ? [1, 0] : name,
    };
  },

  gradeColumns: ({ header, rows }) =>
    header.flatMap((label, index) => {
      const [, title, points = "", display = "", key] = COLUMN.exec(label.trim()) ?? [];
      const inPercent = rows.some((row) => cellAt(row, index).endsWith("%"));
      const shownAs = NOT_POINTS.test(display) ? display : inPercent ? "a percentage" : undefined;
      return key ? [{ index, title, key, points, shownAs }] : [];
    }),

  uploadRows({ header }, index, rows) {
    const labelled = columnsNamed(header, IDENTITY);
    const isIdentity = (column: number): boolean =>
      labelled.includes(column) ||
      (columnOf(header, "Username") < 0 && (column < firstGradeColumn(header) || column === usernameIn(header)));
    const kept = [...[...header.keys()].filter(isIdentity), index];
    return [header, ...rows.map(({ cells }) => cells)].map((cells) => kept.map((column) => cells[column]));
  },
};

const firstGradeColumn = (header: string[]): number => header.findIndex((label) => COLUMN.test(label));

function usernameIn(header: string[]): number {
  return usualKeys(header).find(({ kind }) => kind === "username")?.column ?? (firstGradeColumn(header) > 2 ? 2 : -1);
}

interface BlackboardEntry {
  entry: Entry;
  /** The assignment's title and the username, joined by an underscore. */
  prefix: string;
  time: string;
  /** Absent for a receipt. */
  file?: string;
}

interface Receipt {
  name: string;
  username: string;
  /** Each file's name in the download, and the name that it was uploaded with. */
  originalNames: Map<string, string>;
}

interface Attempt {
  prefix: string;
  time: string;
  parts: BlackboardEntry[];
  receipt?: Receipt;
}

export const blackboard: Layout = {
  platform: "blackboard",
  idKind: "username",
  gradebook,

  claim: (entries) => entries.filter(({ name }) => ENTRY.test(name)),

  async sort(claimed) {
    const attempts: Attempt[] = [];
    for (const parts of groupsOf(claimed.map(parse), ({ prefix, time }) => `${time} ${prefix}`)) {
      const [{ prefix, time }] = parts;
      attempts.push({ prefix, time, parts, receipt: await readReceipt(parts.find(({ file }) => !file)) });
    }
    const usernameOf = usernames(attempts);
    const unused: UnusedEntry[] = [];
    return { handIns: groupsOf(attempts, usernameOf).map((own) => handInOf(usernameOf(own[0]), own, unused)), unused };
  },
};

function parse(entry: Entry): BlackboardEntry {
  const [, prefix, day, hour, minute, second, file] = ENTRY.exec(entry.name) as RegExpExecArray;
  return { entry, prefix, time: `${day}T${hour}:${minute}:${second}`, file };
}

async function readReceipt(part: BlackboardEntry | undefined): Promise<Receipt | undefined> {
  if (part?.entry.kind !== "file") return undefined;
  const text = await readBytes(part.entry, admitSource)
    .then(decodeSource)
    .catch(() => "");
  // The labels are in the course's language.
  const [, name, username] = /^\s*[^:：\n]{1,40}[:：](.{0,300})\(([^()\n]+)\)[ \t]*(?:\n|$)/.exec(text) ?? [];
  if (!username) return undefined;
  const files = text.matchAll(/^[^:：\n]{1,60}[:：](.+)\n[^:：\n]{1,60}[:：](.+_\d{4}(?:-\d\d){5}_.+)$/gm);
  const originalNames = new Map([...files].map(([, original, stored]) => [stored.trim(), original.trim()]));
  return { name: name.trim(), username, originalNames };
}

/** Title and username can both hold underscores. A receipt settles it, and also shows the title for those with none. */
function usernames(attempts: Attempt[]): (attempt: Attempt) => string {
  const known = new Map(attempts.flatMap(({ prefix, receipt }) => (receipt ? [[prefix, receipt.username]] : [])));
  const titles = [...known]
    .filter(([prefix, username]) => prefix.endsWith(`_${username}`))
    .map(([prefix, username]) => prefix.slice(0, -username.length));
  const starts = [...new Set(titles), sharedStart(attempts.map(({ prefix }) => prefix))];
  return ({ prefix }) => known.get(prefix) ?? prefix.slice(starts.find((start) => prefix.startsWith(start))?.length);
}

/** Up to and including the last underscore that all have in common. */
function sharedStart(prefixes: string[]): string {
  const words = prefixes[0].split("_");
  const starts = words.map((_, count) =>
    words
      .slice(0, count)
      .map((word) => `${word}_`)
      .join(""),
  );
  return starts.findLast((start) => prefixes.every((prefix) => prefix.startsWith(start))) ?? "";
}

function handInOf(id: string, own: Attempt[], unused: UnusedEntry[]): HandIn {
  const newestFirst = sortedBy(own, ({ time }) => time).reverse();
  const withFiles = newestFirst.filter(({ parts }) => parts.some(({ file }) => file));
  const graded = withFiles[0] ?? newestFirst[0];
  for (const attempt of newestFirst.filter((other) => other !== graded)) {
    const reason = attempt.time > graded.time ? "an attempt with no files" : "an earlier attempt";
    unused.push(...attempt.parts.map(({ entry }) => setAside(entry, reason)));
  }
  const filesOf = ({ parts, receipt }: Attempt): Entry[] =>
    parts.flatMap(({ entry, file }) =>
      file ? [{ ...entry, name: receipt?.originalNames.get(entry.name) ?? file }] : [],
    );
  const name = newestFirst.find(({ receipt }) => receipt)?.receipt?.name || undefined;
  const earlier = withFiles.slice(1).map((attempt) => ({ submittedAt: attempt.time, entries: filesOf(attempt) }));
  const entered = newestFirst[0] === withFiles[0] ? [] : newestFirst[0].parts.map(({ entry }) => entry);
  const handIn: HandIn = { id, name, submittedAt: graded.time, notes: [], entries: filesOf(graded), entered, earlier };
  if (withFiles.length === 0)
    handIn.notes.push(review("No attempt has a file. The receipt holds any text that was entered."));
  else if (graded !== newestFirst[0])
    handIn.notes.push(review("The latest attempt has no files, so the last one with files was graded."));
  else if (own.length > 1) handIn.notes.push(info(`Took the latest of ${own.length} attempts.`));
  return handIn;
}
