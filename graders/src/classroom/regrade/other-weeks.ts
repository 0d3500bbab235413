import type { Submission } from "../../intake/submission";
import type { Download } from "../../platforms/download";
import type { ClassFolder } from "../folder/class-folder";
import { fingerprintOf, readReceived, receivedFingerprint } from "../folder/received";
import { entryIn } from "../folder/records";
import type { Scorer } from "./scorer";

/** Once unchanged hand-ins outnumber the others by this many, it is the same download and the rest need not be read. */
const SURE_LEAD = 10;
/** When more than this share of hand-ins have moved on to another assignment, the download is that assignment's. */
const MOST = 2 / 3;

/** How the download compares with the hand-ins that one assignment was graded from. Each number counts students. */
interface Count {
  id: string;
  isEarlier: boolean;
  have: number;
  lost: number;
  /** The unchanged hand-ins, less the changed ones. */
  lead: number;
  /** They had work in it, whether or not they have now. */
  had: number;
  /** They had work in it, and their new hand-in is of another assignment. */
  grown: number;
  /** They had work in it, and now have other code for it. */
  changed: number;
}

export type OtherWeek = Pick<Count, "id" | "changed">;

/**
 * The assignments that the folder has work for, when the download is plainly another one's. Some students hand in last
 * week's file again, and most may hand in their whole project, which must not cost anyone last week's grade or time.
 */
export async function ofOtherWeeks(folder: ClassFolder, download: Download, scorers: Scorer[]): Promise<OtherWeek[]> {
  const counts = await compare(folder, download, scorers);
  const isStranger = download.students.every(({ id }) => !folder.graded.has(id));
  const bestFit = Math.max(...counts.map(({ have, lost }) => have - lost));
  // A plain folder has no times, flags or addresses for last week's work to take on.
  const isOutgrown = ({ had, grown }: Count): boolean => download.platform !== "plain" && grown > had * MOST;
  const others = counts.filter((count) => {
    const { isEarlier, have, lost, lead } = count;
    const fitsWorse = lost > have || (lost > 0 && lead < 0 && have - lost < bestFit);
    return fitsWorse || isOutgrown(count) || (isEarlier && isStranger && have === 0);
  });
  const isAnothers = counts.some((count) => count.have > 0 && !others.includes(count));
  return isAnothers ? others : [];
}

/** It is empty if the download is the one that every assignment was graded from. */
async function compare({ dir, graded }: ClassFolder, download: Download, scorers: Scorer[]): Promise<Count[]> {
  const counts = scorers.map(({ id }): Count => {
    const isEarlier = [...graded.values()].some(({ score }) => score.assignments.some((it) => it.id === id && it.file));
    return { id, isEarlier, have: 0, lost: 0, lead: 0, had: 0, grown: 0, changed: 0 };
  });
  const workIn = (held?: Submission): string[] =>
    held ? scorers.filter(({ filesIn }) => filesIn(held).length > 0).map(({ id }) => id) : [];
  for (const student of download.students) {
    if (counts.every(({ isEarlier, lead }) => !isEarlier || lead >= SURE_LEAD)) return [];
    const [submission, stored] = [await student.read(), graded.get(student.id)];
    const [fingerprint, now] = [fingerprintOf(submission), workIn(submission)];
    for (const count of counts) {
      const entry = entryIn(stored?.record, count.id);
      if (entry) count.lead += entry.fingerprint === fingerprint ? 1 : -1;
      if (now.includes(count.id)) count.have++;
      const isSame = receivedFingerprint(entry) === fingerprint;
      const held = isSame ? submission : stored && readReceived(dir, stored, count.id)?.submission;
      const before = isSame ? now : workIn(held);
      if (!before.includes(count.id)) continue;
      count.had++;
      if (isSame) continue;
      const sources = held?.files.filter(({ path }) => entry?.sources.includes(path)) ?? [];
      const isKept = sources.every(({ text }) => submission.files.some((file) => file.text === text));
      if (!now.includes(count.id)) count.lost++;
      else if (!isKept) count.changed++;
      if (now.some((id) => !before.includes(id) || (isKept && id !== count.id))) count.grown++;
    }
  }
  return counts;
}
