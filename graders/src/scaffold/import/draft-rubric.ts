import { draftCriteria, type Listing, subjectAmong } from "../../grading/criteria";
import type { Criterion } from "../../kit/rubric";

/** Criteria for a rubric file: one for each `describe`, with a point for each test. */
export function draftRubric(listings: Listing[]): Criterion[] {
  // A file that is one `describe` around several is better told by those.
  const wrappers = new Map(listings.map((listing) => [listing.suite.name, wrapperOf(listing)]));
  const unwrapped = listings.map(({ suite, tests }) => ({
    suite,
    tests: tests.map((test) => ({ ...test, titles: test.titles.slice(wrappers.get(suite.name)?.length) })),
  }));
  const taken = new Set<string>();
  return draftCriteria(unwrapped).map(({ title, points, suite = "", describe = [] }) => {
    const path = [...(wrappers.get(suite) ?? []), ...describe];
    const isHidden = listings.some((listing) => listing.suite.name === suite && listing.suite.visibility === "hidden");
    const stem = slugOf(describe[0] ?? "") || slugOf(subjectAmong(suite, listings)) || "tests";
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return {
      id,
      title,
      points,
      publicPoints: isHidden ? 0 : points,
      suite,
      ...(path.length > 0 && { describe: path }),
    };
  });
}

function wrapperOf({ tests }: Listing): string[] {
  const [outer] = tests[0]?.titles ?? [];
  const wraps = tests.every(({ titles }) => titles.length > 2 && titles[0] === outer);
  return wraps && new Set(tests.map(({ titles }) => titles[1])).size > 1 ? [outer] : [];
}

function slugOf(title: string): string {
  const words = title
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase();
  return (words.replace(/^[^a-z]+/, "").match(/[a-z\d]+/g) ?? []).slice(0, 6).join("-");
}
