import type { SourceFile } from "../base/source-file";
import { isProjectFile, isTestOrDeclaration, languageOf, resembles, stemOf } from "./file-names";
import { followImports } from "./imported-files";
import { bareCode, classesIn, holdsClass, holdsOnlyTests, leavesUnwritten, methodsIn } from "./source-text";
import type { Submission } from "./submission";

/** A file that a course asks for. `stub` is the text that students start from. */
export interface CourseFile {
  fileName: string;
  stub?: string;
}

export interface Wanted extends CourseFile {
  /** The course's other files. What is plainly one of those is not this one. */
  others?: CourseFile[];
}

const WRITTEN_DOCUMENT = /\.(?:pdf|docx?|odt|pages|rtf|gdoc|url|webloc|lnk|ipynb)$/i;
/** Following imports is slow, and a student with more files than this needs a look anyway. */
const MOST_FOLLOWED = 20;

/** Whether a file defines one class, with every method of a stub that has several. */
export function fitsStub(text: string, stub = ""): boolean {
  const [wanted, defined] = [methodsIn(stub), methodsIn(text)];
  return wanted.length > 1 && classesIn(text).length === 1 && wanted.every((name) => defined.includes(name));
}

/** Whether a file's name or its class's is that of one of these. */
export function isOneOf({ path, text }: SourceFile, files: CourseFile[]): boolean {
  const classes = classesIn(text);
  return files.some(({ fileName }) => resembles(path, fileName) || classes.includes(stemOf(fileName)));
}

/** The files that may hold the work although none can be graded as it, likeliest first. */
export function couldBeWork(
  { files, documents }: Submission,
  { fileName, stub = "", others = [] }: Wanted,
): SourceFile[] {
  const isStub = (text: string, given = ""): boolean =>
    given !== "" && (bareCode(text) === bareCode(given) || leavesUnwritten(text, given));
  const isOthers = (file: SourceFile): boolean =>
    isOneOf(file, others) || others.some((other) => fitsStub(file.text, other.stub));
  const ofOthers = files.filter((file) => !isTestOrDeclaration(file.path) && isOthers(file));
  const stubs = files.filter(({ text }) => isStub(text, stub));
  const imports = (file: SourceFile): SourceFile[] => followImports(file, files).all;
  const accounted = new Set([...ofOthers, ...stubs].slice(0, MOST_FOLLOWED).flatMap(imports));
  const hasOtherWork = ofOthers.some(({ text }) => !others.some((other) => isStub(text, other.stub)));

  const isPlainly = ({ path, text }: SourceFile): boolean =>
    (holdsClass(text, stemOf(fileName)) &&
      !/(?:^|\/)(?:coverage|assignments\/[^/]+)\/.*\.(?:md|html)$|\.map$/.test(path)) ||
    (resembles(path, fileName) &&
      !isTestOrDeclaration(path) &&
      // A course names its helpers and sample programs after the assignment.
      !(languageOf(path) && isProjectFile(path)) &&
      !holdsOnlyTests(text) &&
      !/\.(?:md|html|map|json)$/i.test(path));
  let followed = 0;
  const isPossibly = (file: SourceFile): boolean => {
    const { path, text } = file;
    // With no code beside it, a README's link may lead to the work.
    if (accounted.size === 0 && /^readme\b/i.test(path) && /https?:\/\//.test(text)) return true;
    if (accounted.has(file) || isProjectFile(path) || isOthers(file) || holdsOnlyTests(text)) return false;
    // A program that uses the course's classes is not one of them.
    if (languageOf(path) && followed++ < MOST_FOLLOWED && imports(file).some((used) => accounted.has(used)))
      return false;
    if (languageOf(path) && bareCode(text) === "" && files.length > 1) return false;
    if (WRITTEN_DOCUMENT.test(path) || holdsClass(text)) return true;
    // Beside the course's own files, a page of notes is most often the course's too.
    return !hasOtherWork && (accounted.size === 0 || !/\.(?:md|html)$/i.test(path));
  };
  const all = [...files, ...documents].filter(({ text }) => !isStub(text, stub));
  return [...new Set([...all.filter(isPlainly), ...all.filter(isPossibly)])];
}
