import { existsSync } from "node:fs";
import { join } from "node:path";
import { installRoot } from "../base/install-root";
import { decodeText } from "../base/text-encoding";
import { type Assignment, mustStartAtZero } from "../kit/assignment";
import { boilerplate } from "./boilerplate";
import { type Files, listFiles, readFile, readFiles, under } from "./files";
import { GRADER_FOLDER, publicGrader } from "./grader-copy";
import { npmProject } from "./npm-project";
import type { Template } from "./template";

export const STUDENT_GUIDE = "docs/students.md";

const WORKFLOW = ".github/workflows/grade.yml";
const GRADE_SCRIPT = `node ${GRADER_FOLDER}/graders/dist/rollcall.js grade . --public --audience student`;

export function studentRepository(root: string, assignments: Assignment[], template: Template): Files {
  const { files, manifest } = template;
  const ownOrBuiltIn = (path: string): Buffer =>
    readFile(join(existsSync(join(root, path)) ? root : installRoot, path));
  return new Map([
    ...files,
    ["README.md", readme(files.get("README.md"), assignments)],
    ["GUIDE.md", ownOrBuiltIn(STUDENT_GUIDE)],
    [WORKFLOW, ownOrBuiltIn(`student-template/${WORKFLOW}`)],
    ...assignments.flatMap((assignment) => [...handout(assignment)]),
    ...npmProject(root, {
      ...manifest,
      scripts: { ...manifest.scripts, grade: GRADE_SCRIPT, watch: `${GRADE_SCRIPT} --watch` },
    }),
    ...under(GRADER_FOLDER, publicGrader(root, assignments, template)),
  ]);
}

function readme(opening: Buffer | undefined, assignments: Assignment[]): Buffer {
  const handouts = assignments
    .map(({ rubric, files }) => {
      const paths = files.map(({ path }) => `\`${path}\``).join(", ");
      return `- [${rubric.title}](assignments/${rubric.id}/README.md), in ${paths}`;
    })
    .join("\n");
  const texts = boilerplate("student", { handouts });
  const ending = texts.get("README.md");
  // The built-in opening speaks of classes in `src/`.
  const isBuiltIn = opening?.equals(readFile(join(installRoot, "student-template/README.md")));
  if (isBuiltIn && !assignments.some(mustStartAtZero)) return Buffer.from(`${texts.get("imported.md")}\n${ending}`);
  return Buffer.from(`${opening ? decodeText(opening).text.trimEnd() : "# Your assignments"}\n\n${ending}`);
}

/** The handout, and those files beside it that it links to. Anything else there may be the staff's notes. */
function handout({ root, rubric }: Assignment): Files {
  const folder = `assignments/${rubric.id}`;
  const { text } = decodeText(readFile(join(root, folder, "README.md")));
  const links = text.matchAll(/(?:\]\(|\]: +|\b(?:src|href)=["'])(?:<(?:\.\/)?([^>]+)>|(?:\.\/)?([^\s)"'#]+))/g);
  const targets = new Set([...links].map(([, bracketed, plain]) => bracketed ?? plain));
  const linked = listFiles(join(root, folder)).filter((path) => targets.has(path) || targets.has(encodeURI(path)));
  return under(folder, readFiles(join(root, folder), ["README.md", ...linked]));
}
