import type { Submission } from "../../intake/submission";
import type { Download } from "../../platforms/download";
import type { ClassFolder } from "../folder/class-folder";
import { fingerprintOf, readReceived, receivedFingerprint } from "../folder/received";
import type { Scorer } from "./scorer";

/** Once unchanged hand-ins outnumber the others by this many, it is the same download and the rest need not be read. */
const SURE_LEAD = 10;

/**
 * The assignments that the folder has work for, when the download is plainly another one's. Some students hand in last
 * week's file again, and most may hand in their whole project, which must not cost the others last week's grade.
 */
export async function ofOtherWeeks(folder: ClassFolder, download: Download, scorers: Scorer[]): Promise<string[]> {
  const { dir, graded } = folder;
  const hasWork = (id: string): boolean =>
    [...graded.values()].some(({ score }) => score.assignments.some((each) => each.id === id && each.file));
  const counts = scorers.map((scorer) => ({ scorer, isEarlier: hasWork(scorer.id), have: 0, lost: 0, lead: 0 }));
  for (const student of download.students) {
    if (counts.every(({ isEarlier, lead }) => !isEarlier || lead >= SURE_LEAD)) return [];
    const [submission, stored] = [await student.read(), graded.get(student.id)];
    const fingerprint = fingerprintOf(submission);
    for (const count of counts) {
      const { id, filesIn } = count.scorer;
      const entry = stored?.record.assignments.find(({ assignment }) => assignment === id);
      if (entry) count.lead += entry.fingerprint === fingerprint ? 1 : -1;
      const holdsWork = (held?: Submission): boolean => held !== undefined && filesIn(held).length > 0;
      const isChanged = stored && receivedFingerprint(entry) !== fingerprint;
      if (holdsWork(submission)) count.have++;
      else if (isChanged && holdsWork(readReceived(dir, stored, id)?.submission)) count.lost++;
    }
  }
  const isStranger = download.students.every(({ id }) => !graded.has(id));
  const bestFit = Math.max(...counts.map(({ have, lost }) => have - lost));
  const others = counts.filter(
    ({ isEarlier, have, lost, lead }) =>
      lost > have || (lost > 0 && lead < 0 && have - lost < bestFit) || (isEarlier && isStranger && have === 0),
  );
  const isAnothers = counts.some((count) => count.have > 0 && !others.includes(count));
  return isAnothers ? others.map(({ scorer }) => scorer.id) : [];
}
