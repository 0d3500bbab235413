import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gradesCsv } from "../report/grades-csv";
import { feedbackPage } from "../report/html/feedback-page";
import { staffPage } from "../report/html/staff-page";
import { similarCsv } from "../report/similar-csv";
import { ownResult } from "../score/audience";
import type { ClassResults, StudentResult } from "../score/class-results";
import { feedbackPath, LAYOUT } from "./folder/layout";
import { PrintCache } from "./folder/print-cache";
import { replaceFiles } from "./folder/replace-files";
import { REPORTS_RECORD } from "./folder/reports-record";
import { storedJson, storedStems } from "./folder/stored-json";
import { rememberOverrides } from "./overrides/track-overrides";
import type { ClassReview, ClassStudent } from "./review-class";
import { similarWork } from "./similar-work";
import { sourcesOf } from "./students";

const GIT_IGNORE = `# "rollcall report" rebuilds these. Kept in git, they would clash whenever two markers' work is merged.
${[LAYOUT.grades, LAYOUT.similar, LAYOUT.report, LAYOUT.feedback, REPORTS_RECORD].map((path) => `/${path}\n`).join("")}`;

/** A student as the renderers take one. It reads their sources. */
export function resultOf({ folder }: ClassReview, student: ClassStudent): StudentResult {
  const { known, decisions, revision, ...result } = student;
  return { ...result, sources: sourcesOf(folder, student) };
}

/** Writes `grades.csv`, `similar.csv`, `report.html` and every feedback page. It removes the pages of those who have none. */
export function writeReports(review: ClassReview, notices: string[], revealHidden: boolean): void {
  const { dir } = review.folder;
  rememberOverrides(review);
  const prints = new PrintCache(dir);
  const similar = similarWork(review, prints);
  const results: ClassResults = {
    students: review.students.map((student) => resultOf(review, student)),
    notices,
    similar,
  };
  const unwanted = new Set(storedStems(dir, LAYOUT.feedback, "html").map(feedbackPath));
  for (const student of results.students) {
    const { feedbackPath: path } = student;
    if (!path) continue;
    replaceFiles(dir, [[path, feedbackPage(ownResult(student, revealHidden))]]);
    unwanted.delete(path);
  }
  for (const path of unwanted) rmSync(join(dir, path), { force: true });
  replaceFiles(dir, [
    [LAYOUT.grades, gradesCsv(results)],
    [LAYOUT.similar, similarCsv(similar)],
    [LAYOUT.report, staffPage(results)],
    [REPORTS_RECORD, storedJson({ revealHidden, similar })],
  ]);
  prints.save();
  if (!existsSync(join(dir, ".gitignore"))) replaceFiles(dir, [[".gitignore", GIT_IGNORE]]);
}
