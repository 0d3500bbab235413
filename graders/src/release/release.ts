import { InputError } from "../base/input-error";
import { type Kit, loadAssignments } from "../kit/kit";
import type { Score } from "../score/score";
import { AUTOGRADER_KIT, autograder, zipped } from "./autograder";
import { refuseCopies } from "./copies";
import { createFiles, entriesOf } from "./create-files";
import { only } from "./files";
import { GRADER_FOLDER } from "./grader-copy";
import { rehearse } from "./rehearse";
import { withRecord } from "./released-files";
import { studentRepository } from "./student-repository";
import { readTemplate } from "./template";
import { releasedIds, update } from "./update";

export const AUTOGRADER_ZIP = "autograder.zip";

interface ReleaseRequest {
  /** All assignments if absent. */
  ids?: string[];
  gradescope: boolean;
  /** `dir` holds an earlier release, whose assignments are kept. */
  updating: boolean;
  seed: number;
}

export interface Released {
  /** What the reference scores in the release. */
  reference: Score;
  /** Paths in `student-template` that are not on the allow-list. */
  leftOut: string[];
  /** What an update did, a line for each change. */
  changes?: string[];
}

/** Writes a student repository, or Gradescope's zip, into `dir`. Nothing is written until the release has been proved. */
export async function release(kit: Kit, dir: string, request: ReleaseRequest): Promise<Released> {
  const { root } = kit;
  const { ids = [], gradescope, updating, seed } = request;
  const wanted = updating ? [...earlierIds(kit, dir), ...ids] : ids;
  const named = loadAssignments(kit, wanted.length > 0 || gradescope ? wanted : kit.ids);
  const kept = loadAssignments(
    kit,
    named.flatMap(({ rubric, tested }) => [rubric.id, ...(tested ? [tested.rubric.id] : [])]),
  );
  if (!updating) refuseUnlessEmpty(dir);
  const all = loadAssignments(kit, kit.ids);
  const dropped = all.filter(({ rubric }) => !kept.some((assignment) => assignment.rubric.id === rubric.id));
  const template = readTemplate(root, kept, dropped);
  const { leftOut } = template;

  if (gradescope) {
    const files = autograder(root, { graded: named, kept, dropped }, template);
    const graded = named.map(({ rubric }) => rubric.id);
    const reference = await rehearse({ root, files, kitFolder: AUTOGRADER_KIT, scope: "full", seed, ids: graded });
    createFiles(dir, new Map([[AUTOGRADER_ZIP, await zipped(files)]]));
    return { reference, leftOut };
  }
  const files = studentRepository(root, kept, template);
  refuseCopies(
    only(files, (path) => !path.startsWith(`${GRADER_FOLDER}/graders/dist/`)),
    all,
    kept,
  );
  const reference = await rehearse({ root, files, kitFolder: GRADER_FOLDER, scope: "public", seed });
  if (updating) return { reference, leftOut, changes: update(dir, withRecord(files)) };
  createFiles(dir, withRecord(files));
  return { reference, leftOut };
}

function earlierIds(kit: Kit, dir: string): string[] {
  const ids = releasedIds(dir);
  const foreign = ids.find((id) => !kit.ids.includes(id));
  if (foreign) throw new InputError(`${dir} holds "${foreign}", which this kit lacks. Name its course with --kit.`);
  return ids;
}

function refuseUnlessEmpty(dir: string): void {
  const entries = entriesOf(dir);
  const [first] = entries;
  if (entries.includes(GRADER_FOLDER))
    throw new InputError(`${dir} is not empty: it holds a release. To bring that up to date, add --update.`);
  if (first !== undefined)
    throw new InputError(`${dir} is not empty: it holds ${first}. Release into a new or empty folder.`);
}
