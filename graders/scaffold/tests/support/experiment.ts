import { attempt } from "./calls";
import { fail } from "./failure";
import { repeat } from "./repeat";
import { show } from "./show";

export interface Outcome {
  value: unknown;
  label: string;
  chance: number;
}

/** Something random, and the chances that it should have. One trial is `on[act]()` and then `on[read]()`. */
export interface Experiment {
  /** How the object was made, such as "new Coin()". */
  call: string;
  on: object;
  act: string;
  read: string;
  /** What trials are called, such as "flips". */
  unit: string;
  /** Their chances add up to 1. */
  outcomes: Outcome[];
  /** Turns a result into an outcome's value, when there are too many results to count one by one. */
  group?: (result: unknown) => unknown;
  /** Words for every result that may come up, when there are too many to list. */
  anyResult?: string;
  /** Recognises a mistake from each outcome's share. */
  sharesHint?: (shares: number[]) => string | undefined;
  /** Recognises a mistake from a result that is no outcome. */
  strayHint?: (result: unknown) => string | undefined;
}

/** The results of `times` trials, whatever they are. */
export function sample(experiment: Experiment, times: number): unknown[] {
  return sampleEach([experiment], times)[0];
}

/** The results of each experiment, taking turns. */
export function sampleEach(experiments: Experiment[], times: number): unknown[][] {
  const calls = experiments.flatMap(({ on, act, read }) => [
    { on, method: act },
    { on, method: read, keep: true },
  ]);
  return attempt(trialText(experiments[0]), () => repeat({ times, calls })).results;
}

/** Each result's place in `outcomes`. A result that has none fails the check. */
export function outcomeIndexes(experiment: Experiment, results: unknown[]): number[] {
  const { outcomes, group, anyResult, strayHint } = experiment;
  const places = new Map(outcomes.map(({ value }, index) => [value, index]));
  return results.map(
    (result) =>
      places.get(group ? group(result) : result) ??
      fail({
        call: trialText(experiment),
        expected: anyResult ?? `one of ${show([...places.keys()])}`,
        received: show(result),
        hint: strayHint?.(result),
      }),
  );
}

function trialText({ call, act, read }: Experiment): string {
  return `${call}, then ${act}() and ${read}()`;
}
