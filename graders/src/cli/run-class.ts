import { availableParallelism } from "node:os";
import { printableLine } from "../base/printable";
import { openClassFolder } from "../classroom/folder/class-folder";
import { checkOutputFolder } from "../classroom/folder/places";
import { gradeClass } from "../classroom/grade-class";
import { forgetMoves, movesIn } from "../classroom/moves";
import { reviewClass } from "../classroom/review-class";
import { readRoster } from "../classroom/roster";
import { isInShard, type Shard } from "../classroom/shard";
import { Grader } from "../grading/grader";
import { type Download, type DownloadStudent, openDownload } from "../intake/platforms/download";
import { type Assignment, loadAssignments, openKit } from "../kit/kit";
import { platformName } from "../people/names";
import { counted } from "../report/wording";
import { EXIT } from "./exit-status";
import { type LimitFlags, limitsFrom } from "./options";
import { startProgress } from "./progress";
import { publish } from "./run-report";

export interface ClassCall extends LimitFlags {
  out: string;
  assignment?: string[];
  roster?: string;
  jobs?: number;
  shard?: Shard;
  seed: number;
  revealHidden?: boolean;
  kit?: string;
}

const MOST_ERRORS_SHOWN = 10;

export async function runClass(path: string, call: ClassCall): Promise<number> {
  const { out, shard, revealHidden = false } = call;
  const assignments = loadAssignments(openKit(call.kit), call.assignment);
  const roster = call.roster === undefined ? undefined : readRoster(call.roster).sheet.bytes;
  const download = await openDownload(path);
  let errors: string[];
  try {
    checkOutputFolder(out, path);
    errors = await gradeDownload(download, assignments, roster, call);
  } finally {
    await download.close();
  }
  const review = reviewClass(openClassFolder(out));
  publish(review, { revealHidden, shard, moves: movesIn(review) });
  forgetMoves(out);
  if (errors.length === 0) return EXIT.ok;
  for (const error of errors.slice(0, MOST_ERRORS_SHOWN)) console.error(`rollcall: ${printableLine(error)}`);
  console.error(
    `rollcall: ${counted(errors.length, "grader error")}. None counts as a zero, and earlier scores were kept.`,
  );
  return EXIT.graderError;
}

async function gradeDownload(
  download: Download,
  assignments: Assignment[],
  roster: Buffer | undefined,
  call: ClassCall,
): Promise<string[]> {
  const { out, shard, seed } = call;
  const students = download.students.filter(({ id }) => isInShard(id, shard));
  console.error(opening(download, students, shard));
  const jobs = Math.max(1, Math.min(call.jobs ?? availableParallelism(), students.length));
  const grader = new Grader({ jobs });
  const request = { assignments, seed, scope: "full", limits: limitsFrom(call) } as const;
  const progress = startProgress(students.length);
  // Files are written without yielding, so a handler runs between them and leaves no temporary file behind.
  const interrupt = (signal: NodeJS.Signals): void => {
    progress.stop();
    console.error("rollcall: stopped. No score is lost; run the same command again to finish.");
    process.kill(process.pid, signal);
  };
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    return await gradeClass({
      dir: out,
      download,
      students,
      roster,
      jobs,
      grade: (submission) => grader.grade(submission, request),
      onGraded: progress.step,
    });
  } finally {
    progress.stop();
    await grader.close();
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}

function opening({ platform, students: all, unused }: Download, students: DownloadStudent[], shard?: Shard): string {
  const source = platform === "plain" ? "" : ` from a ${platformName(platform)} download`;
  const part = shard ? ` (shard ${shard.index}/${shard.count} of ${all.length})` : "";
  const aside =
    unused.length > 0
      ? ` ${counted(unused.length, "entry", "entries")} set aside; records/download.json says why.`
      : "";
  return `Grading ${counted(students.length, "submission")}${source}${part}.${aside}`;
}
