import { basename, relative } from "node:path";
import { InputError } from "../base/input-error";
import { printableLine } from "../base/printable";
import type { SourceFile } from "../base/source-file";
import type { Grader } from "../grading/grader";
import { suiteFiles } from "../grading/suite-files";
import { safeSegments } from "../intake/file-names";
import { submissionOf } from "../intake/submission";
import { moduleAt } from "../kit/import-rules";
import type { Assignment } from "../kit/kit";
import { describeGap, gapIn } from "../scaffold/import/gaps";
import type { AssignmentScore } from "../score/score";
import { DEFAULT_SEED, type SuiteFlags } from "./options";

export function refuseStrayFlags({ suite, runSkipped, studentFile }: SuiteFlags): void {
  if (!suite && (runSkipped || studentFile))
    throw new InputError(
      `${runSkipped ? "--run-skipped" : "--student-file"} goes with --suite. A rubric says this for an assignment.`,
    );
}

/** Which imports were taken for whose is a guess wherever a Jest file has several, so it is said. */
export function tellHelpers({ suites, rules, files, provided }: Assignment): void {
  const paths = suites.map(({ path }) => path);
  const helpers = [...suiteFiles(paths, rules).modules.keys(), ...provided.map(({ path }) => path)].filter(
    (path) => !paths.includes(path) && !path.endsWith(".json"),
  );
  if (helpers.length === 0 && paths.every((path) => suiteFiles([path], rules).imports.length < 2)) return;
  const names = (all: string[]): string => all.map((path) => basename(path)).join(", ");
  const beside = helpers.length > 0 ? ` From beside the tests: ${names(helpers)}.` : "";
  console.error(
    printableLine(
      `From the submission: ${names(files.map(({ path }) => path))}.${beside} --student-file changes that.`,
    ),
  );
}

/** Refuses a Jest file that would fail for every student in the same way, and says once how many tests it skips. */
export async function checkSuite(grader: Grader, assignment: Assignment): Promise<void> {
  const grade = async (files: SourceFile[]): Promise<AssignmentScore> =>
    (await grader.grade(submissionOf("", files), { assignments: [assignment], seed: DEFAULT_SEED, scope: "full" }))
      .score.assignments[0];
  const { status, notes } = await grade([]);
  const last = notes.at(-1)?.message ?? "";
  if (status === "grader-error") throw new InputError(`--suite cannot be used${last.slice(last.indexOf(":"))}`);

  // The solution or the stub beside the tests shows what every student's code will need.
  const beside = Object.keys(assignment.rules.files).flatMap((stem) => moduleAt(stem) ?? []);
  if (gapIn(beside)) {
    const files = [...suiteFiles(beside, { files: {}, folders: [] }).modules].map(([path, text]) => ({
      path: safeSegments(relative(assignment.root, path)).join("/"),
      text,
    }));
    const tried = await grade(files);
    const gap = tried.status === "needs-review" && gapIn(beside, tried.notes.map(({ message }) => message).join(" "));
    if (gap) throw new InputError(`--suite cannot be used: ${describeGap(basename(gap.path), gap)}`);
  }
  tellHelpers(assignment);
  if (/ skipped /.test(last)) console.error(last);
}
