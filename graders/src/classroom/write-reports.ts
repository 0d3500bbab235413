import { gradesCsv } from "../report/grades-csv";
import { feedbackPage } from "../report/html/feedback-page";
import { staffPage } from "../report/html/staff-page";
import { forAudience } from "../score/audience";
import type { ClassResults, StudentResult } from "../score/class-results";
import { LAYOUT } from "./folder/layout";
import { removeTemporaryFiles, replaceFiles } from "./folder/replace-files";
import { readSources } from "./folder/sources";
import type { ClassReview } from "./review-class";

/** Writes `grades.csv`, `report.html` and every feedback page. */
export function writeReports({ folder, students }: ClassReview, notices: string[], revealHidden: boolean): void {
  const { dir, graded } = folder;
  removeTemporaryFiles(dir);
  const results: ClassResults = {
    students: students.map(({ known, ...student }): StudentResult => {
      const stored = graded.get(student.id);
      return { ...student, sources: stored ? readSources(dir, stored.stem, stored.record) : [] };
    }),
    notices,
  };
  for (const { name, score, sources, overrides, feedbackPath } of results.students) {
    if (!score || !feedbackPath) continue;
    const named = { ...score, student: { ...score.student, name } };
    const page = feedbackPage({ score: forAudience(named, revealHidden ? "staff" : "student"), sources, overrides });
    replaceFiles(dir, [[feedbackPath, page]]);
  }
  replaceFiles(dir, [
    [LAYOUT.grades, gradesCsv(results)],
    [LAYOUT.report, staffPage(results)],
  ]);
}
