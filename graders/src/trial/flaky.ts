import type { Outcome } from "./pass";
import type { ListedTest } from "./protocol";
import { luckOf, type Rejection, type Survey, type Trial } from "./survey";

const MOST_REPEATS = 100;
/** Steps for repeating the tests that passed, and as many again for those that failed. */
const STEPS = 4_000_000;
/** What starting a test costs, in steps. */
const OVERHEAD = 3000;
/** A test that failed is repeated this often whatever it costs, within the file's limit. */
const LEAST_AFTER_FAILURE = 8;

interface Suspect {
  test: ListedTest;
  right: string;
  outcome: Outcome;
}

/** Repeats the tests that use random numbers, and gives those whose verdict on a right solution depends on luck. */
export async function findFlaky(trial: Trial, { tests, skip, outcomes }: Survey): Promise<Rejection[]> {
  const { run, rights, limits } = trial;
  const suspects = tests.flatMap((test): Suspect[] => {
    const runs = rights.flatMap((right) => {
      const outcome = outcomes.get(right)?.get(test.id);
      return outcome ? { test, right, outcome } : [];
    });
    const failed = runs.filter(({ outcome }) => outcome.failure);
    if (failed.some(({ outcome }) => !outcome.drew)) return [];
    return (failed.length > 0 ? failed : runs.filter(({ outcome }) => outcome.drew)).slice(0, 1);
  });
  const failed = suspects.filter(({ outcome }) => outcome.failure);
  const passed = suspects.filter(({ outcome }) => !outcome.failure);
  const afterFailure = Math.min(3 * limits.steps, Math.max(STEPS, LEAST_AFTER_FAILURE * costOf(failed)));
  const repeats = new Map([...shareOut(passed, STEPS), ...shareOut(failed, afterFailure)]);

  const flaky: Rejection[] = [];
  for (const right of rights) {
    const own = suspects.filter((suspect) => suspect.right === right && repeats.get(suspect));
    if (own.length === 0) continue;
    const plan = { limits, skip, luck: luckOf(trial, right), until: own.at(-1)?.test.id };
    const counts = Object.fromEntries(own.map((suspect) => [suspect.test.id, repeats.get(suspect) ?? 0]));
    const tooSlow = suspects.filter((suspect) => !repeats.get(suspect)).map(({ test }) => test.id);
    const search = { ...plan, skip: [...skip, ...tooSlow], repeats: counts };
    const changed = (await run(right, search)).outcomes.filter(({ changedAt }) => changedAt);
    if (changed.length === 0) continue;
    // A test may change because it has run before. Luck is the cause only if that luck changes its first run too.
    const replay = Object.fromEntries(changed.map(({ id, changedAt = 0 }) => [id, changedAt]));
    for (const again of (await run(right, { ...plan, replay })).outcomes) {
      const suspect = own.find(({ test }) => test.id === again.id && test.id in replay);
      if (suspect && !again.failure !== !suspect.outcome.failure)
        flaky.push({ test: suspect.test, why: "flaky", failure: again.failure ?? suspect.outcome.failure });
    }
  }
  return flaky;
}

const costOf = (suspects: Suspect[]): number =>
  suspects.reduce((sum, { outcome }) => sum + outcome.steps + OVERHEAD, 0);

/** An equal share of the steps for each, where what a quick test cannot use goes to the slower ones. */
function shareOut(suspects: Suspect[], steps: number): [Suspect, number][] {
  let left = steps;
  return suspects
    .toSorted((a, b) => a.outcome.steps - b.outcome.steps)
    .map((suspect, index) => {
      const count = Math.min(MOST_REPEATS, Math.floor(left / (suspects.length - index) / costOf([suspect])));
      left -= count * costOf([suspect]);
      return [suspect, count];
    });
}
