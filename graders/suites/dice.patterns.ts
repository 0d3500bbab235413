// Patterns that right shares do not rule out, for both dice.
import { type Chances, expectNoMemory, type Trial } from "../../student-template/tests/helpers";
import { type Question, settle, shareQuestions, sharesOf, show } from "../../student-template/tests/helpers/chances";
import { MEMORY } from "../../student-template/tests/helpers/memory";

const IN_STEP = "One die's results give away another's. Do they share state, or start from the same seed?";

const BLOCK = 120;
const BLOCK_SLACK = 2;

/** No result may depend on those before it, whether on the last few or on a long stretch. */
export function expectNoPattern(trial: Trial, chances: Chances): void {
  expectNoMemory(trial, chances, [evenBlocks(chances)]);
}

/** Dealing from a large shuffled bag barely shows in pairs, but keeps every block's count too near its average. */
function evenBlocks(chances: Chances): Question {
  const [watched, share] = [...sharesOf(chances)].reduce((best, next) => (next[1] > best[1] ? next : best));
  const average = Math.round(share * BLOCK);
  const [low, high] = [average - BLOCK_SLACK, average + BLOCK_SLACK];
  let chance = 0;
  for (let count = 0, ways = 1; count <= high; ways *= (BLOCK - count) / ++count) {
    if (count >= low) chance += ways * share ** count * (1 - share) ** (BLOCK - count);
  }
  const ask: Question["ask"] = (seen, at) => {
    if ((at + 1) % BLOCK !== 0) return undefined;
    const count = seen.slice(at + 1 - BLOCK, at + 1).filter((outcome) => outcome === watched).length;
    return count >= low && count <= high;
  };
  return {
    event: `${low} to ${high} results of ${show(watched)} among ${BLOCK}`,
    chance,
    within: 0.45,
    hint: MEMORY,
    ask,
  };
}

/** Two dice with the same chances take turns, and neither's result may say anything about the other's next. */
export function expectUnrelated(first: Trial, second: Trial, chances: Chances): void {
  const shares = [...sharesOf(chances)];
  const follows = shares.flatMap(([before, part]) =>
    shares.map(
      ([next, chance]): Question => ({
        event: `${show(next)} on one die straight after ${show(before)} on the other`,
        chance,
        hint: IN_STEP,
        within: 0.09 / Math.sqrt(part),
        after: before,
        ask: (seen, at) => (seen[at - 1] === before ? seen[at] === next : undefined),
      }),
    ),
  );
  const same = [0, 1].map(
    (turn): Question => ({
      event: "the same result from both dice",
      chance: shares.reduce((sum, [, chance]) => sum + chance ** 2, 0),
      within: 0.15,
      hint: IN_STEP,
      ask: (seen, at) => (at > 0 && at % 2 === turn ? seen[at] === seen[at - 1] : undefined),
    }),
  );
  let turn = 0;
  const next = (): Trial[] => (turn % 2 === 0 ? [first, second] : [second, first]);
  const inTurn: Trial = () => {
    const [trial] = next();
    turn++;
    inTurn.calls = next().flatMap(({ calls = [] }) => calls);
    return trial();
  };
  inTurn.text = "two dice taking turns";
  settle(inTurn, chances, [...shareQuestions(chances, 0.15), ...same, ...follows]);
}
