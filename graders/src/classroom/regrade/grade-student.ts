import type { StudentIdentity } from "../../people/join";
import type { DownloadStudent } from "../../platforms/download";
import type { Decision } from "../../score/decisions";
import type { StoredStudent } from "../folder/class-folder";
import { fingerprintOf, type Received, readReceived } from "../folder/received";
import type { GradedFrom } from "../folder/records";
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
}

export async function gradeStudent(
  dir: string,
  { known, stem, download, decisions, earlier, scorers, unset = [] }: Job,
  regradeAll = false,
): Promise<Results & { kept: number }> {
  const fresh = download && (await receive(download));
  // A plain folder named by a platform's id is that platform's student, and says nothing of when they handed in.
  const isAside = earlier && (!download || (known.platform === "plain" && earlier.record.student.platform !== "plain"));
  const parts: (Part & { kept: boolean })[] = [];
  const withdrawn = [...unset];
  for (const scorer of scorers) {
    const received = fresh ?? (earlier && readReceived(dir, earlier, scorer.id));
    const handIn = isAside ? handInOf(earlier, scorer.id) : download && handInFrom(download);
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

const handInFrom = ({ submittedAt, late, group, returnTo }: DownloadStudent): GradedFrom["handIn"] => ({
  group,
  submittedAt,
  late,
  returnTo,
});

function handInOf({ record, score }: StoredStudent, assignment: string): GradedFrom["handIn"] {
  const entry = record.assignments.find((each) => each.assignment === assignment);
  return entry?.handIn ?? (entry ? { submittedAt: score.student?.submittedAt, late: score.student?.late } : {});
}
