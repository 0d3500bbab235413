import { createHash } from "node:crypto";
import { join } from "node:path";
import { InputError } from "../../base/input-error";
import { compareText } from "../../people/ids";
import { type ClassDecision, type Decision, keyOf } from "../../score/decisions";
import { LAYOUT } from "../folder/layout";
import { readStored, storedStems } from "../folder/stored-json";
import { classFileFault, studentFileFault } from "./decision-schema";

// A file for each student, and one for each decision about the class, so that copies of a folder merge.

export const STUDENT_DECISIONS: string = `${LAYOUT.decisions}/students`;
export const CLASS_DECISIONS: string = `${LAYOUT.decisions}/class`;

export interface Decided {
  /** By student id. */
  students: Map<string, { stem: string; decisions: Decision[] }>;
  /** Oldest first. */
  forClass: ClassDecision[];
}

const REMEDY = "It holds staff's decisions, so mend it by hand or restore it from a copy";

export const readStudentFile = (dir: string, stem: string): { id: string; decisions: Decision[] } | undefined =>
  readStored(join(dir, STUDENT_DECISIONS, `${stem}.json`), studentFileFault, REMEDY);

export const readClassFile = (dir: string, stem: string): ClassDecision | undefined =>
  readStored<{ decision: ClassDecision }>(join(dir, CLASS_DECISIONS, `${stem}.json`), classFileFault, REMEDY)?.decision;

const hashOf = (data: unknown): string => createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 16);

/** The same in every copy of the folder. */
export const classStem = (key: string): string => `${key.split("/")[0].replace(/[^a-z]/g, "")}-${hashOf(key)}`;

/** Changes whenever what it is given does. A save names the revision that it started from. */
export const revisionOf = (...parts: unknown[]): string => hashOf(parts);

export function readDecided(dir: string): Decided {
  const students: Decided["students"] = new Map();
  for (const stem of storedStems(dir, STUDENT_DECISIONS)) {
    const file = readStudentFile(dir, stem);
    if (!file) continue;
    const twin = students.get(file.id);
    if (twin)
      throw new InputError(
        `${join(dir, STUDENT_DECISIONS, stem)}.json and ${twin.stem}.json both hold decisions about ${file.id}. Merge them into one.`,
      );
    students.set(file.id, { stem, decisions: file.decisions });
  }
  return { students, forClass: readClassDecisions(dir) };
}

export const oldestFirst = (decisions: ClassDecision[]): ClassDecision[] =>
  decisions.sort((a, b) => compareText(a.at, b.at) || compareText(keyOf(a), keyOf(b)));

function readClassDecisions(dir: string): ClassDecision[] {
  const decisions = storedStems(dir, CLASS_DECISIONS).flatMap((stem) => {
    const decision = readClassFile(dir, stem);
    if (!decision || stem === classStem(keyOf(decision))) return decision ?? [];
    throw new InputError(
      `${join(dir, CLASS_DECISIONS, stem)}.json is a copy of ${classStem(keyOf(decision))}.json. Keep one, under that name.`,
    );
  });
  return oldestFirst(decisions);
}
