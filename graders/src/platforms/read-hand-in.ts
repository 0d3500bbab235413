import type { SourceFile } from "../base/source-file";
import { collect } from "../intake/collect";
import { formerStems, isTestOrDeclaration, isTypeScript } from "../intake/file-names";
import { classesIn } from "../intake/source-text";
import { EARLIER, type Submission, sortedBy, TEXT_ENTRY } from "../intake/submission";
import type { Entry } from "../intake/tree";
import type { HandIn } from "./layout";

/** Each attempt has a submission's limits, so their number needs one too. */
const MOST_EARLIER_ATTEMPTS = 20;

export async function readHandIn({
  id,
  entries,
  entered = [],
  earlier = [],
  keeps,
  notes,
}: HandIn): Promise<Submission> {
  let submission = await readAttempt(id, entries);
  for (const attempt of earlier.slice(0, MOST_EARLIER_ATTEMPTS)) {
    // What could not be read may be the newer version of anything.
    if (submission.unread.some(({ kind }) => kind === "container")) break;
    submission = filledFrom(await readAttempt(id, attempt.entries), submission, keeps);
  }
  const { files, documents } = await readAttempt(id, entered);
  const text = [...documents, ...files].map((part) => part.text).join("\n\n");
  const typed = entered.length > 0 ? [{ path: TEXT_ENTRY, text }] : [];
  return { ...submission, documents: [...typed, ...submission.documents], notes };
}

function readAttempt(id: string, entries: Entry[]): Promise<Submission> {
  return collect(id, () =>
    entries.flatMap((entry) => (entry.kind === "folder" && entry.name === "" ? entry.list() : entry)),
  );
}

/** Adds the earlier files that nothing later replaces, under any name or in any folder. The rest can still be shown. */
function filledFrom(earlier: Submission, later: Submission, keeps: HandIn["keeps"]): Submission {
  const classes = new Set(later.files.flatMap(({ text }) => classesIn(text)).map((name) => name.toLowerCase()));
  const classless = [...later.files.filter(({ text }) => classesIn(text).length === 0), ...later.unread];
  const stemsOf = (files: { path: string }[]): Set<string> => new Set(files.flatMap(({ path }) => formerStems(path)));
  const [stems, classlessStems] = [stemsOf([...later.files, ...later.unread]), stemsOf(classless)];
  const paths = new Set(later.files.map(({ path }) => path));
  const isReplaced = ({ path, text }: SourceFile): boolean => {
    const own = classesIn(text).map((name) => name.toLowerCase());
    // Two files with like names and different classes, such as `part-1.ts` and `part-2.ts`, are not versions of one.
    const alike = own.length > 0 ? classlessStems : stems;
    const sameClasses = own.length > 0 && own.every((name) => classes.has(name));
    return (
      (paths.has(path) && own.length === 0) ||
      sameClasses ||
      formerStems(path).some((stem) => alike.has(stem) || classes.has(stem))
    );
  };
  const unreplaced = keeps ? earlier.files.filter((file) => !isReplaced(file)) : [];
  const kept = unreplaced.map((file) =>
    paths.has(file.path) ? { ...file, path: `upload ${later.files.length}/${file.path}` } : file,
  );
  const shown = new Set(later.documents.map(({ path }) => path));
  const left = [
    ...earlier.files.filter(
      (file) => !unreplaced.includes(file) && isTypeScript(file.path) && !isTestOrDeclaration(file.path),
    ),
    ...earlier.documents,
  ]
    .filter(({ text, bytes }) => bytes || !later.files.some((file) => file.text === text))
    .map((file) => ({ ...file, path: EARLIER + file.path }))
    .filter(({ path }) => !shown.has(path));
  return {
    ...later,
    files: sortedBy([...later.files, ...kept], ({ path }) => path),
    documents: [...later.documents, ...left],
    carried: [...later.carried, ...(keeps === "noted" ? kept.map(({ path }) => path) : [])],
  };
}
