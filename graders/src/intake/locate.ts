import type { SourceFile } from "../base/source-file";
import { choose } from "./choose";
import { couldBeWork, fitsStub, isOneOf, type Wanted } from "./could-be-work";
import { baseName, isNamedAfter, isTestOrDeclaration, isTypeScript, languageOf, resembles, stemOf } from "./file-names";
import { followImports } from "./imported-files";
import { bareCode, classesIn, holdsOnlyTests, leavesUnwritten } from "./source-text";
import type { Located, Submission } from "./submission";
import { suspectNotes } from "./wording";

export { locateImport } from "./locate-import";

/** Finds the file that holds an assignment's class. */
export function locate(submission: Submission, wanted: Wanted): Located {
  const { stub = "", others = [] } = wanted;
  const fileName = baseName(wanted.fileName);
  const stem = stemOf(fileName);
  const search = { fileName, others, suspects: () => couldBeWork(submission, wanted) };
  const sources = submission.files.filter(({ path }) => isTypeScript(path) && !isTestOrDeclaration(path));
  const stubCode = bareCode(stub);
  const isWork = ({ text }: SourceFile): boolean => !["", stubCode].includes(bareCode(text));
  const hasClass = ({ text }: SourceFile): boolean => classesIn(text).length > 0;
  const declares = ({ text }: SourceFile): boolean => classesIn(text).includes(stem);
  const named = sources.filter(
    ({ path, text }) => languageOf(path) && isNamedAfter(path, fileName) && !holdsOnlyTests(text),
  );

  const isOthers = ({ text }: SourceFile): boolean => isOneOf({ path: "", text }, others);
  const namesClass = ({ text }: SourceFile): boolean => bareCode(text).includes(stem) || /\bexport\s*\*/.test(text);
  const ownNamed = named.filter((file) => declares(file) || !isOthers(file));

  const searches: (() => SourceFile[])[] = [
    // A file that never names the class may have been saved over, so one that defines the class is its rival.
    () => (ownNamed.some((file) => isWork(file) && namesClass(file)) ? ownNamed : []),
    () => sources.filter((file) => declares(file) || ownNamed.includes(file)),
    () => sources.filter((file) => resembles(file.path, fileName) && hasClass(file) && !isOthers(file)),
    () =>
      sources.filter(
        (file) => fitsStub(file.text, stub) && !isOneOf(file, others) && !leavesUnwritten(file.text, stub),
      ),
  ];
  for (const find of searches) {
    const candidates = find().filter(isWork);
    if (candidates.length === 0) continue;
    const located = choose(submission, { ...search, candidates });
    if (located.kind !== "found") return located;
    const { file } = located;
    if (file.path === submission.chosen?.[fileName]) return located;
    const isUnclear = !declares(file) && classesIn(file.text).length > 1;
    const guessed = isUnclear || !languageOf(file.path) || !(declares(file) || resembles(file.path, fileName));
    const isBare = !hasClass(file) || leavesUnwritten(file.text, stub);
    const doubts = isBare
      ? search
          .suspects()
          .filter((other) => other !== file && !followImports(file, submission.files).all.includes(other))
      : [];
    return { ...located, notes: [...located.notes, ...suspectNotes(doubts, fileName)], ...(guessed && { guessed }) };
  }
  const standIns = sources.filter(
    (file) => (named.includes(file) || declares(file)) && stubCode !== "" && bareCode(file.text) === stubCode,
  );
  return choose(submission, { ...search, candidates: [], standIns });
}
