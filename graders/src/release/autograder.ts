import { join } from "node:path";
import { zipOf } from "../base/zip";
import { type Assignment, importedFolder } from "../kit/assignment";
import { solutionFiles } from "../kit/solution-files";
import { boilerplate } from "./boilerplate";
import { type Files, listFiles, readFiles, under } from "./files";
import { publicGrader } from "./grader-copy";
import { npmProject } from "./npm-project";
import type { Template } from "./template";

export const AUTOGRADER_KIT = "kit";

const EXECUTABLES = ["setup.sh", "run_autograder"];

/** `kept` also has each assignment whose class is tested in one that is `graded`. */
type Choice = Record<"graded" | "kept" | "dropped", Assignment[]>;

/** What Gradescope unpacks to `/autograder/source`. It has the hidden checks, and solutions only to run students' tests on. */
export function autograder(root: string, { graded, kept, dropped }: Choice, template: Template): Files {
  const assignments = graded.map(({ rubric }) => `--assignment ${rubric.id}`).join(" ");
  const suites = join(root, "graders/suites");
  const hidden = listFiles(suites).filter(
    (path) => !dropped.some(({ rubric: { id } }) => path.startsWith(`${id}.`) || path.startsWith(importedFolder(id))),
  );
  return new Map([
    ...boilerplate("gradescope", { assignments }),
    ...npmProject(root, { ...template.manifest, name: "autograder", scripts: undefined }),
    ...under(AUTOGRADER_KIT, publicGrader(root, kept, template)),
    ...under(AUTOGRADER_KIT, readFiles(root, graded.flatMap(solutionFiles))),
    ...under(`${AUTOGRADER_KIT}/graders/suites`, readFiles(suites, hidden)),
  ]);
}

export function zipped(files: Files): Promise<Buffer> {
  return zipOf(files, EXECUTABLES);
}
