import { CONFIDENCE, isWrong, rulesOut, type Tally } from "./evidence";
import { fail } from "./failure";
import { lastCall } from "./hint";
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
  hint?: string;
  /** If present, it applies only straight after this outcome. */
  after?: unknown;
  /** Answers for `outcomes[at]`. Whether it applies there, or gives undefined, may depend only on earlier outcomes. */
  ask(outcomes: unknown[], at: number): boolean | undefined;
}

const MOST_BARS = 20;
const GROWTH = 0.15;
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
  const finest = Math.min(...questions.map(({ within }) => within));
  let outcomes: unknown[] = [];
  // Code that turns draw after draw into just what the interval method does needs no long count.
  let ideal: ((draw: number) => unknown) | undefined = intervalMethod([...shares]);
  let agreed = 0;
  for (const size of looks(finest)) {
    const start = outcomes.length;
    const draws: ArrayLike<number> = ideal ? nextDraws(size - start) : [];
    const added = sample(trial, size - start);
    if (added.some((outcome) => !shares.has(outcome))) expectAmong(added, shares.keys(), trial.text);
    if (added.every((outcome, at) => ideal && outcome === ideal(draws[at]))) agreed += added.length;
    else [ideal, agreed] = [start === 0 ? intervalMethod(inOrderOfDraws(shares, added, draws)) : undefined, 0];
    outcomes = outcomes.concat(added);
    for (const [index, question] of questions.entries()) addAnswers(tallies[index], question, outcomes, start);
    const wrong = tallies.findIndex((tally) => isWrong(tally, tallies.length));
    if (wrong >= 0) failOn(questions, tallies, wrong, `${trial.text ?? "A trial"}, ${outcomes.length} times over`);
    const isIdeal = agreed * finest >= CONFIDENCE;
    if (tallies.every((tally, index) => rulesOut(tally, isIdeal ? 1 : questions[index].within))) break;
  }
  return outcomes;
}

function addAnswers(tally: Tally, question: Question, outcomes: unknown[], start: number): void {
  for (let at = start, always = !("after" in question); at < outcomes.length; at++) {
    const answer = always || (at > 0 && outcomes[at - 1] === question.after) ? question.ask(outcomes, at) : undefined;
    if (answer !== undefined) tally.trials++;
    if (answer) tally.count++;
  }
}

/** The sizes at which a sample is judged. Each step is odd: one trial, then as many for two objects that take turns. */
export function* looks(within: number): Generator<number> {
  const odd = (amount: number): number => 1 + 2 * Math.ceil(amount / 2);
  for (let size = odd(CONFIDENCE / within); size < MOST_TRIALS; size += odd(size * GROWTH)) yield size;
}

/** Cuts [0, 1) into an interval for each outcome, and finds the one that holds a draw. */
function intervalMethod(shares: [unknown, number][]): (draw: number) => unknown {
  const ends: number[] = [];
  for (const [, share] of shares) ends.push((ends.at(-1) ?? 0) + share);
  return (draw) => shares[ends.findIndex((end) => draw < end)]?.[0];
}

/** The intervals may be laid out in any order, which the first trials show. */
function inOrderOfDraws(shares: Map<unknown, number>, seen: unknown[], draws: ArrayLike<number>): [unknown, number][] {
  const drawOf = new Map(seen.map((outcome, at) => [outcome, draws[at]]));
  return [...shares].sort(([a], [b]) => (drawOf.get(a) ?? 0) - (drawOf.get(b) ?? 0));
}

function failOn(questions: Question[], tallies: Tally[], wrong: number, call: string): never {
  const [{ event, label, hint }, { count, trials, chance }] = [questions[wrong], tallies[wrong]];
  const bars = questions.flatMap(({ label, chance }, at) =>
    label === undefined ? [] : { label, share: tallies[at].count / trials, expected: chance },
  );
  fail({
    call,
    hint,
    expected: `${event}: ${chance === 0 ? "never" : `about ${Math.round(trials * chance)} times in ${trials}`}`,
    received: `${event}: ${count} times in ${trials}`,
    bars: label !== undefined && bars.length <= MOST_BARS ? bars : undefined,
  });
}

/** Each of the `outcomes` must be one of the `possible` ones. */
export function expectAmong(outcomes: unknown[], possible: Iterable<unknown>, call = lastCall()): void {
  const allowed = new Set(possible);
  const stray = outcomes.findIndex((outcome) => !allowed.has(outcome));
  if (stray < 0) return;
  const texts = Array.from(allowed, show);
  const listed = (texts.length > 10 ? [...texts.slice(0, 3), "...", texts.at(-1)] : texts).join(", ");
  fail({ call, expected: `one of ${listed}`, received: show(outcomes[stray]) }, { received: outcomes[stray] });
}

export const show = (outcome: unknown): string => (typeof outcome === "string" ? `"${outcome}"` : String(outcome));
