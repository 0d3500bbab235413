import { type Chances, type Question, settle, shareQuestions, sharesOf, show } from "./chances";
import { RAREST } from "./evidence";
import type { Trial } from "./sample";

export const MEMORY = "Each result depends on earlier ones. Make a new random choice every time, even if it repeats.";
const WITHIN = 0.045;

/** No outcome may depend on those before it. `more` are further questions to put to the same sample. */
export function expectNoMemory(trial: Trial, chances: Chances, more: Question[] = []): void {
  const shares = [...sharesOf(chances)];
  const questions = shareQuestions(chances, WITHIN);
  /** A question that applies to only a `part` of the trials is allowed a wider bias, so that none holds up the rest. */
  const add = (event: string, chance: number, part: number, how: Pick<Question, "ask" | "after">): void => {
    if (chance * part >= RAREST) questions.push({ event, chance, within: WITHIN / part ** 0.5, hint: MEMORY, ...how });
  };
  const addRepeats = (name: string, group: unknown[], chance: number, only = {}): void => {
    for (let run = 1; run < 10; run++) {
      const ask: Question["ask"] = (seen, at) => {
        for (let back = 1; back <= run; back++) if (back > at || seen[at - back] !== seen[at - 1]) return undefined;
        return group.includes(seen[at - 1]) ? seen[at] === seen[at - 1] : undefined;
      };
      add(`${name} again after ${run} in a row`, chance, group.length * chance ** run, { ask, ...only });
    }
    add(`${name} again two later`, chance, group.length * chance, {
      ask: (seen, at) => (at > 1 && group.includes(seen[at - 2]) ? seen[at] === seen[at - 2] : undefined),
    });
  };
  const most = Math.max(...shares.map(([, chance]) => chance));
  const likeliest = shares.flatMap(([outcome, chance]) => (chance === most ? [outcome] : []));
  if (likeliest.length > 1) addRepeats("the same result", likeliest, most);
  for (const [after, part] of shares) {
    addRepeats(show(after), [after], part, { after });
    for (const [next, chance] of shares.filter(([outcome]) => outcome !== after))
      add(`${show(next)} straight after ${show(after)}`, chance, part, { after, ask: (seen, at) => seen[at] === next });
  }
  settle(trial, chances, [...questions, ...more]);
}
