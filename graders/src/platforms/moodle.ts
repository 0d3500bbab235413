import { InputError } from "../base/input-error";
import { wallClockIn } from "../base/wall-clock";
import type { Entry } from "../intake/tree";
import { review } from "../intake/wording";
import { cellAt, columnOf, labelKey, type Sheet } from "../sheet/sheet";
import type { GradebookFormat, NamedColumns } from "./gradebook-format";
import type { Identity, ReturnAddress, UnusedEntry } from "./handed-in";
import { contentOf, groupsOf, type HandIn, type Layout, setAside } from "./layout";
import { usualKeys, usualName } from "./usual-columns";

/** The students who are in no group have no number in a download of groups. */
const ENTRY = /^(.*?)(?:_(\d+))?_assignsubmission_([a-z\d]+)(?:_(.*))?$/;

interface MoodleEntry {
  entry: Entry;
  name: string;
  id?: string;
  type: string;
  file?: string;
}

const MAXIMUM = ["Maximum Grade", "Bestwertung"];
const STATUS =
  "Status Statut Estado Estat Stato Stav Stan Tila Durum Állapot Статус Κατάσταση ステータス 状态 狀態 상태".split(" ");
const YES = /^(?:yes|ja|oui|s[iíì]|sim|kyllä|tak|[aá]no|da|да|так|ναι|evet|igen|bai|ya|có|はい|是|예|네|نعم|כן)$/iu;
const NO = /^(?:no|non|nein|não|ne[eijm]?|ei|nie|nu|ez|нет|не|ні|όχι|hayır|tidak|không|いいえ|否|아니[오요]|لا|לא)$/iu;
const NUMBER = /^\d+(?:[.,]\d+)?$/;
const TIME = /^-$|\d{4}.*\d[:h.]\d\d|\d\/\d+\/\d+ \d+:\d\d/;
/** A word in the teacher's language, then the number. */
const PARTICIPANT = /^(\p{L}\D*?)\s*\d+$/u;

type WorksheetColumns = Record<
  "id" | "status" | "group" | "grade" | "maximum" | "changeable" | "submitted" | "marked",
  number
> & { name: number[] };

const gradebook: GradebookFormat = {
  recognises(header, below, { idColumn, maxColumn }) {
    const given = [idColumn, maxColumn].filter((label) => label !== undefined);
    if (columnOf(header, ...MAXIMUM, "Grade can be changed") >= 0) return true;
    if (columnOf(header, ...given) >= 0) return columnOf(header, "SIS User ID") < 0;
    const [id = "", ...cells] = below.map((cell) => cell.trim());
    if (/^Participant \d+$/.test(id) && columnOf(header, "Identifier", "ID") >= 0) return header.length > 2;
    if (!PARTICIPANT.test(id)) return false;
    const maximum = cells.findLastIndex((cell, at) => NUMBER.test(cell) && /^[\d.,]*$/.test(cells[at - 1] ?? "x"));
    const rest = maximum < 0 ? [] : cells.slice(maximum + 1);
    const hasTail = rest.some((cell) => YES.test(cell) || NO.test(cell)) && rest.some((cell) => TIME.test(cell));
    // An instructor's own roster may have ids such as `s1024` too, under a header that says so.
    const isLabelled = columnOf(header, "ID") === 0 || usualKeys(header).some(({ column }) => column === 0);
    return (
      hasTail ||
      (!isLabelled && (maximum >= 0 || header.length > 5) && /^\D{3}/.test(id) && /\s|\P{ASCII}|^\D{8}/u.test(id))
    );
  },

  people(sheet, named) {
    const at = worksheetColumns(sheet, named);
    const address = sheet.header.findIndex(
      (_, column) => column < at.grade && sheet.rows.some((row) => /^\S+@\S+$/.test(cellAt(row, column))),
    );
    const usual = usualKeys(sheet.header);
    const email = usual.some(({ kind }) => kind === "email") ? [] : [{ kind: "email" as const, column: address }];
    return {
      keys: [{ kind: "moodle", column: at.id }, ...usual, ...email],
      name: at.name,
      details: (row) => ({
        group: cellAt(row, at.group) || undefined,
        alias: PARTICIPANT.exec(cellAt(row, at.id))?.[1],
        submittedAt: wallClockIn(cellAt(row, at.submitted)),
        // The only date that a status holds, in any language, is an extension's.
        extendedTo: cellAt(row, at.status).split(" - ").map(wallClockIn).find(Boolean),
        // Every language pack follows "Draft (not submitted)", and no other state has brackets.
        draft: /^draft|[(（]/i.test(cellAt(row, at.status).split(" - ")[0]),
        locked: NO.test(cellAt(row, at.changeable)),
      }),
    };
  },

  gradeColumns(sheet, named) {
    const { grade, maximum } = worksheetColumns(sheet, named);
    const choices = sheet.header.map((label) => `"${label}"`).join(", ");
    const lack = (label: string, flag: string): InputError =>
      new InputError(`${sheet.path} has no column "${label}". Name one of ${choices} with ${flag}.`);
    if (grade < 0) throw lack(named.column ?? "Grade", "--column");
    if (maximum < 0) throw lack(named.maxColumn ?? MAXIMUM[0], "--max-column");
    const points = sheet.rows.map((row) => cellAt(row, maximum)).find((cell) => cell !== "") ?? "";
    const isScale = columnOf(sheet.header, "Scale") === maximum || points.includes("\n");
    // A participant's number belongs to one assignment, so the column needs no key.
    return [
      { index: grade, title: sheet.header[grade].trim(), key: "", points, shownAs: isScale ? "a scale" : undefined },
    ];
  },

  /** The export strips the stored comments of their formatting, and import would store them so. They come last. */
  uploadRows(sheet, _, rows, named) {
    const { name, ...at } = worksheetColumns(sheet, named);
    const last = Math.max(...name, ...Object.values(at));
    const kept = [...sheet.header.keys()].filter(
      (column) => column <= last && column !== columnOf(sheet.header, "Feedback comments"),
    );
    return [sheet.header, ...rows.map(({ cells }) => cells)].map((cells) => kept.map((column) => cells[column]));
  },

  advice({ sheet, named, zeros, replaced }) {
    const { changeable } = worksheetColumns(sheet, named);
    const words = new Set(
      sheet.rows.map((row) => cellAt(row, changeable)).filter((cell) => cell && !YES.test(cell) && !NO.test(cell)),
    );
    return [
      zeros > 0 &&
        "Some Moodle releases ignore a grade of 0 in a worksheet. After the import, check each zero and type it in if it is missing.",
      replaced > 0 &&
        'To replace grades, tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet". Without it, Moodle may skip them.',
      words.size > 0 &&
        `Rollcall cannot tell which rows "${sheet.header[changeable]}" locks. Moodle skips those rows itself.`,
    ].filter((line) => line !== false);
  },
};

/**
 * Headers are in the teacher's language, but their order is fixed: the id, the name and other details unless grading
 * is anonymous, the status, the group if there are groups, the grade, its maximum, whether it can be changed, the time
 * of the submission, the time of the grade, and the feedback. A column that is not there is -1.
 */
function worksheetColumns({ header, rows }: Sheet, named: NamedColumns): WorksheetColumns {
  const all = [...header.keys()];
  const labelled = (...labels: string[]): number | undefined =>
    columnOf(header, ...labels) < 0 ? undefined : columnOf(header, ...labels);
  const given = (label: string | undefined): number | undefined =>
    label === undefined ? undefined : columnOf(header, label);
  const id = given(named.idColumn) ?? labelled("ID", "Identifier") ?? 0;
  const cellsOf = (column: number): string[] =>
    rows.filter((row) => /\d/.test(cellAt(row, id))).map((row) => cellAt(row, column));
  const holds = (column: number, pattern: RegExp): boolean => cellsOf(column).every((cell) => pattern.test(cell));
  const isMaximum = (column: number): boolean =>
    column > 1 && holds(column, NUMBER) && new Set(cellsOf(column)).size === 1 && holds(column - 1, /^[\d.,]*$/);

  const stated = given(named.maxColumn) ?? labelled(...MAXIMUM);
  const likely = stated ?? all.findLast(isMaximum) ?? 0;
  const grade = given(named.column) ?? labelled("Grade", "Bewertung") ?? Math.max(likely - 1, -1);
  const maximum = stated ?? (grade < 0 ? -1 : grade + 1);
  // Both times have a word in brackets, and the grade's is the grade's own header.
  const isTime = (column: number): boolean =>
    cellsOf(column).every((cell) => cell === "" || TIME.test(cell)) &&
    (/[(（]/.test(header[column]) || cellsOf(column).every(Boolean));
  const times = all.filter((column) => column > maximum && maximum >= 0 && isTime(column));
  const onlyMarked = times.length === 1 && labelKey(header[times[0]]).includes(labelKey(header[grade] ?? ""));
  const says = (column: number): boolean =>
    column > maximum && cellsOf(column).every((cell) => YES.test(cell) || NO.test(cell));
  const beforeTimes = times[0] - 1 > maximum ? times[0] - 1 : -1;

  const details = all.filter(
    (column) => column > id && column < grade && !cellsOf(column).some((cell) => cell.includes("@")),
  );
  const readsAsStatus = (column: number): boolean => cellsOf(column).some((cell) => / - |[(（]/.test(cell));
  const repeats = (column: number): boolean =>
    cellsOf(column).every(Boolean) && new Set(cellsOf(column)).size * 3 <= rows.length * 2;
  const status =
    labelled(...STATUS) ??
    details.findLast((column) => holds(column, / - /)) ??
    details.find(repeats) ??
    details.findLast(readsAsStatus) ??
    details.at(-1) ??
    -1;
  const name = usualName(header);
  return {
    id,
    name: name.length === 0 && status > id + 1 && labelled("Identifier") === undefined ? [id + 1] : name,
    status,
    group:
      labelled("Group") ?? (labelled("Identifier") === undefined && details.includes(status + 1) ? status + 1 : -1),
    grade,
    maximum,
    changeable: labelled("Grade can be changed") ?? all.find(says) ?? beforeTimes,
    submitted: labelled("Last modified (submission)") ?? (onlyMarked ? undefined : times[0]) ?? -1,
    marked: labelled("Last modified (grade)") ?? times[1] ?? times[0] ?? -1,
  };
}

/** Moodle splits the name at each `_`, and ignores one that starts with `.` or `~`. */
const addressOf = ({ id, name = "" }: Identity): ReturnAddress[] => [
  { entry: `${name.replace(/[_/\\]/g, " ").replace(/^[.~\s]+/, "") || "Participant"}_${id}_assignsubmission_file` },
];

export const moodle: Layout = {
  platform: "moodle",
  idKind: "moodle",
  checksName: true,
  gradebook,
  feedback: {
    takes: "page",
    addressOf,
    notForGroups: "Moodle releases differ on what a group's number means, so the file could reach a stranger",
    advice: [
      "Import the grades first: the zip makes an earlier worksheet stale.",
      'Then choose "Upload multiple feedback files in a zip", and check the names that Moodle lists before you confirm.',
    ],
  },

  claim: (entries) => entries.filter(({ name }) => ENTRY.test(name)),

  async sort(claimed) {
    const unused: UnusedEntry[] = [];
    const groups = groupsOf(claimed.map(parse), ({ id, name }) => `${id} ${name}`);
    return { handIns: groups.map((own) => handInOf(own, unused)), unused };
  },
};

function parse(entry: Entry): MoodleEntry {
  const [, name, id, type, file] = ENTRY.exec(entry.name) as RegExpExecArray;
  return { entry, name, id, type, file };
}

function handInOf(own: MoodleEntry[], unused: UnusedEntry[]): HandIn {
  const [{ id, name }] = own;
  const files = own.filter(({ type }) => type === "file");
  const entries = files.map(({ entry, file }) => (file ? { ...entry, name: file } : contentOf(entry)));
  const handIn: HandIn = { id: id ?? name, name, notes: [], entries };
  handIn.entered = own
    .filter(({ type }) => type !== "file")
    .map(({ entry, file }) => (file ? { ...entry, name: file } : contentOf(entry)));
  if (id !== undefined) handIn.returnTo = addressOf(handIn);
  if (files.length === 0) handIn.notes.push(review("Only a text entry was handed in, with no file."));
  else
    unused.push(
      ...own.filter(({ type }) => type !== "file").map(({ entry }) => setAside(entry, "a text entry beside files")),
    );
  if (id === undefined) {
    handIn.anonymous = true;
    handIn.notes.push(review("Moodle gives no participant or group number for this submission."));
  }
  return handIn;
}
