import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import type { Assignment } from "./assignment";

/** The paths in the kit of the solutions that an assignment in writing tests may run. Any right one may be a twin. */
export function solutionFiles({ root, rubric, tested }: Assignment): string[] {
  if (!tested) return [];
  const wrong = rubric.criteria.flatMap(({ mistakes = [] }) => mistakes).flatMap((mistake) => mistake.wrong);
  const under = (folder: string): string[] =>
    (existsSync(join(root, folder)) ? readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }) : [])
      .map((path) => `${folder}/${path.replaceAll(sep, "/")}`)
      .filter((path) => statSync(join(root, path)).isFile());
  const ofOthers = (tested.courseFiles ?? [])
    .map(({ fileName }) => fileName)
    .filter((name) => ![...tested.files, ...tested.provided].some(({ path }) => basename(path) === name));
  const calibration = `graders/calibration/${tested.rubric.id}`;
  const isNamed = (path: string): boolean => wrong.includes(path.split("/")[4].replace(/\.(?:ts|diff)$/, ""));
  return [
    ...under("reference/src").filter((path) => !ofOthers.includes(basename(path))),
    ...under(`${calibration}/right`),
    ...under(`${calibration}/wrong`).filter(isNamed),
  ].sort();
}
