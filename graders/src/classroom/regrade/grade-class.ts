import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { causeOf } from "../../base/input-error";
import type { Limits } from "../../kit/rubric";
import type { ClassList } from "../../people/class-list";
import type { StudentIdentity } from "../../people/join";
import { labelOf } from "../../people/names";
import type { Download, DownloadStudent } from "../../platforms/download";
import { choicesIn, ofKind } from "../../score/decisions";
import { readDecided } from "../decisions/decision-files";
import { type ClassFolder, openForGrading } from "../folder/class-folder";
import { LAYOUT } from "../folder/layout";
import { CACHE } from "../folder/print-cache";
import { COURSE_RECORD, DOWNLOAD_RECORD, type DownloadRecord, STUDENT_RECORDS } from "../folder/records";
import { removePartialFiles, replaceFiles } from "../folder/replace-files";
import { fileStems } from "../folder/safe-name";
import { type Results, removeStudent, saveStudent } from "../folder/save-student";
import { storedJson } from "../folder/stored-json";
import { saveUnfinished, stillOwed } from "../folder/unfinished";
import { membersOf } from "../members";
import { rememberOverrides } from "../overrides/track-overrides";
import { type ClassFacts, factsOf } from "../review-class";
import { isInShard, type Shard } from "../shard";
import { prepareToCompare } from "../similar-work";
import { type Course, courseRecord, refuseOtherCourse } from "./course";
import { gradeStudent, type Job } from "./grade-student";
import { refuseOtherPeople } from "./other-people";
import { type OtherWeek, ofOtherWeeks } from "./other-weeks";
import type { Scorer } from "./scorer";

export interface ClassRun {
  dir: string;
  download: Download;
  shard?: Shard;
  /** A file to keep in the folder. */
  roster?: ClassList;
  course: Course;
  settings: { seed: number; limits: Partial<Limits> };
  scorers: Scorer[];
  /** No assignment was named. */
  byDefault?: boolean;
  regradeAll?: boolean;
  /** How many students are in hand at once. */
  width: number;
  /** Called once nothing can refuse the run, with how many students it has. Returns what to call as each is done. */
  onStart(count: number): () => void;
}

export interface RunOutcome {
  folder: ClassFolder;
  /** A sentence for each grader error. */
  errors: string[];
  /** How many scores, one for each student and assignment, were made anew and how many were kept. */
  graded: number;
  kept: number;
  /** The assignments that were left as they were, because the download is another one's. */
  untouched: OtherWeek[];
}

/** Grades students into a class folder, saving each as it finishes. The caller holds the folder's lock. */
export async function gradeClass(asked: ClassRun): Promise<RunOutcome> {
  const { dir, download, roster } = asked;
  const before = openForGrading(dir);
  refuseOtherPeople(before, download);
  refuseOtherCourse(before, asked.course);
  const untouched = asked.byDefault ? await ofOtherWeeks(before, download, asked.scorers) : [];
  const isGraded = (id: string): boolean => !untouched.some((each) => each.id === id);
  const scorers = asked.scorers.filter(({ id }) => isGraded(id));
  const assignments = asked.course.assignments.filter(({ rubric }) => isGraded(rubric.id));
  const run = { ...asked, scorers, course: { ...asked.course, assignments } };
  const record: DownloadRecord = {
    students: download.students.map((each) => knownOf(each, download)),
    unused: download.unused,
  };
  const course = courseRecord(before.course, run.course, run.settings);
  const folder = { ...before, download: record, course };
  // A fault in the rules or the decisions stops the run here, before anything is written.
  const facts = factsOf(folder, readDecided(dir), roster);
  const jobs = jobsOf(run, facts);

  const onGraded = run.onStart(jobs.length);
  const ids = [...new Set([...record.students, ...jobs.map(({ known }) => known)].map(({ id }) => id))];
  const undertaken = scorers.map(({ id }) => ({
    assignment: id,
    platform: download.platform,
    ids: ids.filter((each) => isInShard(each, run.shard)),
  }));
  const owed = stillOwed(before.unfinished, undertaken, new Set(ids));
  saveUnfinished(dir, [...owed, ...undertaken]);
  removePartialFiles(dir, ["", LAYOUT.scores, LAYOUT.feedback, LAYOUT.records, STUDENT_RECORDS, CACHE]);
  // Overrides that were added since the last report were made for the submissions that are about to be replaced.
  rememberOverrides({ ...facts, members: membersOf(before, facts.decided).members });
  replaceFiles(dir, [
    [DOWNLOAD_RECORD, storedJson(record)],
    [COURSE_RECORD, storedJson(course)],
  ]);
  // Even an empty shard has the folder, so that scripts can list it.
  mkdirSync(join(dir, LAYOUT.scores), { recursive: true });
  if (roster) replaceFiles(dir, [[LAYOUT.roster, roster.sheet.bytes]], { flush: true });

  const counts = { graded: 0, kept: 0 };
  const errors = new Map<Job, string[]>();
  await inParallel(jobs, run.width, async (job) => {
    const results = await gradeStudent(dir, job, run.regradeAll).catch((error: unknown) => causeOf(error));
    if (typeof results === "string") errors.set(job, [results]);
    else {
      const saved = saveStudent(dir, results, job.earlier);
      if (saved) folder.graded.set(job.known.id, saved);
      else folder.graded.delete(job.known.id);
      errors.set(job, graderErrorsIn(results));
      if (jobs.length > 1 && results.kept < results.parts.length)
        prepareToCompare(results.parts.flatMap(({ sources }) => sources));
      counts.kept += results.kept;
      counts.graded += results.parts.length - results.kept;
    }
    onGraded();
    // Keeping a score waits for nothing, so a stretch of them would leave the threads unanswered.
    await setImmediate();
  });
  // Work that was sent to staff under a roster's id has followed the student to the download's.
  for (const [id, { stem }] of folder.graded) {
    if (!facts.formerIds.has(id)) continue;
    removeStudent(dir, stem);
    folder.graded.delete(id);
  }
  saveUnfinished(dir, owed);
  return {
    folder: { ...folder, unfinished: owed },
    errors: jobs.flatMap((job) => (errors.get(job) ?? []).map((error) => `${labelOf(job.known)}: ${error}`)),
    ...counts,
    untouched,
  };
}

function knownOf({ id, name, email, anonymous }: DownloadStudent, { platform }: Download): StudentIdentity {
  return { id, platform, name, email, anonymous };
}

/**
 * Everyone in the download, and anyone else for whom staff chose the work that counts.
 * A dropped student is graded too, so that undoing the drop brings back no old score.
 */
function jobsOf(run: ClassRun, facts: ClassFacts): Job[] {
  const { download, shard, scorers } = run;
  const { folder, decided, members } = facts;
  const unset = unsetIn(run, facts);
  const stems = fileStems(
    [...new Set([...download.students.map(({ id }) => id), ...members.keys()])],
    new Map([...folder.graded].map(([id, { stem }]) => [id, stem])),
  );
  const jobFor = (known: StudentIdentity): Job => ({
    known,
    stem: stems.get(known.id) as string,
    decisions: decided.students.get(known.id)?.decisions ?? [],
    earlier: folder.graded.get(known.id),
    scorers,
    unset,
    givenTimes: (assignment) => ({
      typed: facts.rules.timeOf(known.id, assignment),
      listed: facts.rosterTimes.get(known.id)?.submittedAt,
    }),
  });
  const listed = new Set(download.students.map(({ id }) => id));
  const others = [...members.values()].flatMap(({ known: { rosterKeys, ...known } }) => {
    const job = jobFor(known);
    const wasChosen = (id: string): boolean =>
      job.earlier?.record.assignments.some(({ assignment, chosen }) => assignment === id && chosen) ?? false;
    const own = scorers.filter(({ id }) => choicesIn(job.decisions, id).length > 0 || wasChosen(id));
    return listed.has(known.id) || own.length === 0 ? [] : { ...job, scorers: own };
  });
  return [
    ...download.students.map((each) => ({ ...jobFor(knownOf(each, download)), download: each })),
    ...others,
  ].filter(({ known: { id } }) => isInShard(id, shard));
}

/** The assignments that this run leaves out, that nobody handed in and in which staff gave no grade. They were never set. */
function unsetIn(
  { download, shard, scorers }: ClassRun,
  { folder, assignments, overrides, decided, faults }: ClassFacts,
): string[] {
  const listed = new Set(download.students.map(({ id }) => id));
  if (shard || faults.length > 0 || [...folder.graded.keys()].some((id) => !listed.has(id))) return [];
  const grades = [...decided.students.values()].flatMap(({ decisions }) => [
    ...ofKind(decisions, "grade"),
    ...ofKind(decisions, "mark"),
  ]);
  const wanted = [
    ...scorers.map(({ id }) => id),
    ...[...[...overrides.values()].flat(), ...grades].map((each) => each.assignment),
  ];
  return assignments.filter(({ id, handedIn }) => !handedIn && !wanted.includes(id)).map(({ id }) => id);
}

export function graderErrorsIn({ parts }: Results): string[] {
  return parts
    .filter(({ score }) => score.status === "grader-error")
    .map(({ score: { id, notes } }) => `${id}: ${notes.at(-1)?.message ?? "grader error"}`);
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
