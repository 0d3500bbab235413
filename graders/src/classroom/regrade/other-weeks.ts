import type { Download } from "../../platforms/download";
import type { ClassFolder } from "../folder/class-folder";
import type { Scorer } from "./scorer";

/** The assignments that the folder has work for and the download has none for, when it is plainly another one's. */
export async function ofOtherWeeks({ graded }: ClassFolder, download: Download, scorers: Scorer[]): Promise<string[]> {
  const hasWork = ({ id }: Scorer): boolean =>
    [...graded.values()].some(({ score }) => score.assignments.some((each) => each.id === id && each.file));
  const earlier = scorers.filter(hasWork);
  let unseen = scorers;
  for (const student of download.students) {
    if (!unseen.some((scorer) => earlier.includes(scorer))) return [];
    const submission = await student.read();
    unseen = unseen.filter((scorer) => scorer.filesIn(submission).length === 0);
  }
  return unseen.length < scorers.length ? unseen.filter(hasWork).map(({ id }) => id) : [];
}
