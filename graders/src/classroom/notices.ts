import { join } from "node:path";
import { labelOf } from "../people/names";
import { counted } from "../report/wording";
import type { CheckScore } from "../score/score";
import { checksIn, shows } from "../score/signs";
import type { Standing } from "../score/standing";
import { decisionText } from "./decisions/decision-text";
import { LAYOUT } from "./folder/layout";
import { type ClassReview, isDropped, unfinishedText } from "./review-class";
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
  const isChosen = (id: string): boolean =>
    folder.graded.get(id)?.record.assignments.every(({ chosen }) => chosen) ?? false;
  return [
    ...[unfinishedText(folder) ?? []].flat(),
    ...about(
      review.waiting.filter(({ id }) => isInShard(id, shard) && !isDropped(review.decided, id)),
      "In the download but not graded, because a shard is missing or a run stopped early",
    ),
    ...about(
      students.filter(({ id }) => regradeFailed(id)),
      "The last regrade failed, so earlier scores stand",
    ),
    ...about(
      students.filter(({ id }) => folder.graded.has(id) && folder.download && !inDownload.has(id) && !isChosen(id)),
      "Not in the latest download, so earlier scores stand",
    ),
    ...assignments
      .filter(({ handedIn }) => !handedIn)
      .map(({ id }) => `${nobody} handed in ${id}. If it was not set, name the others with --assignment.`),
    ...about(
      students.filter(({ standings }) => standings.some((each) => isUntimed(each, review))),
      `No time of hand-in is known, so nothing is deducted until ${LAYOUT.times} gives one`,
    ),
    ...about(
      students.filter(({ standings }) => standings.some((each) => isUntried(each, review))),
      `No repair has been looked for, so slips does not apply until you run "rollcall class" again`,
    ),
    ...about(
      students.filter(
        ({ id, known }) =>
          inDownload.has(id) && known.platform !== "plain" && folder.download?.students[0].platform === "plain",
      ),
      'The next run on the platform\'s download replaces this work; "rollcall decide --use" keeps it',
    ),
    ...lapsedNotices(review),
    ...rosterNotices(review),
    ...(folder.download?.unused ?? [])
      .filter(({ expected }) => !expected)
      .map(({ entry, reason }) => `${entry} was not graded: ${reason}.`),
  ];
}

/** All that the class's own reports say. */
export const reportNotices = (review: ClassReview, shard?: Shard): string[] => [
  ...faultNotices(review),
  ...noticesOf(review, shard),
  ...chargedTwiceNotices(review),
];

/** An upload says this in the platform's advice instead. */
function chargedTwiceNotices({ students, assignments, rules }: ClassReview): string[] {
  const deducts = assignments.some(({ id }) => rules.policyOf(id).late);
  const onCanvas = students.some(
    ({ known, standings }) => known.platform === "canvas" && standings.some(({ late }) => late),
  );
  if (!deducts || !onCanvas) return [];
  return [
    `${LAYOUT.policy} deducts for lateness, and Canvas can too. Turn off its late policy, so that nobody is charged twice.`,
  ];
}

/** A score that names no version of its checks comes from a release that repairs nothing. */
function isUntried({ assignment, automatic, override }: Standing, { rules }: ClassReview): boolean {
  const isOld = automatic?.status === "compile-error" && !automatic.checksVersion;
  return isOld && !override && rules.policyOf(assignment).slips !== undefined;
}

/** A platform that flags late work has said that the rest is on time, and those whom it flags need a look instead. */
function isUntimed({ assignment, automatic, override, late, submittedAt }: Standing, { rules }: ClassReview): boolean {
  const { due, late: rule } = rules.policyOf(assignment);
  return Boolean(
    due && rule && automatic && automatic.status !== "missing" && !override && !submittedAt && late === undefined,
  );
}

/** Decisions that have lost what they were about, as when a check is renamed or an id changes. */
function lapsedNotices({ decided, students, members, waiting }: ClassReview): string[] {
  const checksOf = (assignment: string): CheckScore[] =>
    students
      .flatMap(({ standings }) => standings.filter((each) => each.assignment === assignment))
      .flatMap(({ automatic }) => checksIn((automatic?.repair ?? automatic)?.criteria ?? []).map(({ check }) => check));
  const lapsed = decided.forClass.filter((each) =>
    each.kind === "waiver"
      ? !checksOf(each.assignment).some(({ id }) => id === each.check)
      : each.kind === "mistake" && !checksOf(each.assignment).some((check) => shows(check, each.signs)),
  );
  const strangers = [...decided.students].filter(
    ([id, { decisions }]) =>
      decisions.length > 0 && !isDropped(decided, id) && !members.has(id) && !waiting.some((each) => each.id === id),
  );
  return [
    ...lapsed.map((each) => `This applies to nobody any more: ${decisionText(each)}.`),
    ...strangers.map(([id]) => `There are decisions about ${id}, who is not in the class.`),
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
    [LAYOUT.overrides, LAYOUT.roster, LAYOUT.times, LAYOUT.extensions].reduce(
      (text, name) => text.replace(join(folder.dir, name), name),
      fault,
    );
  return faults.map((fault) => `Not applied: ${withoutFolder(fault)}`);
}
