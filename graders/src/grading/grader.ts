import type { SourceFile } from "../base/source-file";
import type { Submission } from "../intake/submission";
import type { Assignment } from "../kit/kit";
import type { Limits } from "../kit/rubric";
import { addPoints } from "../score/points";
import type { Score } from "../score/score";
import { wholeScore } from "../score/tally";
import { Crew } from "./crew";
import { gradeAssignment } from "./grade-assignment";
import { type Inspection, inspect } from "./inspect";
import { Lane } from "./lane";
import { limitsFor } from "./limits";
import type { Settings, Unchecked } from "./run-checks";
import { SuiteCache } from "./suite-cache";
import { tryRepair } from "./try-repair";

export interface GradeOptions {
  assignments: Assignment[];
  seed: number;
  scope: Score["scope"];
  /** Takes the place of the rubric's. */
  limits?: Partial<Limits>;
}

export interface Graded {
  score: Score;
  /** The submission's files that were graded. */
  sources: SourceFile[];
  /** The assignments, by id, that another run might score differently: after a grader error or a watchdog's stop. */
  unsettled: string[];
}

/** Starting a crew costs about as much as grading this many, so a short run is quicker with fewer crews. */
const REQUESTS_PER_CREW = 6;
/** One submission is compiled while another runs. */
const MOST_IN_HAND = 2;

/** Grades submissions with up to `jobs` crews. Nothing that one submission does reaches another. */
export class Grader {
  private readonly suites = new SuiteCache();
  private readonly crews = [new Crew()];
  private readonly waiting: ((crew: Crew) => void)[] = [];
  private readonly jobs: number;
  private requests = 0;

  constructor({ jobs }: { jobs: number }) {
    this.jobs = jobs;
  }

  /** Starts the first crew's threads, so that they load while the caller reads its input. */
  warmUp(): void {
    this.crews[0].start();
  }

  grade(submission: Submission, { assignments, seed, scope, limits }: GradeOptions): Promise<Graded> {
    return this.onLane(async (lane) => {
      const parts = [];
      for (const assignment of assignments) {
        const settings = { seed, scope, limits: limitsFor(assignment, limits) };
        const interventions = lane.interventions;
        const gradeFiles = (files: SourceFile[]): ReturnType<typeof gradeAssignment> =>
          gradeAssignment(lane, this.suites, { ...submission, files }, assignment, settings);
        const { score, sources } = await gradeFiles(submission.files);
        const repair = await tryRepair(lane, submission.files, score, async (files) => (await gradeFiles(files)).score);
        const unsettled = score.status === "grader-error" || lane.interventions > interventions;
        parts.push({ score: repair ? { ...score, repair } : score, sources, unsettled });
      }
      const criteria = scope === "public" ? assignments.flatMap(({ rubric }) => rubric.criteria) : [];
      const uncheckedPoints = addPoints(criteria.flatMap(({ points, publicPoints }) => [points, -publicPoints]));
      const used = new Set(parts.flatMap(({ sources }) => sources));
      return {
        score: wholeScore(
          { submission: submission.name, seed, scope, uncheckedPoints },
          parts.map(({ score }) => score),
        ),
        sources: [...submission.files, ...submission.documents].filter((file) => used.has(file)),
        unsettled: parts.filter(({ unsettled }) => unsettled).map(({ score }) => score.id),
      };
    });
  }

  inspect(submission: Submission, assignment: Assignment, settings: Settings): Promise<Inspection | Unchecked> {
    return this.onLane((lane) => inspect(lane, this.suites, submission, assignment, settings));
  }

  async close(): Promise<void> {
    await Promise.all(this.crews.map((crew) => crew.close()));
  }

  private async onLane<Result>(work: (lane: Lane) => Promise<Result>): Promise<Result> {
    const { crews } = this;
    // A compiler is slow to warm up, and quick enough for two crews.
    if (crews.length < Math.min(this.jobs, ++this.requests / REQUESTS_PER_CREW))
      crews.push(new Crew(crews.length % 2 === 1 ? crews.at(-1)?.compiler : undefined));
    const crew = await new Promise<Crew>((resolve) => {
      this.waiting.push(resolve);
      this.handOut();
    });
    try {
      crew.start();
      return await work(new Lane(crew));
    } finally {
      crew.inHand--;
      this.handOut();
    }
  }

  private handOut(): void {
    while (this.waiting.length > 0) {
      const crew = this.crews.reduce((least, next) => (next.inHand < least.inHand ? next : least));
      if (crew.inHand === MOST_IN_HAND) return;
      crew.inHand++;
      this.waiting.shift()?.(crew);
    }
  }
}
