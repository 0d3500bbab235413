import type { SourceFile } from "../base/source-file";
import { choose } from "./choose";
import { baseName, formerStems, isTestOrDeclaration, languageOf, stemOf } from "./file-names";
import { bareCode, classesIn, holdsOnlyTests } from "./source-text";
import type { Located, Submission } from "./submission";

export { locateImport } from "./locate-import";

/** Finds an assignment's file. `stub` is the text that students start from. */
export function locate(submission: Submission, { fileName, stub = "" }: { fileName: string; stub?: string }): Located {
  const stem = stemOf(fileName);
  const sources = submission.files.filter(({ path }) => languageOf(path) === "ts" && !isTestOrDeclaration(path));
  const named = sources.filter(
    ({ path, text }) => formerStems(path).includes(stem.toLowerCase()) && !holdsOnlyTests(text),
  );
  const stubCode = bareCode(stub);
  const isWork = ({ text }: SourceFile): boolean => !["", stubCode].includes(bareCode(text));
  const declaring = (): SourceFile[] => sources.filter(({ text }) => classesIn(text).includes(stem));
  const alike = (): SourceFile[] =>
    sources.filter(({ path, text }) => resembles(path, stem) && classesIn(text).length > 0);
  for (const search of [() => named, declaring, alike]) {
    const candidates = search().filter(isWork);
    if (candidates.length > 0) return choose(submission, { fileName: baseName(fileName), candidates });
  }
  return choose(submission, {
    fileName: baseName(fileName),
    candidates: [],
    standIns: named.length > 0 ? named : declaring(),
  });
}

/** As `two_words.ts` and `myname-TwoWords-final.ts` resemble `TwoWords`. */
function resembles(path: string, stem: string): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const name = stemOf(path);
  return [name, ...name.split(/[^\p{L}\d]/u)].some((part) => letters(part) === letters(stem));
}
