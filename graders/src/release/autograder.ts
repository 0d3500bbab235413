import { join } from "node:path";
import { zipOf } from "../base/zip";
import { type Assignment, importedFolder } from "../kit/assignment";
import { boilerplate } from "./boilerplate";
import { type Files, listFiles, readFiles, under } from "./files";
import { publicGrader } from "./grader-copy";
import { npmProject } from "./npm-project";
import type { Template } from "./template";

export const AUTOGRADER_KIT = "kit";

const EXECUTABLES = ["setup.sh", "run_autograder"];

/** What Gradescope unpacks to `/autograder/source`. It has the hidden checks, and no solution. */
export function autograder(root: string, assignments: Assignment[], dropped: Assignment[], template: Template): Files {
  const suites = join(root, "graders/suites");
  const hidden = listFiles(suites).filter(
    (path) => !dropped.some(({ rubric: { id } }) => path.startsWith(`${id}.`) || path.startsWith(importedFolder(id))),
  );
  return new Map([
    ...boilerplate("gradescope"),
    ...npmProject(root, { ...template.manifest, name: "autograder", scripts: undefined }),
    ...under(AUTOGRADER_KIT, publicGrader(root, assignments, template)),
    ...under(`${AUTOGRADER_KIT}/graders/suites`, readFiles(suites, hidden)),
  ]);
}

export function zipped(files: Files): Promise<Buffer> {
  return zipOf(files, EXECUTABLES);
}
