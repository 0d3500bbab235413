import { submissionImports } from "../compile/suite";
import type { Submission } from "../intake/submission";
import { type Assignment, suitesIn } from "../kit/assignment";
import { gather } from "./gather";
import type { Lane } from "./lane";
import { runChecks, type Settings, type SuiteResult, type Unchecked } from "./run-checks";
import type { SuiteCache } from "./suite-cache";

export interface Inspection {
  runs: SuiteResult[];
  /** The lowest limit on steps under which they would all have run as they did. */
  steps: number;
}

/** What each suite lists and finds, before any points are given. Rejects if the kit is at fault. */
export async function inspect(
  lane: Lane,
  cache: SuiteCache,
  submission: Submission,
  assignment: Assignment,
  settings: Settings,
): Promise<Inspection | Unchecked> {
  const suites = await Promise.all(
    suitesIn(assignment, settings.scope).map(async (suite) => ({
      ...suite,
      compiled: await cache.get(lane, { path: suite.path, rules: assignment.rules }),
    })),
  );
  const work = gather(
    submission,
    assignment,
    suites.flatMap(({ compiled }) => submissionImports(compiled)),
  );
  const checked = "status" in work ? work : await runChecks({ lane, assignment, suites, ...settings }, work);
  return "status" in checked ? checked : { runs: checked.runs, steps: lane.mostSteps };
}
