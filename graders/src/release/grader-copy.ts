import { readdirSync } from "node:fs";
import { join } from "node:path";
import { distFolder } from "../base/install-root";
import { decodeText } from "../base/text-encoding";
import type { Assignment } from "../kit/kit";
import type { Rubric } from "../kit/rubric";
import { type Files, json, only, readFile, readFiles, under } from "./files";
import type { Template } from "./template";

/** Where a release keeps its grader. Grading skips dot-folders, so the copies of the stubs are never taken for work. */
export const GRADER_FOLDER = ".rollcall";

/** The bundled grader, at its place in a kit. It names no assignment, and takes the folder around it as its kit. */
export function graderBundle(): Files {
  const entries = readdirSync(distFolder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return under("graders/dist", readFiles(distFolder, entries.map(({ name }) => name).sort()));
}

/** A grader with all that it needs to run the public checks. */
export function publicGrader(root: string, assignments: Assignment[], template: Template): Files {
  const rubrics = assignments.flatMap(({ rubric }) => {
    const checks = rubric.criteria.flatMap(({ sourceChecks = [] }) => sourceChecks);
    const signatures = checks.flatMap((check) => (check.kind === "fits-signature" ? check.file : []));
    return ["rubric.json", ...signatures].map((name) => `assignments/${rubric.id}/${name}`);
  });
  const own = assignments.flatMap(({ files, provided }) => [...files, ...provided].map(({ path }) => path));
  const stubsAndChecks = only(template.files, (path) => /^(?!\.github\/).*\//.test(path) || own.includes(path));
  return new Map([
    // The project around it may declare itself an ES module.
    ["package.json", json({ type: "commonjs" })],
    ...readFiles(root, rubrics),
    ...assignments.filter(({ tested }) => tested).map(withoutMistakes),
    ...under("student-template", stubsAndChecks),
    ...only(graderBundle(), (path) => !path.startsWith("graders/dist/review-")),
  ]);
}

/** The list of mistakes to catch is an answer key, and public grading does not use it. A rubric must have one, though. */
function withoutMistakes({ root, rubric: { id } }: Assignment): [string, Buffer] {
  const path = `assignments/${id}/rubric.json`;
  const { testsFor, criteria, ...rest }: Rubric = JSON.parse(decodeText(readFile(join(root, path))).text);
  const mistakes = [{ title: "Withheld", wrong: ["withheld"], hint: "Withheld" }];
  const withheld = criteria.map((criterion) => ({ ...criterion, mistakes }));
  return [path, json({ ...rest, testsFor: { assignment: testsFor?.assignment }, criteria: withheld })];
}
