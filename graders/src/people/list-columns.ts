import { columnOf } from "../sheet/sheet";

export type ListKind = "canvas" | "moodle" | "blackboard" | "brightspace" | "roster";

/**
 * What an id counts. Canvas and Moodle number their users themselves, so their ids mean nothing anywhere else.
 * `number` is the institution's student number, and `any` is an id whose kind nobody stated.
 */
export type KeyKind = "canvas" | "moodle" | "number" | "username" | "email" | "any";

/** Headers of a Moodle worksheet, as the user named them. */
export interface NamedColumns {
  idColumn?: string;
  maxColumn?: string;
}

export const MOODLE_MAXIMUM: string[] = ["Maximum Grade", "Bestwertung"];

const KEY_LABELS: [KeyKind, string[]][] = [
  ["number", ["OrgDefinedId", "Student ID", "SIS User ID", "SID", "Student Number", "Student No", "ID Number"]],
  ["username", ["Username", "SIS Login ID", "Login", "Login ID", "NetID", "User ID"]],
  ["username", ["GitHub", "GitHub Username"]],
  ["email", ["Email", "Email Address", "Mail", "E-Mail-Adresse"]],
];

/** Which kind of list has this header, if any. `below` is the row under it. */
export function listKind(header: string[], below: string[], named: NamedColumns): ListKind | undefined {
  const has = (...labels: string[]): boolean => columnOf(header, ...labels) >= 0;
  const given = [named.idColumn, named.maxColumn].filter((label) => label !== undefined);
  if (has(...MOODLE_MAXIMUM, "Grade can be changed", ...given)) return "moodle";
  if (has("End-of-Line Indicator", "OrgDefinedId")) return "brightspace";
  const hasCanvasColumn = has("SIS User ID", "SIS Login ID") || header.some((label) => /\(\d+\)\s*$/.test(label));
  if (has("ID") && has("Student", "LastName") && hasCanvasColumn) return "canvas";
  if (has("Username") && header.some((label) => /\|\s*\d+\s*$|\[Total Pts/i.test(label))) return "blackboard";
  if (has("Identifier", "ID") && /^Participant \d+$/.test(below[0] ?? "") && header.length > 2) return "moodle";
  if (keyColumns("roster", header, named).length > 0) return "roster";
  // In any language, a worksheet is wide and its rows start with a word and a number.
  return header.length > 5 && /^\p{L}\D+\d+$/u.test(below[0] ?? "") ? "moodle" : undefined;
}

/** The columns that identify a student, starting with the one that the platform goes by. */
export function keyColumns(kind: ListKind, header: string[], named: NamedColumns): { kind: KeyKind; column: number }[] {
  const id = columnOf(header, ...(named.idColumn === undefined ? ["ID", "Identifier"] : [named.idColumn]));
  const shared = KEY_LABELS.map(([kind, labels]) => ({ kind, column: columnOf(header, ...labels) }));
  const own = {
    canvas: [{ kind: "canvas", column: id }],
    moodle: [{ kind: "moodle", column: Math.max(id, 0) }],
    blackboard: shared.filter(({ kind }) => kind === "username"),
    brightspace: [],
    roster: [{ kind: "any", column: id }],
  } satisfies Record<ListKind, typeof shared>;
  return [...new Set([...own[kind], ...shared])].filter(({ column }) => column >= 0);
}

/** The columns that, joined by a space, give a student's name. */
export function nameColumns(header: string[], kind: ListKind): number[] {
  const first = columnOf(header, "First Name", "Given Name", "First", "Vorname");
  const last = columnOf(header, "Last Name", "Surname", "Family Name", "Last", "Nachname");
  if (first >= 0 && last >= 0) return [first, last];
  const whole = columnOf(header, "Name", "Full Name", "Student Name", "Student", "Vollständiger Name");
  // In any language, Moodle's second column is the name, unless grading is anonymous and it is the status.
  const inOtherLanguage = kind === "moodle" && columnOf(header, "Identifier") < 0 && columnOf(header, "Status") !== 1;
  if (whole < 0 && inOtherLanguage) return [1];
  return [whole, first, last].filter((column) => column >= 0).slice(0, 1);
}
