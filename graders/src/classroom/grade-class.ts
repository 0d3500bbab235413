import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { causeOf, InputError } from "../base/input-error";
import type { SourceFile } from "../base/source-file";
import type { Download, DownloadStudent } from "../intake/platforms/download";
import type { Submission } from "../intake/submission";
import type { Known } from "../people/join";
import { labelOf, platformName } from "../people/names";
import type { Score } from "../score/score";
import { type ClassFolder, openForGrading } from "./folder/class-folder";
import { LAYOUT } from "./folder/layout";
import { DOWNLOAD_RECORD, type DownloadRecord, STUDENT_RECORDS } from "./folder/records";
import { removePartialFiles, replaceFiles } from "./folder/replace-files";
import { fileStems } from "./folder/safe-name";
import { type Fresh, saveStudent } from "./folder/save-student";
import { storedJson } from "./folder/stored-json";
import { rememberOverrides } from "./overrides/track-overrides";
import { reviewClass } from "./review-class";

export interface ClassRun {
  dir: string;
  download: Download;
  /** Those of the download's students that this run grades. */
  students: DownloadStudent[];
  /** A file to keep in the folder. */
  roster?: Buffer;
  jobs: number;
  grade(submission: Submission): Promise<{ score: Score; sources: SourceFile[] }>;
  onGraded(): void;
}

/** Grades students into a class folder, saving each as it finishes. Returns a sentence for each grader error. */
export async function gradeClass(run: ClassRun): Promise<string[]> {
  const { dir, download, students } = run;
  const folder = openForGrading(dir);
  refuseOtherPlatform(folder, download);
  removePartialFiles(dir, ["", LAYOUT.scores, LAYOUT.feedback, LAYOUT.records, STUDENT_RECORDS]);
  // Overrides that were added since the last report were made for the submissions that are about to be replaced.
  rememberOverrides(reviewClass(folder));

  const known = ({ id, name, email, anonymous }: DownloadStudent): Known => ({
    id,
    platform: download.platform,
    name,
    email,
    anonymous,
  });
  const record: DownloadRecord = { students: download.students.map(known), unused: download.unused };
  replaceFiles(dir, [[DOWNLOAD_RECORD, storedJson(record)]]);
  // Even an empty shard has the folder, so that scripts can list it.
  mkdirSync(join(dir, LAYOUT.scores), { recursive: true });
  if (run.roster !== undefined) replaceFiles(dir, [[LAYOUT.roster, run.roster]]);

  const stems = fileStems(
    download.students.map(({ id }) => id),
    new Map([...folder.graded].map(([id, { stem }]) => [id, stem])),
  );
  const errors = new Map<DownloadStudent, string[]>();
  // Twice the workers, so that each has its next submission read and waiting.
  await inParallel(students, 2 * run.jobs, async (student) => {
    const result = await gradeStudent(student, run).catch((error: unknown) => causeOf(error));
    if (typeof result === "string") errors.set(student, [result]);
    else {
      const fresh = { ...result, student: known(student) };
      saveStudent(dir, stems.get(student.id) as string, fresh, folder.graded.get(student.id));
      errors.set(student, graderErrorsIn(result.score));
    }
    folder.graded.delete(student.id);
    run.onGraded();
  });
  return students.flatMap((student) => (errors.get(student) ?? []).map((error) => `${labelOf(student)}: ${error}`));
}

/** Two platforms' ids mean different people, so their scores must not be merged. */
function refuseOtherPlatform({ dir, graded }: ClassFolder, { platform }: Download): void {
  const earlier = [...graded.values()].map(({ record }) => record.student.platform).find((each) => each !== "plain");
  if (!earlier || platform === "plain" || platform === earlier) return;
  throw new InputError(
    `${dir} holds a class from ${platformName(earlier)}, and this download is from ${platformName(platform)}. Choose another --out.`,
  );
}

async function gradeStudent(student: DownloadStudent, { grade }: ClassRun): Promise<Omit<Fresh, "student">> {
  const submission = await student.read();
  // Only what the student handed in counts, so that a reworded note in a later release flags no override.
  const handedIn = [
    submission.files.map(({ path, text }) => [path, text]),
    submission.others,
    submission.unread.map(({ path }) => path),
  ];
  const fingerprint = createHash("sha256").update(JSON.stringify(handedIn)).digest("hex");
  const { score, sources } = await grade(submission);
  const { id, name, submittedAt, late } = student;
  const { schemaVersion, submission: _, ...rest } = score;
  const details = [name, submittedAt, late].some((detail) => detail !== undefined)
    ? { name, submittedAt, late }
    : undefined;
  return { score: { schemaVersion, submission: id, student: details, ...rest }, sources, fingerprint };
}

function graderErrorsIn({ assignments }: Score): string[] {
  return assignments
    .filter(({ status }) => status === "grader-error")
    .map(({ id, notes }) => `${id}: ${notes.at(-1)?.message ?? "grader error"}`);
}

/** Runs `work` on `width` items at a time. After a failure it starts no more, and rejects once the rest have ended. */
async function inParallel<Item>(items: Item[], width: number, work: (item: Item) => Promise<void>): Promise<void> {
  const failures: unknown[] = [];
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < items.length && failures.length === 0)
      await work(items[next++]).catch((error) => failures.push(error));
  };
  await Promise.all(Array.from({ length: width }, lane));
  if (failures.length > 0) throw failures[0];
}
