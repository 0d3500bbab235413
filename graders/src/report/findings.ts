import { isWithheld } from "../score/cause";
import type { AssignmentScore, CheckScore, CriterionScore } from "../score/score";
import { type SortedChecks, sortChecks } from "./sort-checks";
import { counted } from "./wording";

const TITLES_SHOWN = 8;

/** What there is to say about criteria that did not pass, with each root cause said once in its assignment. */
export interface Finding {
  /** Several only when the same words would stand under each. */
  criteria: CriterionScore[];
  /** One check for each cause that is first met here. */
  shown: CheckScore[];
  /** Sentences that account for the checks that are not shown. */
  remarks: Remark[];
  /** From withheld checks, and given nowhere else. */
  hints: string[];
}

interface Remark {
  text: string;
  /** The checks meant, where their titles are all that tells them apart. */
  titles: string[];
}

export function criterionPassed({ checks }: CriterionScore): boolean {
  return checks.every(({ status }) => status === "passed");
}

export function findingsOf({ criteria }: AssignmentScore): Finding[] {
  const groups = new Map<CriterionScore | string, SortedChecks[]>();
  for (const sorted of sortChecks(criteria.filter((criterion) => !criterionPassed(criterion)))) {
    const home = soleCause(sorted);
    const key = home ? `cause under ${home.id}` : sorted.criterion;
    groups.set(key, [...(groups.get(key) ?? []), sorted]);
  }
  return [...groups.values()].map(findingOf);
}

/** The criterion whose explanation is the whole story of this one. A blocked criterion can be its own. */
function soleCause({ criterion, shown, hints, elsewhere }: SortedChecks): CriterionScore | undefined {
  if (hints.length > 0 || shown.length + elsewhere.size !== 1) return undefined;
  if (shown.length === 1) return shown[0].status === "blocked" ? criterion : undefined;
  return [...elsewhere.keys()][0];
}

function findingOf(group: SortedChecks[]): Finding {
  const criteria = group.map(({ criterion }) => criterion);
  const shown = group.flatMap((sorted) => sorted.shown);
  const { hints, overflow } = group[0];
  const repeats = group.flatMap((sorted) => sorted.repeats).filter(({ status }) => status === "failed");
  const withheld = group.flatMap((sorted) => sorted.withheld);
  const homes = new Set(group.flatMap(({ elsewhere }) => [...elsewhere.keys()]));
  const referrals = [...homes]
    .filter((home) => !criteria.includes(home))
    // A blocked check that is shown names its gate already.
    .filter(() => shown.length === 0 || shown.some(({ status }) => status === "failed"))
    .map((home) => {
      const checks = group.flatMap(({ elsewhere }) => elsewhere.get(home) ?? []);
      const start = criteria.length > 1 ? `These ${criteria.length} have the same` : "Same";
      const whole = shown.length + hints.length === 0 && homes.size === 1;
      return withTitles(checks, `${whole ? start : "In part, the same"} cause as "${home.title}"`);
    });
  const reason = shown.length > 1 ? "a reason given above" : "the same reason";
  const remarks = [
    ...remark(repeats, `${counted(repeats.length, "more check")} failed for ${reason}`),
    ...remark(overflow, `${counted(overflow.length, "more check")} failed in other ways`),
    ...referrals,
    ...remark(withheld, `${counted(withheld.length, "hidden check")} did not pass`),
  ];
  return { criteria, shown, remarks, hints };
}

function remark(checks: CheckScore[], text: string): Remark[] {
  return checks.length === 0 ? [] : [withTitles(checks, text)];
}

function withTitles(checks: CheckScore[], text: string): Remark {
  const named = checks.filter((check) => check.status === "failed" && !check.call && !check.hint && !isWithheld(check));
  if (named.length === 0 || named.length < checks.length) return { text: `${text}.`, titles: [] };
  const titles = named.slice(0, TITLES_SHOWN).map(({ title }) => title);
  if (named.length > TITLES_SHOWN) titles.push(`and ${named.length - TITLES_SHOWN} more`);
  return { text: `${text}:`, titles };
}
