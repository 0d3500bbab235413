import type { Rubric } from "./rubric";

/** The rules for an assignment in writing tests that a JSON Schema cannot state. */
export function testsRubricFault({ testsFor, criteria, files }: Rubric): string | undefined {
  const stray = criteria.find(({ mistakes }) => (mistakes === undefined) !== (testsFor === undefined));
  if (stray && !testsFor) return `criterion "${stray.id}" has "mistakes", so the rubric needs "testsFor"`;
  if (stray) return `criterion "${stray.id}" needs "mistakes", since the rubric has "testsFor"`;
  if (!testsFor) return undefined;
  if (files?.length !== 1) return 'with "testsFor", "files" must name the one test file that students write';
  const shown = criteria.find(({ publicPoints, sourceChecks }) => publicPoints > 0 || sourceChecks);
  return shown && `criterion "${shown.id}" can have no public points or source checks, since students have no solution`;
}
