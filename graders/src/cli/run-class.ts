import { availableParallelism } from "node:os";
import { printableLine } from "../base/printable";
import { withLock } from "../classroom/folder/lock";
import { checkOutputFolder } from "../classroom/folder/places";
import { forgetMoves, movesIn } from "../classroom/moves";
import { type CourseFlags, openCourse } from "../classroom/regrade/course";
import { type ClassRun, gradeClass, type RunOutcome } from "../classroom/regrade/grade-class";
import { scorerFor } from "../classroom/regrade/scorer";
import { reviewClass } from "../classroom/review-class";
import { readRoster } from "../classroom/roster";
import type { Shard } from "../classroom/shard";
import { Grader } from "../grading/grader";
import { platformName } from "../people/names";
import { type Download, openDownload } from "../platforms/download";
import { counted } from "../report/wording";
import { EXIT } from "./exit-status";
import { type LimitFlags, limitsFrom } from "./options";
import { startProgress } from "./progress";
import { commandLine, publish } from "./run-report";
import { checkSuite, refuseStrayFlags } from "./suite";

export interface ClassCall extends LimitFlags, CourseFlags {
  out: string;
  assignment?: string[];
  roster?: string;
  jobs?: number;
  shard?: Shard;
  seed: number;
  revealHidden?: boolean;
  regradeAll?: boolean;
}

const MOST_ERRORS_SHOWN = 10;
/** So that the scores to keep are found while a few resubmissions wait for a thread. */
const READ_AHEAD = 8;

const jobCount = ({ jobs }: ClassCall): number => jobs ?? availableParallelism();

export async function runClass(path: string, call: ClassCall): Promise<number> {
  refuseStrayFlags(call);
  const grader = new Grader({ jobs: jobCount(call) });
  try {
    grader.warmUp();
    return await gradeAndPublish(grader, path, call);
  } finally {
    await grader.close();
  }
}

async function gradeAndPublish(grader: Grader, path: string, call: ClassCall): Promise<number> {
  const { out, shard, revealHidden = false } = call;
  const course = openCourse(call, call.assignment);
  const roster = call.roster === undefined ? undefined : readRoster(call.roster);
  const download = await openDownload(path);
  let errors: string[];
  try {
    checkOutputFolder(out, path);
    errors = await withLock(out, commandLine(), async () => {
      const outcome = await gradeDownload(grader, { download, course, roster }, call);
      const { graded, kept, untouched } = outcome;
      for (const { id, changed } of untouched)
        console.log(
          `Left ${id} as it was: this download is another assignment's${changed > 0 ? `, though ${counted(changed, "student")} changed their code for it` : ""}. --assignment ${id} grades it anyway.`,
        );
      if (kept > 0)
        console.log(
          `Kept ${counted(kept, "score")} that nothing has changed, and graded ${graded}. --regrade-all grades everyone.`,
        );
      const review = reviewClass(outcome.folder);
      publish(review, { revealHidden, shard, moves: movesIn(review) });
      forgetMoves(out);
      return outcome.errors;
    });
  } finally {
    await download.close();
  }
  if (errors.length === 0) return EXIT.ok;
  for (const error of errors.slice(0, MOST_ERRORS_SHOWN)) console.error(`rollcall: ${printableLine(error)}`);
  console.error(
    `rollcall: ${counted(errors.length, "grader error")}. None counts as a zero, and earlier scores were kept.`,
  );
  return EXIT.graderError;
}

async function gradeDownload(
  grader: Grader,
  input: Pick<ClassRun, "download" | "course" | "roster">,
  call: ClassCall,
): Promise<RunOutcome> {
  const { download, course } = input;
  const { out, shard, seed, regradeAll } = call;
  const limits = limitsFrom(call);
  let progress: ReturnType<typeof startProgress> | undefined;
  // Files are written without yielding, so a handler runs between them and leaves no partial file behind.
  const interrupt = (signal: NodeJS.Signals): void => {
    progress?.stop();
    console.error("rollcall: stopped. No score is lost; run the same command again to finish.");
    process.kill(process.pid, signal);
  };
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    if (call.suite) await checkSuite(grader, course.assignments[0]);
    return await gradeClass({
      ...input,
      dir: out,
      shard,
      settings: { seed, limits },
      scorers: course.assignments.map((assignment) => scorerFor(grader, assignment, seed, limits)),
      byDefault: call.assignment === undefined,
      regradeAll,
      width: 2 * jobCount(call) + READ_AHEAD,
      onStart(count) {
        console.error(opening(download, count, shard));
        progress = startProgress(count);
        return progress.step;
      },
    });
  } finally {
    progress?.stop();
    // The threads' memory is freed before the reports are written.
    await grader.close();
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}

function opening({ platform, students, unused }: Download, count: number, shard?: Shard): string {
  const source = platform === "plain" ? "" : ` from a ${platformName(platform)} download`;
  const part = shard ? ` (shard ${shard.index}/${shard.count} of ${students.length})` : "";
  const aside =
    unused.length > 0
      ? ` ${counted(unused.length, "entry", "entries")} set aside; records/download.json says why.`
      : "";
  return `Grading ${counted(count, "submission")}${source}${part}.${aside}`;
}
