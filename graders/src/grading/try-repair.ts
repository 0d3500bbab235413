import type { SourceFile } from "../base/source-file";
import type { RepairEdit } from "../compile/repair/edit";
import type { AssignmentScore, Repair } from "../score/score";
import type { Lane } from "./lane";

const MOST_EDITS = 3;
/** With more equally good repairs than this, the layout has not said what was meant. */
const MOST_GRADED = 8;

interface Outcome {
  edits: RepairEdit[];
  score: AssignmentScore;
}

/**
 * What work that does not parse earns once its slips are put right. The repairs are chosen before any is graded, and
 * grading can only withdraw the offer: when equally good ones score differently, there is none.
 */
export async function tryRepair(
  lane: Lane,
  files: SourceFile[],
  failed: AssignmentScore,
  grade: (files: SourceFile[]) => Promise<AssignmentScore>,
): Promise<Repair | undefined> {
  /** A slip in one file hides those in the files that it imports, so each repaired file may lead to another. */
  async function outcomes(current: SourceFile[], { edits, score }: Outcome): Promise<Outcome[]> {
    if (score.status !== "compile-error") return [{ edits, score }];
    const broken = current.find(({ path }) => path === score.location?.file);
    const mostEdits = MOST_EDITS - edits.length;
    if (!broken || mostEdits === 0 || edits.some(({ file }) => file === broken.path)) return [];
    const answer = await lane.compile({ kind: "repair", files: current, broken, mostEdits });
    if (!("result" in answer) || "gaveUp" in answer.result || answer.result.length > MOST_GRADED) return [];
    const found: Outcome[] = [];
    for (const repaired of answer.result) {
      const next = current.map((file) => (file === broken ? repaired.file : file));
      found.push(...(await outcomes(next, { edits: [...edits, ...repaired.edits], score: await grade(next) })));
    }
    return found;
  }

  if (failed.status !== "compile-error") return undefined;
  const [first, ...rivals] = await outcomes(files, { edits: [], score: failed });
  if (first?.score.status !== "graded" || first.score.score === null) return undefined;
  const { score, notes, criteria } = first.score;
  return rivals.every((rival) => rival.score.score === score)
    ? { edits: first.edits, score, notes, criteria }
    : undefined;
}
