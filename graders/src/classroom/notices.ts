import { join } from "node:path";
import { labelOf } from "../people/names";
import { counted } from "../report/wording";
import { LAYOUT } from "./folder/layout";
import type { ClassReview } from "./review-class";
import { isInShard, type Shard } from "./shard";

const NAMES_IN_A_NOTICE = 20;

/** What staff should know about the class as a whole. With `shard`, the other shards' students are not missed. */
export function noticesOf(review: ClassReview, shard?: Shard): string[] {
  const { folder, students, assignments } = review;
  const about = (who: { id: string; name?: string }[], what: string): string[] =>
    who.length === 0 ? [] : [`${what} (${counted(who.length, "student")}): ${namesOf(who)}.`];
  const inDownload = new Set(folder.download?.students.map(({ id }) => id));
  const regradeFailed = (id: string): boolean =>
    folder.graded.get(id)?.record.assignments.some((entry) => entry.regradeFailed) ?? false;
  const nobody = shard ? `Nobody in shard ${shard.index}/${shard.count}` : "Nobody";
  return [
    ...about(
      review.waiting.filter(({ id }) => isInShard(id, shard)),
      "In the download but not graded, because a shard is missing or a run stopped early",
    ),
    ...about(
      students.filter(({ id }) => regradeFailed(id)),
      "The last regrade failed, so earlier scores stand",
    ),
    ...about(
      students.filter(({ id }) => folder.graded.has(id) && folder.download && !inDownload.has(id)),
      "Not in the latest download, so earlier scores stand",
    ),
    ...assignments
      .filter(({ handedIn }) => !handedIn)
      .map(({ id }) => `${nobody} handed in ${id}. If it was not set, name the others with --assignment.`),
    ...rosterNotices(review),
    ...(folder.download?.unused ?? [])
      .filter(({ expected }) => !expected)
      .map(({ entry, reason }) => `${entry} was not graded: ${reason}.`),
  ];
}

function rosterNotices({ students, folder, waiting, rosterDoubts }: ClassReview): string[] {
  if (rosterDoubts.size > NAMES_IN_A_NOTICE && rosterDoubts.size === folder.graded.size + waiting.length)
    return [
      "No submission was found on the roster, so it cannot show who handed in nothing. Give a roster with the download's ids.",
    ];
  return students.flatMap((student) => {
    const doubt = rosterDoubts.get(student.id);
    return doubt ? [`${labelOf(student)} was not found on the roster: ${doubt}.`] : [];
  });
}

function namesOf(students: { id: string; name?: string }[]): string {
  const rest = students.length - NAMES_IN_A_NOTICE;
  return `${students.slice(0, NAMES_IN_A_NOTICE).map(labelOf).join(", ")}${rest > 0 ? ` and ${rest} more` : ""}`;
}

/** The faults in the staff's files, without the folder's own path, which a report must not hold. */
export function faultNotices({ folder, faults }: ClassReview): string[] {
  const withoutFolder = (fault: string): string =>
    [LAYOUT.overrides, LAYOUT.roster].reduce((text, name) => text.replace(join(folder.dir, name), name), fault);
  return faults.map((fault) => `Not applied: ${withoutFolder(fault)}`);
}
