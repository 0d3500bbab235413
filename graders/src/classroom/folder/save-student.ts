import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { SourceFile } from "../../base/source-file";
import { compareText } from "../../people/ids";
import type { StudentIdentity } from "../../people/join";
import type { AssignmentScore, Score, Student } from "../../score/score";
import { scoreJson } from "../../score/score-file";
import { wholeScore } from "../../score/tally";
import type { StoredStudent } from "./class-folder";
import { scorePath, sourcesPath } from "./layout";
import { type Received, receivedFolder, receivedJson, receivedPath } from "./received";
import { EARLIER_SCORES, type GradedFrom, STUDENT_RECORDS, type StudentRecord } from "./records";
import { replaceFiles } from "./replace-files";
import { readSources, removeAllBut, sourceFiles, sourcePathsIn } from "./sources";
import { storedJson } from "./stored-json";

/** One student's results from this run. */
export interface Results {
  stem: string;
  student: StudentIdentity;
  /** The score file's `student`. */
  details?: Student;
  seed: number;
  parts: Part[];
  /** The assignments in which the student has no work any more. */
  withdrawn?: string[];
}

export interface Part {
  score: AssignmentScore;
  sources: SourceFile[];
  entry: GradedFrom;
  received?: Received;
}

/**
 * Stores results, and returns what the folder then holds for the student.
 * An assignment that this run left out, or failed to grade, keeps its earlier score.
 */
export function saveStudent(
  dir: string,
  results: Results,
  earlier: StoredStudent | undefined,
): StoredStudent | undefined {
  const { stem, student, details, seed, parts, withdrawn = [] } = results;
  const before = earlier?.score.assignments ?? [];
  const accepted = parts.filter(
    ({ score: { id, status } }) =>
      status !== "grader-error" || !before.some((old) => old.id === id && old.status !== "grader-error"),
  );
  const isKept = (id: string): boolean => !withdrawn.includes(id) && !accepted.some(({ score }) => score.id === id);
  const assignments = [...accepted.map(({ score }) => score), ...before.filter(({ id }) => isKept(id))];
  if (assignments.length === 0) return removeStudent(dir, stem);

  const kept = (earlier?.record.assignments ?? [])
    .filter(({ assignment }) => isKept(assignment))
    .map((entry) =>
      parts.some(({ score }) => score.id === entry.assignment) ? { ...entry, regradeFailed: true } : entry,
    );
  const record: StudentRecord = {
    student,
    assignments: [...accepted.map(({ entry }) => entry), ...kept].sort((a, b) =>
      compareText(a.assignment, b.assignment),
    ),
  };
  const { schemaVersion, submission, ...rest } = wholeScore(
    { submission: student.id, seed, scope: "full", uncheckedPoints: 0 },
    assignments.sort((a, b) => compareText(a.id, b.id)),
  );
  const unchanged = earlier && accepted.length + withdrawn.length === 0;
  const score = unchanged ? earlier.score : { schemaVersion, submission, student: details, ...rest };

  const paths = sourcePathsIn(record);
  const older = earlier && kept.length > 0 ? readSources(dir, stem, earlier.record) : [];
  const byPath = new Map([...older, ...accepted.flatMap((part) => part.sources)].map((file) => [file.path, file]));
  const sources = sourceFiles(
    stem,
    paths.flatMap((path) => byPath.get(path) ?? []),
  );
  const copies = [...new Set(accepted.flatMap(({ received }) => received ?? []))];
  const json = earlier && isSame(score, earlier.score) ? undefined : scoreJson(score);
  removeAllBut(
    dir,
    sourcesPath(stem),
    sources.map(([path]) => path),
  );
  // The score goes last: once it is there, so is everything else.
  replaceFiles(dir, [
    ...copies.map((each): [string, string] => [receivedPath(stem, each.fingerprint), receivedJson(each)]),
    ...(earlier && json ? earlierCopy(dir, earlier, json) : []),
    ...sources,
    [`${STUDENT_RECORDS}/${stem}.json`, storedJson(record)],
  ]);
  if (json) replaceFiles(dir, [[scorePath(stem), json]]);
  const needed = record.assignments.map(({ chosen, fingerprint }) =>
    receivedPath(stem, chosen?.received ?? fingerprint),
  );
  removeAllBut(dir, receivedFolder(stem), needed);
  return { stem, score, record };
}

/** Whether every assignment was kept, and nothing else differs. It saves writing the score out to compare it. */
function isSame({ assignments, ...head }: Score, { assignments: before, ...headBefore }: Score): boolean {
  const kept = assignments.length === before.length && assignments.every((each, index) => each === before[index]);
  return kept && JSON.stringify(head) === JSON.stringify(headBefore);
}

export function removeStudent(dir: string, stem: string): undefined {
  for (const path of [scorePath(stem), `${STUDENT_RECORDS}/${stem}.json`, sourcesPath(stem), receivedFolder(stem)])
    rmSync(join(dir, path), { recursive: true, force: true });
}

/** An interrupted regrade's copy stays, so that the run that completes it lists every move. */
function earlierCopy(dir: string, { stem, score }: StoredStudent, freshJson: string): [string, string][] {
  const path = `${EARLIER_SCORES}/${stem}.json`;
  const json = scoreJson(score);
  return json === freshJson || existsSync(join(dir, path)) ? [] : [[path, json]];
}
