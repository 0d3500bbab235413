import { existsSync } from "node:fs";
import { join } from "node:path";
import type { SourceFile } from "../../base/source-file";
import { compareText } from "../../people/ids";
import type { Known } from "../../people/join";
import { total } from "../../score/points";
import type { AssignmentScore, Score } from "../../score/score";
import { scoreJson } from "../../score/score-file";
import type { Graded } from "./class-folder";
import { scorePath, sourcesPath } from "./layout";
import { EARLIER_SCORES, type GradedFrom, STUDENT_RECORDS, type StudentRecord } from "./records";
import { replaceFiles } from "./replace-files";
import { readSources, removeAllBut, sourceFiles, sourcePathsIn } from "./sources";
import { storedJson } from "./stored-json";

/** One student's result from this run. */
export interface Fresh {
  student: Known;
  score: Score;
  sources: SourceFile[];
  fingerprint: string;
}

/** Stores a result. An assignment that this run left out, or failed to grade, keeps its earlier score. */
export function saveStudent(dir: string, stem: string, fresh: Fresh, earlier: Graded | undefined): void {
  const before = earlier?.score.assignments ?? [];
  const replaces = ({ id, status }: AssignmentScore): boolean =>
    status !== "grader-error" || !before.some((old) => old.id === id && old.status !== "grader-error");
  const accepted = fresh.score.assignments.filter(replaces);
  const isKept = (id: string): boolean => !accepted.some((assignment) => assignment.id === id);
  const failed = (id: string): boolean => fresh.score.assignments.some((assignment) => assignment.id === id);

  const renewed = accepted.map((assignment) => gradedFrom(assignment, fresh));
  const kept = (earlier?.record.assignments ?? [])
    .filter(({ assignment }) => isKept(assignment))
    .map((entry) => (failed(entry.assignment) ? { ...entry, regradeFailed: true } : entry));
  const record: StudentRecord = {
    // A plain folder named by a platform's id is that platform's student, such as one who sent work in late.
    student: earlier && fresh.student.platform === "plain" ? earlier.record.student : fresh.student,
    assignments: [...renewed, ...kept].sort((a, b) => compareText(a.assignment, b.assignment)),
  };
  const score =
    earlier && accepted.length === 0
      ? earlier.score
      : withAssignments(fresh.score, [...accepted, ...before.filter(({ id }) => isKept(id))]);

  const renewedPaths = new Set(renewed.flatMap(({ sources }) => sources));
  const paths = new Set(sourcePathsIn(record));
  const sources = sourceFiles(stem, [
    ...fresh.sources.filter(({ path }) => renewedPaths.has(path)),
    ...(earlier && kept.length > 0 ? readSources(dir, stem, earlier.record) : []).filter(
      ({ path }) => paths.has(path) && !renewedPaths.has(path),
    ),
  ]);
  const json = scoreJson(score);
  const wanted = sources.map(([path]) => path);
  removeAllBut(dir, sourcesPath(stem), wanted);
  // The score goes last: once it is there, so is everything else.
  replaceFiles(dir, [
    ...(earlier ? earlierCopy(dir, earlier, json) : []),
    ...sources,
    [`${STUDENT_RECORDS}/${stem}.json`, storedJson(record)],
    [scorePath(stem), json],
  ]);
}

function gradedFrom({ id, file }: AssignmentScore, { score, sources, fingerprint }: Fresh): GradedFrom {
  const othersFiles = score.assignments.map((other) => other.file).filter((other) => other !== file);
  const paths = sources.map(({ path }) => path).filter((path) => !othersFiles.includes(path));
  return { assignment: id, fingerprint, sources: paths };
}

function withAssignments(score: Score, assignments: AssignmentScore[]): Score {
  return {
    ...score,
    score: total(assignments.map((assignment) => assignment.score)),
    maxScore: total(assignments.map((assignment) => assignment.maxScore)),
    assignments: assignments.toSorted((a, b) => compareText(a.id, b.id)),
  };
}

/** An interrupted regrade's copy stays, so that the run that completes it lists every move. */
function earlierCopy(dir: string, { stem, score }: Graded, freshJson: string): [string, string][] {
  const path = `${EARLIER_SCORES}/${stem}.json`;
  const json = scoreJson(score);
  return json === freshJson || existsSync(join(dir, path)) ? [] : [[path, json]];
}
