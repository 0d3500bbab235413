import { InputError } from "../base/input-error";
import { type Kit, loadAssignments } from "../kit/kit";
import type { Score } from "../score/score";
import { AUTOGRADER_KIT, autograder, zipped } from "./autograder";
import { refuseCopies } from "./copies";
import { createFiles, entriesOf } from "./create-files";
import { only } from "./files";
import { GRADER_FOLDER } from "./grader-copy";
import { rehearse } from "./rehearse";
import { studentRepository } from "./student-repository";
import { readTemplate } from "./template";

export const AUTOGRADER_ZIP = "autograder.zip";

interface ReleaseRequest {
  /** All assignments if absent. */
  ids?: string[];
  gradescope: boolean;
  seed: number;
}

export interface Released {
  /** What the reference scores in the release. */
  reference: Score;
  /** Paths in `student-template` that are not on the allow-list. */
  leftOut: string[];
}

/** Writes a student repository, or Gradescope's zip, into `dir`. Nothing is written until the release has been proved. */
export async function release(kit: Kit, dir: string, { ids, gradescope, seed }: ReleaseRequest): Promise<Released> {
  const { root } = kit;
  const kept = loadAssignments(kit, ids);
  refuseUnlessEmpty(dir);
  const all = loadAssignments(kit);
  const dropped = all.filter(({ rubric }) => !kept.some((assignment) => assignment.rubric.id === rubric.id));
  const template = readTemplate(root, kept, dropped);
  const { leftOut } = template;

  if (gradescope) {
    const files = autograder(root, kept, dropped, template);
    const reference = await rehearse({ root, files, kitFolder: AUTOGRADER_KIT, scope: "full", seed });
    createFiles(dir, new Map([[AUTOGRADER_ZIP, await zipped(files)]]));
    return { reference, leftOut };
  }
  const files = studentRepository(root, kept, template);
  refuseCopies(
    only(files, (path) => !path.startsWith(`${GRADER_FOLDER}/graders/dist/`)),
    all,
  );
  const reference = await rehearse({ root, files, kitFolder: GRADER_FOLDER, scope: "public", seed });
  createFiles(dir, files);
  return { reference, leftOut };
}

function refuseUnlessEmpty(dir: string): void {
  const [first] = entriesOf(dir);
  if (first !== undefined)
    throw new InputError(`${dir} is not empty: it holds ${first}. Release into a new or empty folder.`);
}
