import { existsSync } from "node:fs";
import { join as joinPath } from "node:path";
import { InputError } from "../base/input-error";
import { LAYOUT } from "../classroom/folder/layout";
import { receivedFingerprint } from "../classroom/folder/received";
import type { ClassReview, ClassStudent } from "../classroom/review-class";
import { readRoster } from "../classroom/roster";
import { join, type Match } from "../people/join";
import { platformName } from "../people/names";
import type { ReturnAddress } from "../platforms/handed-in";
import type { FeedbackFormat, Layout } from "../platforms/layout";

/** Where a student's feedback goes or, to follow a colon, why it can go nowhere. */
export type Addressed = ReturnAddress[] | string;

const GROUP_NAME = /\b(?:teams?|group|groupe|gruppe|grupo|gruppo|groep|equipo|equipe)(?:\b|\d)|équipe/i;

/** Finds what the platform needs to give each student a file about these assignments. */
export function addressBook(
  review: ClassReview,
  { platform, feedback }: Layout & { feedback: FeedbackFormat },
  assignments: string[],
): (student: ClassStudent) => Addressed {
  const { dir, graded } = review.folder;
  const entriesOf = (id: string) =>
    graded.get(id)?.record.assignments.filter(({ assignment }) => assignments.includes(assignment)) ?? [];
  const listsOf = (id: string): ReturnAddress[][] =>
    entriesOf(id).flatMap(({ handIn }) => (handIn?.returnTo ? [handIn.returnTo] : []));
  const lists = [...graded.keys()].map(listsOf).filter((own) => own.length > 0);
  const regrade = `run "rollcall class" on the download again, with --out ${dir}`;
  const isOld = (id: string): boolean =>
    entriesOf(id).some((entry) => receivedFingerprint(entry) !== undefined && entry.handIn?.returnTo === undefined);
  if (lists.length === 0 && !feedback.addressOf && [...graded.keys()].some(isOld))
    throw new InputError(
      `${dir} does not hold the ids that ${platformName(platform)} needs on a returned file. To store them, ${regrade}. Overrides and decisions stay.`,
    );
  const several = lists.filter((own) => own.length > 1);
  const mixed = several.filter((own) => new Set(own.map((list) => JSON.stringify(list))).size > 1);
  if (mixed.length * 2 > several.length)
    throw new InputError(
      `${assignments.join(", ")} came from different downloads, and a zip goes back to one. Choose with --assignment.`,
    );
  const matches = feedback.notForGroups ? rosterMatches(review) : undefined;

  return ({ id, name, known }) => {
    if (feedback.notForGroups && isGroup(known.name, matches?.get(id)))
      return `it is a group's work, and ${feedback.notForGroups}`;
    const stored = [
      ...new Map(
        listsOf(id)
          .flat()
          .map((address) => [address.entry, address]),
      ).values(),
    ];
    if (stored.length > 0) return stored;
    if (feedback.addressOf && known.platform === platform && !known.anonymous && /^\d+$/.test(id))
      return feedback.addressOf({ id, name: known.name ?? name });
    if (known.platform === platform && !known.anonymous && isOld(id))
      return `the folder does not hold their ids; ${regrade}`;
    return `they handed in no file on ${platformName(platform)}`;
  };
}

function rosterMatches({ folder, students }: ClassReview): Map<string, Match> | undefined {
  const path = joinPath(folder.dir, LAYOUT.roster);
  const known = students.filter(({ id }) => folder.graded.has(id)).map((student) => student.known);
  return existsSync(path) ? join(known, readRoster(path)) : undefined;
}

/** The roster knows, if it has the student. Otherwise only the name can tell. */
function isGroup(name: string | undefined, match: Match | undefined): boolean {
  if (match && "people" in match && (match.group || match.people[0].name || match.people[0].alias))
    return match.group !== undefined;
  return GROUP_NAME.test(name ?? "") || (match !== undefined && "doubt" in match && match.candidates.length > 0);
}
