import { CONFIDENCE, isWrong, rulesOut, type Tally } from "./evidence";
import { type Bar, fail } from "./failure";
import { nextDraws, sample, type Trial } from "./sample";

/** Outcomes that are equally likely, so that one listed twice has twice the chance. Or each outcome with its weight. */
export type Chances = readonly unknown[] | ReadonlyMap<unknown, number>;

/** Something that has a known chance of being true of an outcome, whatever came before. */
export interface Question {
  event: string;
  /** Its name in a chart of shares, if it has a bar there. */
  label?: string;
  chance: number;
  /** The bias to rule out. */
  within: number;
  /** Answers for `outcomes[at]`. Whether it applies there, or gives undefined, may depend only on earlier outcomes. */
  ask(outcomes: unknown[], at: number): boolean | undefined;
}

const MOST_BARS = 20;
const GROWTH = 1.15;
const MOST_TRIALS = 1_000_000;

/** Each outcome must come up as often as its chance says. Sampling goes on until a bias of `within` is ruled out. */
export function expectChances(trial: Trial, chances: Chances, within = 0.02): void {
  settle(trial, chances, shareQuestions(chances, within));
}

export function shareQuestions(chances: Chances, within: number): Question[] {
  return [...sharesOf(chances)].map(([outcome, chance]) => ({
    event: `a result of ${show(outcome)}`,
    label: String(outcome),
    chance,
    within,
    ask: (outcomes, at) => outcomes[at] === outcome,
  }));
}

export function sharesOf(chances: Chances): Map<unknown, number> {
  const weights = "get" in chances ? [...chances] : chances.map((outcome) => [outcome, 1] as const);
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  const shares = new Map<unknown, number>();
  for (const [outcome, weight] of weights) shares.set(outcome, (shares.get(outcome) ?? 0) + weight / total);
  return shares;
}

/** Samples until one answer comes too often or too seldom, or every bias is ruled out. Returns the outcomes. */
export function settle(trial: Trial, chances: Chances, questions: Question[]): unknown[] {
  const shares = sharesOf(chances);
  const tallies = questions.map(({ chance }): Tally => ({ count: 0, trials: 0, chance }));
  const ideal = intervalMethod(shares);
  let outcomes: unknown[] = [];
  // Code that turns each draw into just what the interval method does is that method, and needs no long count.
  let isIdeal = true;
  const fewest = CONFIDENCE / Math.min(...questions.map(({ within }) => within));
  for (let size = fewest; outcomes.length < MOST_TRIALS; size *= GROWTH) {
    const start = outcomes.length;
    const times = 2 * Math.ceil((size - start) / 2);
    const draws: ArrayLike<number> = isIdeal ? nextDraws(times) : [];
    const added = sample(trial, times);
    isIdeal &&= added.every((outcome, index) => outcome === ideal(draws[index]));
    const stray = added.findIndex((outcome) => !shares.has(outcome));
    if (stray >= 0) fail({ expected: `one of ${listed([...shares.keys()].map(show))}`, received: show(added[stray]) });
    outcomes = outcomes.concat(added);
    questions.forEach(({ ask }, index) => {
      for (let at = start; at < outcomes.length; at++) {
        const answer = ask(outcomes, at);
        if (answer !== undefined) tallies[index].trials++;
        if (answer) tallies[index].count++;
      }
    });
    const wrong = tallies.findIndex((tally) => isWrong(tally, tallies.length));
    if (wrong >= 0) failOn(questions[wrong], tallies[wrong], barsOf(questions, tallies));
    if (tallies.every((tally, index) => rulesOut(tally, isIdeal ? 1 : questions[index].within))) break;
  }
  return outcomes;
}

/** Cuts [0, 1) into an interval for each outcome, and finds the one that holds a draw. */
function intervalMethod(shares: Map<unknown, number>): (draw: number) => unknown {
  const ends: number[] = [];
  for (const share of shares.values()) ends.push((ends.at(-1) ?? 0) + share);
  const outcomes = [...shares.keys()];
  return (draw) => outcomes[ends.findIndex((end) => draw < end)];
}

function barsOf(questions: Question[], tallies: Tally[]): Bar[] {
  return questions.flatMap(({ label, chance }, index) =>
    label === undefined ? [] : { label, share: tallies[index].count / tallies[index].trials, expected: chance },
  );
}

function failOn(question: Question, { count, trials, chance }: Tally, bars: Bar[]): never {
  const times = (amount: number): string =>
    `${Math.round(amount).toLocaleString("en")} of ${trials.toLocaleString("en")}`;
  fail({
    expected: `${question.event}: ${chance === 0 ? "never" : `about ${times(trials * chance)} times`}`,
    received: `${question.event}: ${times(count)} times`,
    bars: question.label !== undefined && bars.length <= MOST_BARS ? bars : undefined,
  });
}

export function show(outcome: unknown): string {
  return typeof outcome === "string" ? JSON.stringify(outcome) : String(outcome);
}

function listed(texts: string[]): string {
  return (texts.length > 8 ? [...texts.slice(0, 3), "...", texts.at(-1)] : texts).join(", ");
}
