import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { graderVersion } from "../base/grader-version";
import type { SourceFile } from "../base/source-file";
import { formerStems } from "../intake/file-names";
import type { Submission } from "../intake/submission";
import { type Assignment, suitesIn } from "../kit/assignment";
import { solutionFiles } from "../kit/solution-files";
import type { Score } from "../score/score";
import { gather, type Work } from "./gather";
import type { GradeOptions } from "./grader";
import { limitsFor } from "./limits";
import { suiteFiles } from "./suite-files";

type Checks = { version: string; imports: string[] };

const hash = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("hex");
const hashFile = (path: string): string => createHash("sha256").update(readFileSync(path)).digest("hex");

const digest = ({ path, text, bytes }: SourceFile): unknown => [path, text, bytes && crc32(bytes)];

const known = { full: new WeakMap<Assignment, Checks>(), public: new WeakMap<Assignment, Checks>() };

/** The same on every machine for as long as the rubric, the suites and all that they use are. */
export const checksVersion = (assignment: Assignment, scope: Score["scope"]): string =>
  checksOf(assignment, scope).version;

function checksOf(assignment: Assignment, scope: Score["scope"]): Checks {
  const earlier = known[scope].get(assignment);
  if (earlier) return earlier;
  const { rubric, root, provided, rules } = assignment;
  const paths = suitesIn(assignment, scope).map(({ path }) => path);
  const signatures = rubric.criteria
    .flatMap(({ sourceChecks = [] }) => sourceChecks)
    .flatMap((check) => (check.kind === "fits-signature" ? join(root, "assignments", rubric.id, check.file) : []));
  const { modules, data, imports } = suiteFiles([...paths, ...signatures], rules);
  const parts = [
    { ...rubric, $schema: undefined, handMarked: undefined },
    [...modules.values()],
    data.map(hashFile),
    provided,
    ...(scope === "full" ? solutionFiles(assignment) : []).map((path) => hashFile(join(root, path))),
  ];
  const checks = { version: hash(parts).slice(0, 12), imports };
  known[scope].set(assignment, checks);
  return checks;
}

/**
 * A hash of all that decides one assignment's score. While it stays the same, grading again gives the same bytes,
 * unless the first run was `unsettled`. It starts no thread and does not load the compiler.
 */
export function scoreKey(
  submission: Submission,
  assignment: Assignment,
  { seed, scope, limits }: Omit<GradeOptions, "assignments">,
): string {
  const { version, imports } = checksOf(assignment, scope);
  const work = gather(submission, assignment, []);
  const files =
    "status" in work
      ? [work.notes, work.status, work.candidates?.map(digest)]
      : [[...work.paths], work.notes, mayBeImported(work, imports)];
  return hash([graderVersion(), version, seed, scope, limitsFor(assignment, limits), files]);
}

/** Errs on the side of too many: a file counts if its name is so much as mentioned in one that counts. */
function mayBeImported({ files, paths }: Work, imports: string[]): SourceFile[] {
  const named = files.map((file) => ({ file, names: formerStems(file.path) }));
  const ofSuites = { path: "", text: imports.join(" ") };
  const reached = new Set([ofSuites, ...files.filter(({ path }) => [...paths.values()].includes(path))]);
  for (const { text } of reached) {
    const lower = `${text.normalize("NFC").toLowerCase()} index`;
    for (const { file, names } of named) if (names.some((name) => lower.includes(name))) reached.add(file);
  }
  return files.filter((file) => reached.has(file));
}
