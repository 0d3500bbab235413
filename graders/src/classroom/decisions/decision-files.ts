import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { causeOf, InputError } from "../../base/input-error";
import { wellFormed } from "../../base/printable";
import { compareText } from "../../people/ids";
import { type ClassDecision, type Decision, keyOf } from "../../score/decisions";
import { LAYOUT } from "../folder/layout";
import { type Entry, entriesIn, inForce, latest, readLog } from "./decision-log";
import { classFileFault, studentFileFault } from "./decision-schema";

// A log for each student, and one for the class.

export const STUDENT_DECISIONS: string = `${LAYOUT.decisions}/students`;
export const CLASS_DECISIONS: string = `${LAYOUT.decisions}/class`;

export interface StudentDecisions {
  /** Those whose logs were read. A student has several if the roster's id gave way to the download's. */
  ids: string[];
  entries: Entry<Decision>[];
  decisions: Decision[];
}

export interface Decided {
  /** By student id. */
  students: Map<string, StudentDecisions>;
  /** Oldest first. */
  forClass: ClassDecision[];
}

const hashOf = (data: unknown): string => createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 16);

/** Changes whenever what it is given does. A save names the revision that it started from. */
export const revisionOf = (...parts: unknown[]): string => hashOf(parts);

/** It depends on the id alone, so that it is the same in every copy of the class folder, on any system. */
export const studentLogPath = (dir: string, id: string): string =>
  join(dir, STUDENT_DECISIONS, `${id.replace(/[^\w@-]/g, "_").slice(0, 40)}-${hashOf(wellFormed(id)).slice(0, 12)}`);

export const readClassEntries = (dir: string): Entry<ClassDecision>[] =>
  entriesIn(readLog(join(dir, CLASS_DECISIONS), classFileFault));

export function studentDecisions(ids: string[], logged: { entries: Entry<Decision>[] }[]): StudentDecisions {
  const entries = latest(entriesIn(logged));
  return { ids, entries, decisions: inForce(entries) };
}

/** What is on the disk now about one student, under any id that they have had. */
export function rereadStudent(dir: string, { students }: Decided, id: string): StudentDecisions {
  const ids = [...(students.get(id)?.ids ?? []).filter((each) => each !== id), id];
  return studentDecisions(
    ids,
    ids.flatMap((each) => readLog(studentLogPath(dir, each), studentFileFault)),
  );
}

export function readDecided(dir: string): Decided {
  const students: Decided["students"] = new Map();
  for (const folder of studentLogPaths(dir)) {
    const files = readLog<Decision>(folder, studentFileFault);
    for (const { path, id = "" } of files) {
      const home = studentLogPath(dir, id);
      if (home !== folder) throw new InputError(`${path} holds decisions about ${id}. Move it into ${home}.`);
    }
    const id = files[0]?.id;
    if (id !== undefined) students.set(id, studentDecisions([id], files));
  }
  return { students, forClass: oldestFirst(inForce(readClassEntries(dir))) };
}

export const oldestFirst = (decisions: ClassDecision[]): ClassDecision[] =>
  decisions.sort((a, b) => compareText(a.at, b.at) || compareText(keyOf(a), keyOf(b)));

/** What a file manager leaves, such as Thumbs.db, is passed over. A stray JSON file is not, since it may hold marks. */
function studentLogPaths(dir: string): string[] {
  const path = join(dir, STUDENT_DECISIONS);
  try {
    return (existsSync(path) ? readdirSync(path, { withFileTypes: true }) : [])
      .filter((each) => each.name[0] !== "." && (!each.isFile() || each.name.endsWith(".json")))
      .map(({ name }) => join(path, name))
      .sort();
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}.`);
  }
}
