import { decides, type Outcome } from "./pass";
import { byId, luckOf, type Plan, type Survey, type Trial } from "./survey";
import type { Tape } from "./tape";

/** A wrong solution, and the right one from which it differs only by its mistake. */
export interface Pair {
  wrong: string;
  twin: string;
}

/** Tests of more steps than this wait until the quick ones have missed. */
const QUICK_STEPS = 60_000;
/** How many sets of random numbers the quick tests are tried with. */
const ROUNDS = 5;
const MOST_RESTARTS = 4;

/**
 * Finds whether a wrong solution is caught. A test catches it by failing where the twin passes, with the same
 * random numbers and after the same tests, so that nothing but the mistake can be the cause.
 */
export class Catcher {
  private readonly valid: string[];
  private readonly slow: string[];
  private readonly twinRuns = new Map<string, Map<string, Outcome>>();

  constructor(
    private readonly trial: Trial,
    private readonly survey: Survey,
  ) {
    const runs = [...survey.outcomes.values()];
    const ids = survey.tests.map(({ id }) => id);
    this.valid = ids.filter((id) => !survey.rejected.has(id) && runs.every((outcomes) => outcomes.has(id)));
    this.slow = ids.filter((id) => runs.some((outcomes) => (outcomes.get(id)?.steps ?? 0) > QUICK_STEPS));
    for (const [right, outcomes] of survey.outcomes) this.twinRuns.set(`${right} 0 ${survey.skip}`, outcomes);
  }

  /** A quick test that depends on luck gets several tries, and must fail in two. */
  async catches(pair: Pair): Promise<boolean> {
    const { skip, outcomes, tapes } = this.survey;
    const quickOnly = [...skip, ...this.slow];
    const drew = this.valid.some((id) => !quickOnly.includes(id) && outcomes.get(pair.twin)?.get(id)?.drew);
    const failedOnce = new Set<string>();
    for (let round = 0; round < (drew || failedOnce.size > 0 ? ROUNDS : 1); round++) {
      const failure = await this.firstFailure(pair, quickOnly, round);
      if (failure && (!failure.drew || failedOnce.has(failure.id))) return true;
      if (failure) failedOnce.add(failure.id);
    }
    return this.slow.length > 0 && (await this.firstFailure(pair, skip, 0, tapes.get(pair.twin))) !== undefined;
  }

  private async firstFailure(
    { wrong, twin }: Pair,
    skip: string[],
    round: number,
    tape?: Tape,
  ): Promise<Outcome | undefined> {
    const { run, limits } = this.trial;
    if (this.valid.every((id) => skip.includes(id))) return undefined;
    const luck = luckOf(this.trial, twin, round);
    const key = `${twin} ${round} ${skip}`;
    const onTwin = this.twinRuns.get(key) ?? byId(await run(twin, { limits, luck, skip }));
    this.twinRuns.set(key, onTwin);

    const decisive: Record<string, boolean> = {};
    for (const id of this.valid) {
      const outcome = onTwin.get(id);
      if (!outcome || outcome.failure || outcome.stopped) continue;
      decisive[id] = outcome.assertions > 0;
      if (decisive[id]) for (const block of blocksAround(id)) if (!onTwin.has(block)) decisive[block] = true;
    }
    // With this much room, only a loop that the mistake makes endless is stopped.
    const budgets = Object.fromEntries([...onTwin].map(([id, { steps }]) => [id, 10 * steps + 500_000]));
    const plan: Plan = { limits: { ...limits, memoryMb: 2 * limits.memoryMb }, luck, skip, budgets, decisive };
    for (let restart = 0; restart <= MOST_RESTARTS; restart++) {
      const { tests, outcomes } = await run(wrong, {
        ...plan,
        unlessLike: tape && restart === 0 ? { twin, tape } : undefined,
      });
      const last = tests
        ? outcomes.at(-1)
        : ({ id: "", assertions: 0, steps: 0, drew: false, stopped: "time" } as const);
      if (last && decides(plan, last)) return last;
      if (!tests || !last?.stopped) break;
      plan.skip = [...plan.skip, last.id];
    }
    return undefined;
  }
}

const blocksAround = (id: string): string[] => [
  "",
  ...[...id.slice(0, -1).matchAll(/\./g)].map(({ index }) => id.slice(0, index + 1)),
];
