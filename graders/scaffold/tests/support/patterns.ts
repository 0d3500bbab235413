import { chanceBetween, surprise, surpriseLimit, type Tally } from "./chance";
import { type Experiment, type Outcome, outcomeIndexes, sample, sampleEach } from "./experiment";
import { fail } from "./failure";
import { countTexts, judgeShares } from "./shares";
import { showCount } from "./show";

/** Something that may happen in a stretch of results. Stretches never overlap, so their count is binomial. */
interface Pattern extends Tally {
  event: string;
}

const BLOCK = 120;
const BLOCK_SLACK = 2;
/** The surprise at which a pattern is likely enough to choose a hint. It never decides a verdict. */
const OWN_PATTERN = 15;
const MEMORY_HINT = "Each result depends on earlier ones. Make a new random choice every time, even if it repeats.";
const IN_STEP_HINT = "One object's results give away the other's. Do they share state, or start from the same seed?";

/** The shares must be right, and no result may depend on those before it. For up to about 20 outcomes. */
export function expectNoMemory(experiment: Experiment, times: number): void {
  const { outcomes } = experiment;
  const indexes = outcomeIndexes(experiment, sample(experiment, times));
  const groups = [
    [0, 1].map((start) => repeats("the same result twice running", outcomes, indexes, start, [1])),
    [0, 1].flatMap((start) => pairs(outcomes, indexes, start)),
    [0, 1, 2].map((start) => repeats("the same result three times running", outcomes, indexes, start, [1, 2])),
    [0, 1, 2].map((start) => repeats("the same result as two before", outcomes, indexes, start, [2])),
    [evenBlocks(outcomes, indexes)],
  ];
  judgePatterns(experiment, indexes, groups, MEMORY_HINT);
}

/** Two objects with the same outcomes take turns, and neither's results may say anything about the other's. */
export function expectUnrelated(first: Experiment, second: Experiment, times: number): void {
  const { outcomes } = first;
  const [firstResults, secondResults] = sampleEach([first, second], times);
  const inTurn = firstResults.flatMap((result, round) => [result, secondResults[round]]);
  const both = { ...first, call: `${first.call} and ${second.call} taking turns` };
  const indexes = outcomeIndexes(first, inTurn);
  const groups = [
    [0, 1].map((start) => repeats("the same result from both", outcomes, indexes, start, [1])),
    [0, 1].flatMap((start) => pairs(outcomes, indexes, start)),
  ];
  // An object that follows a pattern all alone fails here too, and needs the other hint.
  const followsItself = [0, 1].some((start) => {
    const own = indexes.filter((_, position) => position % 2 === start);
    return pairs(outcomes, own, 0).some((pattern) => surprise(pattern) > OWN_PATTERN);
  });
  judgePatterns(both, indexes, groups, followsItself ? MEMORY_HINT : IN_STEP_HINT);
}

/** Wrong shares upset every pattern, so they are reported first. Then the groups go from plainest to subtlest. */
function judgePatterns(experiment: Experiment, indexes: number[], groups: Pattern[][], hint: string): void {
  const patterns = groups.flat();
  const limit = surpriseLimit(experiment.outcomes.length + patterns.length);
  judgeShares(experiment, indexes, limit);
  const odd = patterns.find((pattern) => surprise(pattern) > limit);
  if (!odd) return;
  const { expected, received } = countTexts(odd.event, odd);
  const outOf = ` in ${showCount(odd.trials)} tries`;
  fail({
    call: `${experiment.call}, ${showCount(indexes.length)} ${experiment.unit}`,
    expected: expected + outOf,
    received: received + outOf,
    hint,
  });
}

function pairs(outcomes: Outcome[], indexes: number[], start: number): Pattern[] {
  const trials = Math.floor((indexes.length - start) / 2);
  const patterns = outcomes.flatMap((a) =>
    outcomes.map((b) => ({ event: `${a.label} then ${b.label}`, count: 0, trials, chance: a.chance * b.chance })),
  );
  for (let at = start; at + 1 < indexes.length; at += 2) {
    patterns[indexes[at] * outcomes.length + indexes[at + 1]].count++;
  }
  return patterns;
}

/** How often a result comes again at every one of the `distances`. */
function repeats(event: string, outcomes: Outcome[], indexes: number[], start: number, distances: number[]): Pattern {
  const length = Math.max(...distances) + 1;
  const chance = outcomes.reduce((sum, outcome) => sum + outcome.chance ** (distances.length + 1), 0);
  const pattern = { event, count: 0, trials: 0, chance };
  for (let at = start; at + length <= indexes.length; at += length) {
    pattern.trials++;
    if (distances.every((distance) => indexes[at + distance] === indexes[at])) pattern.count++;
  }
  return pattern;
}

/** Dealing from a large shuffled bag barely shows in pairs, but keeps every block's count too near its average. */
function evenBlocks(outcomes: Outcome[], indexes: number[]): Pattern {
  const likeliest = outcomes.reduce((best, outcome) => (outcome.chance > best.chance ? outcome : best));
  const watched = outcomes.indexOf(likeliest);
  const average = Math.round(likeliest.chance * BLOCK);
  const [low, high] = [average - BLOCK_SLACK, average + BLOCK_SLACK];
  const counts = Array.from(
    { length: Math.floor(indexes.length / BLOCK) },
    (_, block) => indexes.slice(block * BLOCK, (block + 1) * BLOCK).filter((index) => index === watched).length,
  );
  return {
    event: `${low} to ${high} of ${likeliest.label} among ${BLOCK} results`,
    count: counts.filter((count) => count >= low && count <= high).length,
    trials: counts.length,
    chance: chanceBetween(low, high, BLOCK, likeliest.chance),
  };
}
