import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/input-error";
import type { ClassList } from "../people/class-list";
import { compareText } from "../people/ids";
import type { StudentIdentity } from "../people/join";
import { ofKind } from "../score/decisions";
import type { Decided } from "./decisions/decision-files";
import type { ClassFolder, StoredStudent } from "./folder/class-folder";
import { LAYOUT } from "./folder/layout";
import { receivedFingerprint } from "./folder/received";
import { fileStems } from "./folder/safe-name";
import { type Attendance, type RosterRow, readRoster, takeAttendance } from "./roster";
import type { Member } from "./students";

/** Who is in a class. */
export interface Members extends Pick<Attendance, "formerIds"> {
  /** Everyone with a score, on the roster, or added by staff, in the order of their ids. */
  members: Map<string, Member>;
  /** In the download but with no score: in another shard, or not reached before a run stopped. */
  waiting: StudentIdentity[];
  /** Why a student is not certainly on the roster, by id. */
  rosterDoubts: Map<string, string>;
  /** What the roster says of each student's hand-in, by id. */
  rosterTimes: Map<string, Pick<RosterRow, "submittedAt" | "extendedTo" | "unevenlyExtended">>;
  rosterFault?: string;
}

/** `roster` takes the place of the folder's own. */
export function membersOf({ dir, graded, download }: ClassFolder, decided: Decided, roster?: ClassList): Members {
  const waiting = (download?.students ?? []).filter(({ id }) => !graded.has(id));
  const scored = withoutFormerSelves(dir, [...graded.values()], waiting, roster);
  const { rows, absent, doubts, formerIds, fault } = attendanceOf(dir, [...scored, ...waiting], roster);
  const listed = new Set([...scored, ...waiting, ...absent].map(({ id }) => id));
  const added = [...decided.students].flatMap(([id, { decisions }]) =>
    listed.has(id) || formerIds.has(id)
      ? []
      : ofKind(decisions, "add").map(({ name }): StudentIdentity => ({ id, platform: "plain", name })),
  );
  const everyone = [...scored, ...absent, ...added].sort((a, b) => compareText(a.id, b.id));
  const stems = fileStems(
    everyone.map(({ id }) => id),
    new Map([...graded].map(([id, { stem }]) => [id, stem])),
  );
  const members = everyone.map((known): [string, Member] => {
    const row = rows.get(known.id);
    const rosterKeys = row?.keys.filter(({ kind }) => kind !== "any");
    const stem = stems.get(known.id) as string;
    return [known.id, { known: { ...known, rosterKeys }, name: row?.name || known.name, stem }];
  });
  return { members: new Map(members), waiting, rosterDoubts: doubts, rosterTimes: rows, rosterFault: fault, formerIds };
}

/** Someone who had only sent work to staff is the same student when a download has them under another id. */
function withoutFormerSelves(
  dir: string,
  stored: StoredStudent[],
  waiting: StudentIdentity[],
  roster?: ClassList,
): StudentIdentity[] {
  const all = stored.map(({ record }) => record.student);
  const downloaded = stored
    .filter(({ record }) => record.assignments.some((entry) => receivedFingerprint(entry) !== undefined))
    .map(({ record }) => record.student);
  if (downloaded.length === all.length) return all;
  const { formerIds } = attendanceOf(dir, [...downloaded, ...waiting], roster);
  return all.filter(({ id }) => !formerIds.has(id));
}

function attendanceOf(dir: string, students: StudentIdentity[], roster?: ClassList): Attendance & { fault?: string } {
  const path = join(dir, LAYOUT.roster);
  const none: Attendance = { rows: new Map(), absent: [], doubts: new Map(), formerIds: new Map() };
  if (!roster && !existsSync(path)) return none;
  try {
    return takeAttendance(
      students.toSorted((a, b) => compareText(a.id, b.id)),
      roster ?? readRoster(path),
    );
  } catch (error) {
    if (error instanceof InputError) return { ...none, fault: error.message };
    throw error;
  }
}
