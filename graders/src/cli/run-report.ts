import { join } from "node:path";
import { printableLine } from "../base/printable";
import { checkClassFolder, openClassFolder } from "../classroom/folder/class-folder";
import { LAYOUT } from "../classroom/folder/layout";
import { withLock } from "../classroom/folder/lock";
import type { Move } from "../classroom/moves";
import { reportNotices } from "../classroom/notices";
import { type ClassReview, reviewClass, withoutFaults } from "../classroom/review-class";
import type { Shard } from "../classroom/shard";
import { classSummary } from "../classroom/summary";
import { writeReports } from "../classroom/write-reports";

const MOST_WARNINGS = 20;

/** This run, as a second one that finds its lock is told. */
export const commandLine = (): string => ["rollcall", ...process.argv.slice(2)].join(" ");

export async function runReport(dir: string, revealHidden: boolean): Promise<void> {
  checkClassFolder(dir);
  await withLock(dir, commandLine(), async () =>
    publish(withoutFaults(reviewClass(openClassFolder(dir))), { revealHidden }),
  );
}

/** Writes the reports, and prints the summary and the warnings. */
export function publish(
  review: ClassReview,
  { revealHidden, shard, moves }: { revealHidden: boolean; shard?: Shard; moves?: Move[] },
): void {
  const notices = reportNotices(review, shard);
  writeReports(review, notices, revealHidden);
  const [report, grades, feedback] = [LAYOUT.report, LAYOUT.grades, LAYOUT.feedback].map((name) =>
    printableLine(join(review.folder.dir, name)),
  );
  console.log(`${classSummary(review, moves)}\nWrote ${report}, ${grades} and a page for each student in ${feedback}.`);
  if (!shard && review.students.some(({ standings }) => standings.some(({ concerns }) => concerns.length > 0)))
    console.log('To settle what needs a look, run "rollcall review" on the class folder.');
  warn(notices);
}

export function warn(warnings: string[]): void {
  for (const warning of warnings.slice(0, MOST_WARNINGS)) console.error(`rollcall: warning: ${printableLine(warning)}`);
  const rest = warnings.length - MOST_WARNINGS;
  if (rest > 0) console.error(`rollcall: warning: ${LAYOUT.report} lists ${rest} more.`);
}
