import type { SourceFile } from "../base/source-file";
import { choose } from "./choose";
import { baseName, languageOf, stemOf } from "./file-names";
import { bareCode, relativeImportsIn } from "./source-text";
import type { Located, Submission } from "./submission";

interface Wanted {
  /** Such as `my-tests/Name.test.ts`. */
  path: string;
  /** The starter. */
  stub?: string;
  /** The name of the file under test. */
  tested: string;
  /** The paths of the course's own checks, which every repository holds. */
  checks: string[];
}

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

/** Finds the Jest file that a student wrote: by its place, by its name, or else by what it imports. */
export function locateTests(submission: Submission, { path, stub = "", tested, checks }: Wanted): Located {
  const isAt = (place: string, file: SourceFile): boolean => `/${file.path}`.endsWith(`/${place}`);
  const name = letters(stemOf(tested));
  const files = submission.files.filter(
    (file) => languageOf(file.path) !== "json" && !checks.some((check) => isAt(check, file)),
  );
  const importing = files.filter(
    ({ text }) =>
      /^\s*(?:describe|test|it)[.(]/m.test(text) &&
      relativeImportsIn(text).some((specifier) => letters(stemOf(specifier)) === name),
  );
  const placed = files.filter((file) => isAt(path, file));
  const isNamed = (file: SourceFile): boolean => {
    const stem = letters(stemOf(file.path));
    return stem.includes(name) && /test|spec/.test(stem.slice(stem.lastIndexOf(name) + name.length));
  };
  const named = files.filter(isNamed);
  const isWork = ({ text }: SourceFile): boolean => !["", bareCode(stub)].includes(bareCode(text));
  const candidates = [placed, named, importing].map((tier) => tier.filter(isWork)).find((tier) => tier.length > 0);
  const mayBeTests = (file: SourceFile): boolean =>
    !checks.some((check) => isAt(check, file)) &&
    !/(?:^|\/)(?:assignments|hints)\//.test(file.path) &&
    (isNamed(file) || (isWork(file) && letters(file.text).includes(name) && /\bexpect\s*\(/.test(file.text)));
  return choose(submission, {
    fileName: baseName(path),
    candidates: candidates ?? [],
    standIns: named,
    others: [],
    // With no code at all, whatever was handed in deserves a look.
    suspects: () => [
      ...submission.documents.filter((file) => files.length === 0 || mayBeTests(file)),
      ...files.filter((file) => !named.includes(file) && mayBeTests(file)),
    ],
  });
}
