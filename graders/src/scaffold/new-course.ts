import { join } from "node:path";
import { distFolder, installRoot } from "../base/install-root";
import { BOILERPLATE_FOLDER, boilerplate } from "../release/boilerplate";
import { type Files, only, readFiles, under } from "../release/files";
import { graderBundle } from "../release/grader-copy";
import { npmProject, OWN_LOCK } from "../release/npm-project";
import { STUDENT_GUIDE } from "../release/student-repository";
import { builtInTemplate } from "../release/template";

const COPIED = [STUDENT_GUIDE, "graders/schemas/rubric.schema.json", ".github/workflows/grade-class.yml"];
const ROLLCALL = "node graders/dist/rollcall.js";
const SCRIPTS = {
  rollcall: ROLLCALL,
  grade: `${ROLLCALL} grade`,
  test: `${ROLLCALL} verify`,
  "test:suites": "jest",
  typecheck: "tsc",
};

/** A course with no assignment. It has its own copy of the grader, because its CI cannot install a private package. */
export function newCourse(): Files {
  const { dependencies, devDependencies } = builtInTemplate().manifest;
  return new Map([
    ...boilerplate("course"),
    ...npmProject(installRoot, { name: "course", private: true, scripts: SCRIPTS, dependencies, devDependencies }),
    ...blankTemplate(),
    ...readFiles(installRoot, COPIED),
    ...graderBundle(),
    ...under("graders/dist", readFiles(distFolder, [OWN_LOCK])),
    ...under(BOILERPLATE_FOLDER, readFiles(join(installRoot, BOILERPLATE_FOLDER))),
  ]);
}

/** The built-in student template without its assignments. Its lockfile keeps it releasable by later versions. */
export function blankTemplate(): Files {
  const { files, manifest } = builtInTemplate();
  const packageFiles = only(npmProject(installRoot, manifest), (path) => path.startsWith("package"));
  const shared = only(files, (path) => !/^(?:src|tests(?!\/helpers\/))\//.test(path));
  return under("student-template", new Map([...shared, ...packageFiles]));
}
