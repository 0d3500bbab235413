import { basename, dirname, join, relative, sep } from "node:path";
import { InputError } from "../../base/input-error";
import { isModelWord, wordsOf } from "../../grading/sort-imports";
import { readText } from "../../grading/suite-files";

/** A folder or file with such a word in its name may hold the solution. */
export const isSolutionWord = (word: string): boolean => isModelWord(word) || /^(?:completed?|finished)$/.test(word);

/** Whether `candidate` is named as the solution or stub of `path`: `sum-solution.js`, or `proof.ci.js` in its folder. */
export function fits(candidate: string, path: string, isMark: (word: string) => boolean, dir: string): boolean {
  const own = wordsOf(basename(path));
  const isExtra = (word: string): boolean => (isMark(word) || word === "ci") && !own.includes(word);
  const stem = wordsOf(basename(candidate)).filter((word) => !isExtra(word));
  if (stem.length > 0) return stem.join("") === own.join("");
  const home = relative(dir, dirname(candidate))
    .split(sep)
    .filter((part) => !wordsOf(part).every(isExtra));
  return [dirname(path), dirname(dirname(path))].includes(join(dir, ...home));
}

/** The one among `candidates` that goes with `path`: by its name, and then by the folders that they share. */
export function counterpart(
  path: string,
  candidates: string[],
  isMark: (word: string) => boolean,
  dir: string,
): string | undefined {
  if (candidates.includes(path)) return path;
  const folders = dirname(path).split(sep);
  const rank = (candidate: string): number =>
    dirname(candidate)
      .split(sep)
      .filter((part) => folders.includes(part)).length +
    (wordsOf(basename(candidate)).every((word) => isMark(word) || word === "ci") ? 0 : 0.5) +
    (wordsOf(relative(dir, candidate)).some((word) => /^examples?$/.test(word)) ? -0.25 : 0);
  const [best, rival] = candidates.filter((each) => fits(each, path, isMark, dir)).sort((a, b) => rank(b) - rank(a));
  if (!rival || rank(rival) < rank(best) || readText(rival) === readText(best) || isMark !== isSolutionWord)
    return best;
  const [one, other, wanted] = [best, rival, path].map((each) => relative(dir, each));
  throw new InputError(`${one} and ${other} could each be the solution for ${wanted}. Name one with --solution.`);
}
