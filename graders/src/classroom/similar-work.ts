import type { SourceFile } from "../base/source-file";
import { languageOf } from "../intake/file-names";
import { type Assignment, loadAssignments, openKit } from "../kit/kit";
import { standingIn } from "../score/class-results";
import { findPairs, type Work } from "../similar/find-pairs";
import { takePrintsAhead } from "../similar/fingerprints";
import type { SimilarPair } from "../similar/similar-pair";
import type { ClassFolder } from "./folder/class-folder";
import type { PrintCache } from "./folder/print-cache";
import { entryIn } from "./folder/records";
import { readSources } from "./folder/sources";
import type { ClassReview, ClassStudent } from "./review-class";

/** What every student was given. */
export const starterOf = ({ files, provided }: Assignment): SourceFile[] => [
  ...files.flatMap(({ path, stub }) => (stub === undefined ? [] : { path, text: stub })),
  ...provided,
];

const isCode = ({ path }: SourceFile): boolean => ![undefined, "json"].includes(languageOf(path));

/** Does the slow part of comparing these files while the grading threads are still busy. */
export function prepareToCompare(sources: SourceFile[]): void {
  for (const file of sources.filter(isCode)) takePrintsAhead(file);
}

/** The pairs of students whose work shares unusual code, closest first. */
export function similarWork({ folder, assignments, students }: ClassReview, cache: PrintCache): SimilarPair[] {
  return assignments
    .flatMap(({ id }) => {
      const works = students.flatMap((student) => workOf(folder, student, id) ?? []);
      return works.length > 1 ? findPairs(id, works, starterIn(folder, id), (file) => cache.printsOf(file)) : [];
    })
    .sort((x, y) => y.similarity - x.similarity);
}

/** Partners have one piece of work, which is compared under its author's name. */
function workOf({ dir, graded }: ClassFolder, student: ClassStudent, assignment: string): Work | undefined {
  const stored = graded.get(student.id);
  const entry = entryIn(stored?.record, assignment);
  const { partner, automatic } = standingIn(student, assignment);
  if (!stored || !entry || partner || automatic?.status === "missing") return undefined;
  const files = readSources(dir, stored.stem, stored.record).filter(
    (file) => entry.sources.includes(file.path) && isCode(file),
  );
  return files.length > 0 ? { id: student.id, group: entry.handIn?.group, files } : undefined;
}

/** A folder that does not name its course may be of the built-in one. */
function starterIn({ course }: ClassFolder, id: string): SourceFile[] {
  const stored = course?.assignments[id]?.starter;
  if (stored) return stored;
  const kit = openKit();
  return kit.ids.includes(id) ? loadAssignments(kit, [id]).flatMap(starterOf) : [];
}
