import { groupBy } from "../../base/group-by";
import type { StudentIdentity } from "../../people/join";
import type { DownloadStudent } from "../../platforms/download";
import { choicesIn, type Decision, ofKind } from "../../score/decisions";
import type { StoredStudent } from "../folder/class-folder";
import { fingerprintOf, type Received, readReceived, receivedFingerprint } from "../folder/received";
import { entryIn, type GradedFrom } from "../folder/records";
import type { Part, Results } from "../folder/save-student";
import { gradePart } from "./grade-part";
import type { Scorer } from "./scorer";

export interface Job {
  known: StudentIdentity;
  stem: string;
  /** Without it, the work is what the folder kept from earlier downloads. */
  download?: DownloadStudent;
  decisions: Decision[];
  earlier?: StoredStudent;
  scorers: Scorer[];
  /** Assignments to take out of the student's score. */
  unset?: string[];
  /** When the work came in, by `times.csv` and by the roster. */
  givenTimes?(assignment: string): { typed?: string; listed?: string };
}

export async function gradeStudent(dir: string, job: Job, regradeAll = false): Promise<Results & { kept: number }> {
  const { known, stem, download, decisions, earlier, scorers, unset = [] } = job;
  const fresh = download && (await receive(download));
  // A plain folder named by a platform's id is that platform's student, and says nothing of when they handed in.
  const isAside = earlier && (!download || (known.platform === "plain" && earlier.record.student.platform !== "plain"));
  const parts: (Part & { kept: boolean })[] = [];
  const withdrawn = [...unset];
  for (const scorer of scorers) {
    const stored = (): Received | undefined => earlier && readReceived(dir, earlier, scorer.id);
    const isAttemptChosen = ofKind(choicesIn(decisions, scorer.id), "attempt").length > 0;
    const received =
      fresh && isAttemptChosen ? withAttemptsOf(stored(), fresh, download.submittedAt) : (fresh ?? stored());
    const handIn = isAside
      ? handInOf(earlier, scorer.id)
      : fresh && { ...handInFrom(download), ...timesGiven(job, scorer.id, fresh) };
    const part = await gradePart(dir, { id: known.id, received, handIn, decisions, earlier }, scorer, regradeAll);
    if (part) parts.push(part);
    else withdrawn.push(scorer.id);
  }
  const { name, submittedAt, late } = download ?? { name: known.name };
  const stated = [name, submittedAt, late].some((detail) => detail !== undefined);
  return {
    stem,
    student: isAside ? earlier.record.student : known,
    details: isAside ? earlier.score.student : stated ? { name, submittedAt, late } : undefined,
    seed: scorers[0].seed,
    parts,
    withdrawn,
    kept: parts.filter(({ kept }) => kept).length,
  };
}

async function receive({ read, submittedAt, earlier = [] }: DownloadStudent): Promise<Received> {
  const submission = await read();
  const attempts = await Promise.all(
    earlier.toReversed().map(async (each) => ({ submittedAt: each.submittedAt, submission: await each.read() })),
  );
  return {
    fingerprint: fingerprintOf(submission),
    submission,
    attempts: attempts.length > 0 ? [...attempts, { submittedAt, submission }] : undefined,
  };
}

/** A later download may hold fewer attempts, and the one that staff chose must keep its number. */
function withAttemptsOf(stored: Received | undefined, fresh: Received, submittedAt: string | undefined): Received {
  if (!stored?.attempts) return fresh;
  const latest = fresh.attempts ?? [{ submittedAt, submission: fresh.submission }];
  const [before, now] = [stored.attempts, latest].map((list) =>
    groupBy(list, (each) => each.submittedAt ?? fingerprintOf(each.submission)),
  );
  // Attempts may share a time, and then only a download with all of them shows which is which.
  for (const [time, same] of now) if (same.length >= (before.get(time)?.length ?? 0)) before.set(time, same);
  return { ...fresh, attempts: [...before.values()].flat() };
}

/** A time from staff's files is remembered, so that it is doubted if it stays the same when the work changes. */
function timesGiven({ download, earlier, givenTimes }: Job, assignment: string, fresh: Received): GradedFrom["handIn"] {
  const { typed, listed } = givenTimes?.(assignment) ?? {};
  const entry = entryIn(earlier?.record, assignment);
  const isNew = ![undefined, fresh.fingerprint].includes(receivedFingerprint(entry));
  return {
    givenTime: typed ?? (download?.submittedAt ? undefined : listed),
    // A row of times.csv that no run has met may be of either hand-in.
    formerTime: isNew ? (entry?.handIn?.givenTime ?? typed) : entry?.handIn?.formerTime,
  };
}

const handInFrom = ({ submittedAt, late, group, returnTo }: DownloadStudent): GradedFrom["handIn"] => ({
  group,
  submittedAt,
  late,
  returnTo,
});

function handInOf({ record, score }: StoredStudent, assignment: string): GradedFrom["handIn"] {
  const entry = entryIn(record, assignment);
  return entry?.handIn ?? (entry ? { submittedAt: score.student?.submittedAt, late: score.student?.late } : {});
}
