import { basename, dirname } from "node:path";
import type { Suite } from "../kit/assignment";
import type { Criterion } from "../kit/rubric";
import type { TestInfo } from "../run/job";
import type { CheckResult } from "../score/tally";

export interface Listing {
  suite: Suite;
  tests: TestInfo[];
}

/** `stack` for `tests/stack.spec.js`. */
export const subjectOf = (path: string): string => basename(path).replace(/([._-](test|spec)s?)?\.\w+$/i, "");

/** Among several files, `fib/test.js` and `fib/index.test.js` go by their folder. */
export const subjectAmong = (path: string, { length }: Listing[]): string =>
  length > 1 && /^(?:index|test|spec)$/.test(subjectOf(path)) ? basename(dirname(path)) : subjectOf(path);

/** A criterion for each top-level `describe`, and one for each file's other tests. Each test is a point. */
export function draftCriteria(listings: Listing[]): Criterion[] {
  const drafts = listings.flatMap(({ suite, tests }) => {
    const subject = subjectAmong(suite.path, listings);
    const groups = tests.filter(({ skipped }) => !skipped).map(({ titles }) => (titles.length > 1 ? titles[0] : null));
    return [...new Set(groups)].map((group) => ({
      title: group || subject,
      points: groups.filter((other) => other === group).length,
      subject,
      suite: suite.name,
      describe: group === null ? undefined : [group],
    }));
  });
  return drafts.map(({ title, points, subject, suite, describe }) => {
    const alike = drafts.filter((other) => other.title === title);
    const isTold = subject !== title && alike.filter((other) => other.subject === subject).length === 1;
    const name =
      alike.length > 1 ? `${title} (${isTold ? subject : `${describe ? "in" : "rest of"} ${suite}`})` : title;
    return { id: name, title: name, points, publicPoints: points, suite, describe };
  });
}

/** Which criterion a test belongs to, and its title there. The innermost `describe` that a criterion names counts. */
export function placeTest(
  criteria: Criterion[],
  { name, visibility }: Suite,
  titles: string[],
): Pick<CheckResult, "criterion" | "title" | "visibility"> {
  const groups = titles.slice(0, -1);
  const [owner] = criteria
    .filter(({ suite, describe = [] }) => name && suite === name && describe.every((title, at) => groups[at] === title))
    .sort((a, b) => (b.describe?.length ?? 0) - (a.describe?.length ?? 0));
  const depth = owner ? (owner.describe?.length ?? 0) : 1;
  return { criterion: owner?.id ?? groups[0] ?? "", title: titles.slice(depth).join(" "), visibility };
}
