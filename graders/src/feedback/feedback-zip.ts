import { InputError } from "../base/input-error";
import { zipOf } from "../base/zip";
import type { ClassReview, ClassStudent } from "../classroom/review-class";
import { resultOf } from "../classroom/write-reports";
import { namedAssignments } from "../gradebook/named-assignments";
import { baseName } from "../intake/file-names";
import type { Layout } from "../platforms/layout";
import { PLATFORMS } from "../platforms/platforms";
import { feedbackPage } from "../report/html/feedback-page";
import { ownResult } from "../score/audience";
import { type StudentResult, totalsOf } from "../score/class-results";
import { type Addressed, addressBook } from "./addresses";
import { PAGE_NAME, type ReturnedFile, returnedFiles } from "./returned-files";

export interface FeedbackOptions {
  assignment?: string[];
  revealHidden?: boolean;
}

export interface FeedbackZip {
  platform: Layout;
  assignments: string[];
  bytes: Buffer;
  /** Each student has only the standings that the zip is about. */
  reached: ClassStudent[];
  unreached: { student: ClassStudent; why: string }[];
}

/** Packs each student's own feedback as the class's platform takes it back, or else as a page each. */
export async function feedbackZip(
  review: ClassReview,
  { assignment, revealHidden = false }: FeedbackOptions,
): Promise<FeedbackZip> {
  const { dir, graded } = review.folder;
  if (review.assignments.length === 0) throw new InputError(`${dir} holds no scores. Run "rollcall class" first.`);
  const assignments = assignment ? namedAssignments(review, assignment).map(({ id }) => id) : setAssignments(review);
  const platforms = [...graded.values()].map(({ record }) => record.student.platform);
  const platform = PLATFORMS[platforms.find((each) => each !== "plain") ?? "plain"];
  const { feedback } = platform;
  const addressesOf = feedback && addressBook(review, { ...platform, feedback }, assignments);

  const filesFor = async (
    result: StudentResult,
    addressed: Addressed | undefined,
  ): Promise<ReturnedFile[] | string> => {
    if (typeof addressed === "string") return addressed;
    if (addressed && feedback?.takes === "file") {
      const files = await returnedFiles(result, addressed);
      return files.length > 0 ? files : `feedback would open as ${addressed[0].path}, which cannot hold it`;
    }
    const entry = addressed ? `${addressed[0].entry}/${PAGE_NAME}` : baseName(result.feedbackPath ?? "");
    return [[entry, Buffer.from(feedbackPage(result))]];
  };
  const files: ReturnedFile[] = [];
  const zip: Omit<FeedbackZip, "bytes"> = { platform, assignments, reached: [], unreached: [] };
  for (const whole of review.students) {
    const standings = whole.standings.filter((standing) => assignments.includes(standing.assignment));
    const student = { ...whole, standings, ...totalsOf(standings) };
    const own = standings.every(({ state }) => state === "absent")
      ? "they handed in nothing"
      : await filesFor(ownResult(resultOf(review, student), revealHidden), addressesOf?.(student));
    if (typeof own === "string") zip.unreached.push({ student, why: own });
    else {
      files.push(...own);
      zip.reached.push(student);
    }
  }
  return { ...zip, bytes: await zipOf(files) };
}

/** An assignment that nobody handed in, and in which staff gave no grade, was not set. */
function setAssignments({ assignments, students }: ClassReview): string[] {
  const ruled = new Set(students.flatMap(({ overrides }) => overrides.map(({ assignment }) => assignment)));
  const set = assignments.filter(({ id, handedIn }) => handedIn || ruled.has(id));
  return (set.length > 0 ? set : assignments).map(({ id }) => id);
}
