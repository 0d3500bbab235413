import { join } from "node:path";
import { schemaChecker } from "../../base/schema-checker";
import type { SourceFile } from "../../base/source-file";
import type { Limits } from "../../kit/rubric";
import { ID_KIND, type StudentIdentity } from "../../people/join";
import type { DownloadStudent, UnusedEntry } from "../../platforms/download";
import type { HandCriterion } from "../../score/policy";
import { LAYOUT } from "./layout";
import { readStored } from "./stored-json";

// Shards are merged by copying, so a record is either one student's or the same in every shard.

/** The latest download, with every student in it, whichever shard grades them. */
export interface DownloadRecord {
  students: StudentIdentity[];
  unused: UnusedEntry[];
}

/** What a score file does not say about its student. */
export interface StudentRecord {
  student: StudentIdentity;
  assignments: GradedFrom[];
}

export interface GradedFrom {
  assignment: string;
  /** A hash of the submission that was graded. */
  fingerprint: string;
  /** A hash of the contents that the fingerprint leaves out. */
  documents?: string;
  sources: string[];
  /** The last regrade failed, so the score is an earlier run's. */
  regradeFailed?: boolean;
  /** When this assignment came in. Where it is absent, the score's `student` says. */
  handIn?: Pick<DownloadStudent, "submittedAt" | "late" | "group" | "returnTo"> & {
    /** The time that `times.csv` or the roster gave at the last run. */
    givenTime?: string;
    /** The time that they gave for the hand-in that this one replaced. */
    formerTime?: string;
  };
  /** A hash of the score and of all that decided it. A score that must not be kept has none. */
  key?: string;
  /** Staff chose the work: `by` is their `choicesKey`, and `received` is the fingerprint of the download's. */
  chosen?: { by: string; received?: string; submittedAt?: string };
}

export const entryIn = (record: StudentRecord | undefined, assignment: string): GradedFrom | undefined =>
  record?.assignments.find((each) => each.assignment === assignment);

/** One student's overrides, each with the fingerprint that the submission had when Rollcall first read it. */
export interface OverrideRecord {
  overrides: (Pick<GradedFrom, "assignment" | "fingerprint" | "documents"> & {
    score: number;
    reason: string;
    automatic?: number | null;
    outOf?: number;
  })[];
}

/** The course that graded the class, and how. */
export interface CourseRecord {
  /** The `--kit`, as an absolute path. It is absent for the built-in course. */
  kit?: string;
  /** The `--suite` files, as absolute paths, and the flags that go with them. */
  suite?: string[];
  runSkipped?: boolean;
  studentFile?: string[];
  /** The ids of all its assignments. */
  offered: string[];
  /** The latest run's settings, by assignment id. */
  assignments: Record<
    string,
    { seed: number; limits: Partial<Limits>; handMarked?: HandCriterion[]; starter?: SourceFile[] }
  >;
}

export const COURSE_RECORD: string = `${LAYOUT.records}/course.json`;
export const DOWNLOAD_RECORD: string = `${LAYOUT.records}/download.json`;
export const STUDENT_RECORDS: string = `${LAYOUT.records}/students`;
export const OVERRIDE_RECORDS: string = `${LAYOUT.records}/overrides`;
/** Scores as they were before a regrade, kept until its moves have been listed. */
export const EARLIER_SCORES: string = `${LAYOUT.records}/earlier`;

const text = { type: "string" };
const listOf = (items: object): object => ({ type: "array", items });
const having = (properties: object): object => ({ type: "object", properties, required: Object.keys(properties) });
const known = having({ id: text, platform: { enum: Object.keys(ID_KIND) } });

const downloadFault = schemaChecker(
  having({ students: listOf(known), unused: listOf(having({ entry: text, reason: text })) }),
);
const studentFault = schemaChecker(
  having({
    student: known,
    assignments: listOf(having({ assignment: text, fingerprint: text, sources: listOf(text) })),
  }),
);
const overrideFault = schemaChecker(having({ overrides: listOf(having({ assignment: text, fingerprint: text })) }));

const courseFault = schemaChecker(
  having({
    offered: listOf(text),
    assignments: {
      type: "object",
      additionalProperties: having({ seed: { type: "integer" }, limits: { type: "object" } }),
    },
  }),
);

export const readCourseRecord = (dir: string): CourseRecord | undefined =>
  readStored(join(dir, COURSE_RECORD), courseFault);

export const readDownloadRecord = (dir: string): DownloadRecord | undefined =>
  readStored(join(dir, DOWNLOAD_RECORD), downloadFault);

export const readStudentRecord = (dir: string, stem: string): StudentRecord | undefined =>
  readStored(join(dir, STUDENT_RECORDS, `${stem}.json`), studentFault);

export const readOverrideRecord = (dir: string, stem: string): OverrideRecord | undefined =>
  readStored(join(dir, OVERRIDE_RECORDS, `${stem}.json`), overrideFault);
