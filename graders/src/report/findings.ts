import type { AssignmentScore, CheckScore, CriterionScore } from "../score/score";
import { causeMarks, isWithheld } from "./cause";
import { counted } from "./wording";

const FAILURES_SHOWN = 3;
const TITLES_SHOWN = 8;

/** What there is to say about a criterion that did not pass, with each root cause said once in its assignment. */
export interface Finding {
  criterion: CriterionScore;
  /** One check for each cause that is first met here. */
  shown: CheckScore[];
  /** Sentences that account for the checks that are not shown. */
  remarks: Remark[];
  /** From withheld checks, and given nowhere else. */
  hints: string[];
}

export interface Remark {
  text: string;
  /** The checks meant, where their titles are all that tells them apart. */
  titles: string[];
}

export function criterionPassed({ checks }: CriterionScore): boolean {
  return checks.every(({ status }) => status === "passed");
}

export function findingsOf({ criteria }: AssignmentScore): Finding[] {
  const explainedUnder = new Map<string, CriterionScore>();
  const sorted = criteria
    .filter((criterion) => !criterionPassed(criterion))
    .map((criterion) => sortChecks(criterion, explainedUnder));
  // Withheld checks go second, so that a hint stands beside an example wherever there is one.
  return sorted.map(({ criterion, shown, repeats, overflow, elsewhere, withheld }) => {
    const hints: string[] = [];
    for (const { hint } of withheld) {
      if (!hint) continue;
      const [mark] = causeMarks({ ...withheld[0], hint });
      const home = explainedUnder.get(mark);
      if (!home) hints.push(hint);
      else if (home !== criterion) elsewhere.set(home, elsewhere.get(home) ?? []);
      explainedUnder.set(mark, home ?? criterion);
    }
    const remarks = [
      ...remark(repeats, `${counted(repeats.length, "more check")} failed for the same reason`),
      ...remark(overflow, `${counted(overflow.length, "more check")} failed in other ways`),
      ...[...elsewhere].map(([home, checks]) => referral(home, checks, shown.length > 0)),
      ...remark(withheld, `${counted(withheld.length, "hidden check")} did not pass`),
    ];
    return { criterion, shown, remarks, hints };
  });
}

interface SortedChecks {
  criterion: CriterionScore;
  shown: CheckScore[];
  /** Their cause is among those shown. */
  repeats: CheckScore[];
  /** They would be shown, were there room. */
  overflow: CheckScore[];
  /** By the criterion under which their cause is shown. */
  elsewhere: Map<CriterionScore, CheckScore[]>;
  withheld: CheckScore[];
}

function sortChecks(criterion: CriterionScore, explainedUnder: Map<string, CriterionScore>): SortedChecks {
  const sorted: SortedChecks = { criterion, shown: [], repeats: [], overflow: [], elsewhere: new Map(), withheld: [] };
  const failing = criterion.checks.filter(({ status }) => status !== "passed");
  for (const check of failing.sort((a, b) => rank(a) - rank(b))) {
    const marks = causeMarks(check);
    // A new hint is worth showing even when the error beside it is not new.
    const home = (check.hint ? marks.slice(0, 1) : marks).map((mark) => explainedUnder.get(mark)).find(Boolean);
    if (isWithheld(check)) sorted.withheld.push(check);
    else if (home === criterion) sorted.repeats.push(check);
    else if (home) sorted.elsewhere.set(home, [...(sorted.elsewhere.get(home) ?? []), check]);
    else if (sorted.shown.length === FAILURES_SHOWN) sorted.overflow.push(check);
    else {
      sorted.shown.push(check);
      for (const mark of marks) explainedUnder.set(mark, criterion);
    }
  }
  return sorted;
}

/** Recognised mistakes teach the most, and blocked checks the least. */
function rank({ status, hint }: CheckScore): number {
  if (status === "blocked") return 2;
  return hint ? 0 : 1;
}

function referral(home: CriterionScore, checks: CheckScore[], besideOthers: boolean): Remark {
  const start = besideOthers ? "Also fails for the same reason as" : "Same cause as";
  return withTitles(checks, `${start} "${home.title}"`);
}

function remark(checks: CheckScore[], text: string): Remark[] {
  return checks.length === 0 ? [] : [withTitles(checks, text)];
}

function withTitles(checks: CheckScore[], text: string): Remark {
  const named = checks.filter((check) => check.status === "failed" && !check.call && !isWithheld(check));
  if (named.length === 0 || named.length < checks.length) return { text: `${text}.`, titles: [] };
  const titles = named.slice(0, TITLES_SHOWN).map(({ title }) => title);
  if (named.length > TITLES_SHOWN) titles.push(`and ${named.length - TITLES_SHOWN} more`);
  return { text: `${text}:`, titles };
}
