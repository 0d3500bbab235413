import { createHash } from "node:crypto";
import { withItsText } from "../../intake/documents";
import { type Submission, submissionOf } from "../../intake/submission";
import { review } from "../../intake/wording";
import { choicesIn, choicesKey, type Decision, ofKind } from "../../score/decisions";
import type { AssignmentScore } from "../../score/score";
import type { StoredStudent } from "../folder/class-folder";
import { documentsHashOf, fingerprintOf, type Received } from "../folder/received";
import { entryIn, type GradedFrom } from "../folder/records";
import type { Part } from "../folder/save-student";
import type { Scorer } from "./scorer";
import { withSentFiles } from "./sent-files";

/** One student's work in one assignment. */
export interface Work {
  id: string;
  /** Absent when no download had the student. */
  received?: Received;
  handIn?: GradedFrom["handIn"];
  /** All of the student's. */
  decisions: Decision[];
  earlier?: StoredStudent;
}

/** The score is hashed with its key, so that one which a kill or an edit has parted from its record is never kept. */
const sealed = (key: string, score: AssignmentScore): string =>
  createHash("sha256").update(key).update(JSON.stringify(score)).digest("hex").slice(0, 32);

/** Grades what counts of the work, unless nothing that decides its score has changed. With no work, there is no part. */
export async function gradePart(
  dir: string,
  work: Work,
  scorer: Scorer,
  regradeAll = false,
): Promise<(Part & { kept: boolean }) | undefined> {
  const { received, handIn, earlier } = work;
  const choices = choicesIn(work.decisions, scorer.id);
  if (!received && ofKind(choices, "use").length === 0) return undefined;
  const { submission, submittedAt } = await chosenFrom(dir, work, choices, scorer);
  const key = scorer.keyOf(submission);
  const entry = entryIn(earlier?.record, scorer.id);
  const before = earlier?.score.assignments.find(({ id }) => id === scorer.id);
  const kept = !regradeAll && before !== undefined && entry?.key === sealed(key, before);
  const { score, unsettled, ...graded } = kept
    ? {
        score: before,
        sources: [...submission.documents, ...submission.files].filter(({ path }) => entry.sources.includes(path)),
        unsettled: false,
      }
    : await scorer.grade(submission);
  const sources = graded.sources.flatMap(withItsText);
  return {
    score,
    sources,
    received,
    kept,
    entry: {
      assignment: scorer.id,
      fingerprint: choices.length === 0 && received ? received.fingerprint : fingerprintOf(submission),
      documents: documentsHashOf(submission),
      sources: [...new Set(sources.map(({ path }) => path))].sort(),
      key: unsettled ? undefined : sealed(key, score),
      handIn,
      chosen:
        choices.length > 0 ? { by: choicesKey(choices), received: received?.fingerprint, submittedAt } : undefined,
    },
  };
}

async function chosenFrom(
  dir: string,
  { id, received }: Work,
  choices: Decision[],
  scorer: Scorer,
): Promise<{ submission: Submission; submittedAt?: string }> {
  const [[attempt], [use], [file]] = [ofKind(choices, "attempt"), ofKind(choices, "use"), ofKind(choices, "file")];
  const picked = attempt && received?.attempts?.[attempt.number - 1];
  let submission = (picked ?? received)?.submission ?? submissionOf(id, []);
  const lapsed = (what: string): Submission => ({
    ...submission,
    notes: [...submission.notes, review(`Staff chose ${what}, which the latest download does not have.`)],
  });
  if (attempt && !picked) submission = lapsed(`attempt ${attempt.number}`);
  if (use) submission = await withSentFiles(dir, use.copy, submission, scorer);
  if (file) submission = scorer.choose(submission, file.path) ?? lapsed(file.path);
  return { submission, submittedAt: picked?.submittedAt };
}
