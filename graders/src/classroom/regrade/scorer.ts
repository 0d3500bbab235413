import type { SourceFile } from "../../base/source-file";
import { gather } from "../../grading/gather";
import type { Grader } from "../../grading/grader";
import { scoreKey } from "../../grading/score-key";
import { withChosenFile } from "../../intake/chosen-file";
import { bareCode } from "../../intake/source-text";
import type { Submission } from "../../intake/submission";
import type { Assignment } from "../../kit/kit";
import type { Limits } from "../../kit/rubric";
import type { AssignmentScore } from "../../score/score";

/** One assignment with its settings, as a class folder needs it. Only `grade` uses a thread. */
export interface Scorer {
  id: string;
  seed: number;
  /** A hash of all that decides the score. */
  keyOf(submission: Submission): string;
  /** `unsettled`: another run might score it differently. */
  grade(submission: Submission): Promise<{ score: AssignmentScore; sources: SourceFile[]; unsettled: boolean }>;
  /** The submission with `path` as the file to grade, if it has one there. */
  choose(submission: Submission, path: string): Submission | undefined;
  /** Which of the files that the assignment asks for certainly hold work in the submission, by the assignment's names for them. */
  filesIn(submission: Submission): string[];
}

export function scorerFor(grader: Grader, assignment: Assignment, seed: number, limits: Partial<Limits>): Scorer {
  const settings = { seed, scope: "full", limits } as const;
  return {
    id: assignment.rubric.id,
    seed,
    keyOf: (submission) => scoreKey(submission, assignment, settings),
    async grade(submission) {
      const { score, sources, unsettled } = await grader.grade(submission, { ...settings, assignments: [assignment] });
      return { score: score.assignments[0], sources, unsettled: unsettled.length > 0 };
    },
    choose: (submission, path) => withChosenFile(submission, assignment, path),
    filesIn(submission) {
      const work = gather(submission, assignment, []);
      if ("status" in work) return [];
      return assignment.files.flatMap(({ path: name, stub = "" }) => {
        const file = submission.files.find(({ path }) => path === work.paths.get(name));
        return file && bareCode(file.text) !== bareCode(stub) ? name : [];
      });
    },
  };
}
