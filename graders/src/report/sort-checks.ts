import { causeSigns, isWithheld } from "../score/cause";
import type { CheckScore, CriterionScore } from "../score/score";

const FAILURES_SHOWN = 3;

/** The checks of one criterion that did not pass, by where their cause is explained. */
export interface SortedChecks {
  criterion: CriterionScore;
  shown: CheckScore[];
  /** Their cause is among those shown. */
  repeats: CheckScore[];
  /** They would be shown, were there room. */
  overflow: CheckScore[];
  /** By the criterion under which their cause is explained. */
  elsewhere: Map<CriterionScore, CheckScore[]>;
  withheld: CheckScore[];
  /** From withheld checks, and given nowhere else. */
  hints: string[];
}

/** The criterion under which each cause is explained, by the cause's signs. */
type Homes = Map<string, CriterionScore>;

export function sortChecks(criteria: CriterionScore[]): SortedChecks[] {
  const homes: Homes = new Map();
  const all = criteria.map((criterion) => sortExplained(criterion, homes));
  // Withheld checks go second, so that a hint stands beside an example wherever there is one.
  for (const sorted of all) placeHints(sorted, homes);
  return all;
}

function sortExplained(criterion: CriterionScore, homes: Homes): SortedChecks {
  const lists = { shown: [], repeats: [], overflow: [], withheld: [], hints: [] };
  const sorted: SortedChecks = { criterion, elsewhere: new Map(), ...lists };
  const failing = criterion.checks.filter(({ status }) => status !== "passed");
  for (const check of failing.sort((a, b) => rank(a) - rank(b))) {
    const signs = causeSigns(check);
    // A new hint is worth showing even when the error beside it is not new.
    const home = (check.hint ? signs.slice(0, 1) : signs).map((sign) => homes.get(sign)).find(Boolean);
    if (isWithheld(check)) sorted.withheld.push(check);
    else if (home === criterion) sorted.repeats.push(check);
    else if (home) refer(sorted, home, check);
    else if (sorted.shown.length === FAILURES_SHOWN) sorted.overflow.push(check);
    else {
      sorted.shown.push(check);
      for (const sign of signs) homes.set(sign, criterion);
    }
  }
  return sorted;
}

function placeHints(sorted: SortedChecks, homes: Homes): void {
  for (const check of sorted.withheld) {
    if (!check.hint) continue;
    const [sign] = causeSigns(check);
    const home = homes.get(sign);
    if (!home) {
      sorted.hints.push(check.hint);
      homes.set(sign, sorted.criterion);
    } else if (home !== sorted.criterion) refer(sorted, home, check);
  }
}

function refer({ elsewhere }: SortedChecks, home: CriterionScore, check: CheckScore): void {
  elsewhere.set(home, [...(elsewhere.get(home) ?? []), check]);
}

/** Recognised mistakes teach the most, and blocked checks the least. */
function rank({ status, hint }: CheckScore): number {
  if (status === "blocked") return 2;
  return hint ? 0 : 1;
}
