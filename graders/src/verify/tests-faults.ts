import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { CalibrationSample } from "../calibration/read-samples";
import { baseName } from "../intake/file-names";
import { type Assignment, suitesIn } from "../kit/assignment";
import type { AssignmentScore } from "../score/score";

/** What must hold for an assignment in writing tests, besides what holds for any. */
export async function testsFaults(
  { root, rubric, files, tested }: Assignment,
  template: CalibrationSample,
  grade: (sample: CalibrationSample) => Promise<AssignmentScore>,
): Promise<string[]> {
  const faults: string[] = [];
  const own = template.submission.files.filter(({ path }) => path !== files[0].path);
  for (const { path, name = `tests/${baseName(path)}` } of tested ? suitesIn(tested, "public") : []) {
    if (!existsSync(join(root, "student-template", name))) continue;
    // Imported from where they are, the checks find their helpers, as a copy would once its paths were put right.
    const text = `import "./${posix.relative(posix.dirname(files[0].path), name)}";`;
    const submission = { ...template.submission, files: [...own, { path: files[0].path, text }] };
    const { score, maxScore } = await grade({ ...template, submission });
    if (2 * (score ?? 0) >= (maxScore ?? 0))
      faults.push(`${name}, copied in, earns ${score} of ${maxScore} in ${rubric.id}, and must earn under half`);
  }
  return faults;
}
