import { isArchive, languageOf, stemOf, withoutUploadSuffix } from "../intake/file-names";
import { classesIn, exportsIn } from "../intake/source-text";
import type { Entry } from "../intake/tree";
import { info, listed, review } from "../intake/wording";
import { cellAt, columnOf, type Row, type Sheet } from "../sheet/sheet";
import type { GradebookFormat } from "./gradebook-format";
import type { ReturnAddress, UnusedEntry } from "./handed-in";
import { groupsOf, type HandIn, type Layout, setAside } from "./layout";
import { importedStems, peekAt } from "./peek";
import { columnsNamed, usualKeys, usualName } from "./usual-columns";

const ASSIGNMENT = /^(.*)\((\d+)\)\s*$/s;
const IDENTITY = ["ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section"];

const gradebook: GradebookFormat = {
  recognises(header) {
    const has = (...labels: string[]): boolean => columnOf(header, ...labels) >= 0;
    const hasAssignment = header.some((label) => ASSIGNMENT.test(label));
    if (has("Student", "LastName")) return has("ID") && (hasAssignment || has("SIS User ID", "SIS Login ID"));
    return columnOf(header, "ID") === 1 && hasAssignment && header.some((label) => /\bSIS\b/.test(label));
  },

  people: ({ header }) => ({
    keys: [{ kind: "canvas", column: columnOf(header, "ID") }, ...usualKeys(header)],
    name: usualName(header).length > 0 ? usualName(header) : [0],
    // Canvas adds a row for the account behind its Student View.
    details: (row, name) =>
      /^(Student, Test|Test Student)$/.test(name) && cellAt(row, columnOf(header, "SIS User ID")) === ""
        ? undefined
        : {},
  }),

  gradeColumns: (sheet) =>
    sheet.header.flatMap((label, index) => {
      const [, title, key] = ASSIGNMENT.exec(label) ?? [];
      const points =
        nobodysRows(sheet)
          .map((row) => cellAt(row, index))
          .find((cell) => /\d/.test(cell)) ?? "";
      return key ? [{ index, title: title.trim(), key, points }] : [];
    }),

  /** Import needs `Student` first, `ID` second, and `Section` as the last identity column. */
  uploadRows(sheet, index, rows) {
    const { header } = sheet;
    const whole = columnsNamed(header, ["Student"]);
    const name = [whole, columnsNamed(header, ["LastName", "FirstName"])].find((columns) => columns.length > 0) ?? [0];
    const identity = columnsNamed(header, IDENTITY);
    const section = (text: string): string[] => (columnOf(header, "Section") < 0 ? [text] : []);
    const cut = ({ cells }: Row): string[] => [
      name
        .map((column) => cells[column])
        .filter((part) => part !== "")
        .join(", "),
      ...identity.map((column) => cells[column]),
      ...section(""),
      cells[index],
    ];
    const first = sheet.rows.find((row) => !nobodysRows(sheet).includes(row))?.line ?? Infinity;
    const head = nobodysRows(sheet)
      .filter(({ line }) => line < first)
      .map(cut);
    return [
      [
        header[whole[0]] ?? "Student",
        ...identity.map((column) => header[column]),
        ...section("Section"),
        header[index],
      ],
      ...head.filter((cells) => cells.join("") !== ""),
      ...rows.map(cut),
    ];
  },

  excused: "EX",

  advice: ({ chargedLate }) =>
    chargedLate > 0
      ? [
          "These grades have policy.yaml's late deduction in them. Canvas can deduct by itself: turn its late policy off, so that nobody is charged twice.",
        ]
      : [],
};

/** The posting policy and the points. */
function nobodysRows({ header, rows }: Sheet): Row[] {
  const id = columnOf(header, "ID");
  return rows.filter((row) => cellAt(row, id) === "");
}

export const canvas: Layout = {
  platform: "canvas",
  idKind: "canvas",
  gradebook,
  feedback: {
    takes: "file",
    advice: [
      'On the assignment\'s page, choose "Re-Upload Submissions". Each upload adds another comment, so upload once.',
    ],
  },

  claim(entries) {
    const parsed = parseCanvasEntries(entries);
    const ids = new Set(parsed.map(({ id }) => id));
    const people = new Set(parsed.map(({ id, name }) => `${id} ${name}`));
    // Canvas has one name for an id. Many names with one number are files such as `someone_2026_10_work.zip`.
    return people.size < 2 * ids.size ? parsed.map(({ entry }) => entry) : [];
  },

  async sort(claimed) {
    const handIns: HandIn[] = [];
    const unused: UnusedEntry[] = [];
    for (const own of groupsOf(parseCanvasEntries(claimed), ({ id }) => id)) handIns.push(await handInOf(own, unused));
    return { handIns, unused };
  },
};

async function handInOf(own: CanvasEntry[], unused: UnusedEntry[]): Promise<HandIn> {
  const newestFirst = own.toSorted(
    (a, b) => (b.attachment ?? 0) - (a.attachment ?? 0) || b.file.length - a.file.length,
  );
  const uploads = newestFirst.filter(({ attachment }) => attachment !== undefined);
  const { id, name, late, anonymous, file } = newestFirst[0];
  const handIn: HandIn = { id, name, late, anonymous: anonymous || undefined, notes: [], entries: [], returnTo: [] };
  const pages = newestFirst.slice(uploads.length);
  handIn.entered = pages.map((page) => ({ ...page.entry, name: page.file }));
  if (uploads.length === 0) {
    handIn.notes.push(review(`Only a ${file === "link.html" ? "link" : "text entry"} was handed in, with no file.`));
    return handIn;
  }
  unused.push(...pages.map(({ entry }) => setAside(entry, "a text or link entry beside files")));
  const renamed = uploads.some((upload) => withoutUploadSuffix(upload.file) !== upload.file);
  const imported = await importedStems(renamed ? uploads.map(({ entry }) => entry) : []);
  // A number that an import spells out is the student's own, as in `./part-2`.
  const firstName = (upload: CanvasEntry): string =>
    imported.has(stemOf(upload.file).toLowerCase()) ? upload.file : withoutUploadSuffix(upload.file);
  const earlier: HandIn["earlier"] = [];
  const returnTo: ReturnAddress[] = [];
  for (const alike of groupsOf(uploads, (upload) => firstName(upload).toLowerCase())) {
    const files = await versionsAmong(alike);
    for (const [latest, ...replaced] of files) {
      const path = files.length > 1 ? latest.file : firstName(latest);
      handIn.entries.push({ ...latest.entry, name: path });
      returnTo.push({ entry: returnName(latest), path });
      earlier.push(...replaced.map((upload) => ({ entries: [{ ...upload.entry, name: upload.file }] })));
      unused.push(...replaced.map(({ entry }) => setAside(entry, "a later upload replaces what it has again")));
      if (replaced.length > 0)
        handIn.notes.push(
          info(`Took ${listed([latest.file])}, the latest of ${replaced.length + 1} uploads of that file.`),
        );
    }
  }
  return { ...handIn, earlier, keeps: "always", returnTo };
}

/**
 * The download's own name, unless Canvas would misread it: it takes the first two parts that are all digits for the
 * ids, and ignores a file whose last part starts with `link`.
 */
function returnName({ entry, name = "", id, attachment, file, late, anonymous }: CanvasEntry): string {
  const start = `${name.replace(/(?<=^|_)(?=\d+(?:_|$))/g, "n")}${late ? "_LATE" : ""}_${id}_${attachment}_`;
  const own = file.replace(/(?<=^|_)(?=link[^_]*$)/, "my-");
  return (anonymous ? entry.name.slice(0, -file.length) : start) + own;
}

/**
 * Sorts uploads that differ only by Canvas's number into the versions of each file, newest first. The zip holds one
 * attempt, so `part-1.ts` and `part-2.ts` may be two files: they are if they declare different things.
 */
async function versionsAmong(uploads: CanvasEntry[]): Promise<CanvasEntry[][]> {
  if (uploads.length === 1 || isArchive(uploads[0].file)) return [uploads];
  if (!languageOf(uploads[0].file)) return groupsOf(uploads, ({ file }) => file);
  const files: { declared: string[]; readable: boolean; versions: CanvasEntry[] }[] = [];
  for (const upload of uploads) {
    const text = await peekAt(upload.entry);
    const declared = classesIn(text).length > 0 ? classesIn(text) : exportsIn(text);
    const isVersion = (later: (typeof files)[number]): boolean =>
      declared.length === 0 ||
      declared.some((name) => later.declared.includes(name)) ||
      later.versions[0].file === upload.file ||
      !later.readable;
    const later = files.find(isVersion);
    if (later) later.versions.push(upload);
    else files.push({ declared, readable: text.trim() !== "", versions: [upload] });
  }
  return files.map(({ versions }) => versions);
}

interface CanvasEntry {
  entry: Entry;
  /** The user's id, or the code that stands for it in anonymous grading. */
  id: string;
  name?: string;
  late: boolean;
  anonymous: boolean;
  /** Absent for a text or link entry. It grows with every upload. */
  attachment?: number;
  file: string;
}

const ANONYMOUS = /^(LATE_)?anon_([A-Za-z\d]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/;

/** The entries that are named as Canvas names them. */
export function parseCanvasEntries(entries: Entry[]): CanvasEntry[] {
  const all = entries.map(readingsOf).filter((readings) => readings.length > 0);
  const certain = all.filter((readings) => readings.length === 1 && !readings[0].anonymous).flat();
  const usualId = median(certain.map(({ id }) => Number(id)));
  const usualAttachment = median(certain.flatMap(({ attachment }) => attachment ?? []));
  // Names and files can both hold numbers. Within a course, real ids lie close together, and are longer than others.
  const oddness = ({ id, attachment }: CanvasEntry): number => {
    const ofAttachment = attachment === undefined ? 0 : distance(attachment, usualAttachment);
    return distance(Number(id), usualId) / 2 + ofAttachment;
  };
  return all.map((readings) => readings.toSorted((a, b) => oddness(a) - oddness(b))[0]);
}

function readingsOf(entry: Entry): CanvasEntry[] {
  const [, late, code, attachment, file, page] = ANONYMOUS.exec(entry.name) ?? [];
  if (code) {
    const upload = page ? { file: page } : { attachment: Number(attachment), file };
    return [{ entry, id: code, late: Boolean(late), anonymous: true, ...upload }];
  }
  return [...entry.name.matchAll(/_(?=(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$)/g)].flatMap((match) => {
    const [, id, attachment, file, page] = match;
    const start = entry.name.slice(0, match.index);
    const name = start.replace(/_LATE$/, "");
    if (/[A-Z]/.test(name)) return [];
    const upload = page ? { file: page } : { attachment: Number(attachment), file };
    return [{ entry, id, name: name || undefined, late: name !== start, anonymous: false, ...upload }];
  });
}

function distance(value: number, usual: number | undefined): number {
  return usual === undefined ? -Math.log1p(value) : Math.abs(Math.log1p(value) - Math.log1p(usual));
}

function median(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
