import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import { bareCode, relativeImportsIn } from "../intake/source-text";
import { moduleAt, withoutEnding } from "../kit/import-rules";
import { subjectOf } from "./criteria";
import { onlyChecks } from "./only-checks";
import { readText } from "./suite-files";

/** A relative import of a Jest file's, or of a helper's. */
interface Import {
  /** Absolute. Where no such file exists, it is the one that a student would write. */
  path: string;
  exists: boolean;
  specifier: string;
}

const MODEL_WORD = /^(?:solutions?|solved|answers?|models?|reference|examples?|exemplar|proof|oracle|meta)$/;
const HELPER_WORD =
  /^(?:helpers?|fixtures?|cases|testcases|testdata|data|mocks?|setup|support|expected|tests?|specs?)$/;
const TITLE = /\b[xf]?(?:describe|test|it)(?:\.\w+)*\s*\(\s*(["'`])(.*?)\1/g;

/** `sum`, `solution` for `sumSolution`, `sum-solution` and `sum/solution`. */
export const wordsOf = (path: string): string[] =>
  withoutEnding(path)
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

export const isModelWord = (word: string): boolean => MODEL_WORD.test(word);
export const looksLikeModel = (path: string): boolean => wordsOf(path).some(isModelWord);

/**
 * The files that a Jest file imports and that students write, as absolute paths. Its other imports are its own:
 * helpers, data and model answers. `named` settles it for the files that exist.
 */
export function studentFilesOf(test: string, named: string[] = []): string[] {
  const students: Import[] = [];
  const helpers: Import[] = [];
  const readers = new Set([test]);
  for (const reader of readers) {
    const text = readText(reader);
    const imports = relativeImportsIn(text).map((specifier) => importOf(reader, specifier));
    const kinds = imports.map((each) => kindOf(each, test, text, named));
    const hasSubject = students.length > 0 || kinds.includes("student");
    // What the file under test imports too may have to be one module for both, and so the student's.
    const ofSubjects = imports.flatMap(({ path }, at) => (kinds[at] === "student" ? importsOf(path) : []));
    // A file that merely lies in `src/` may be the input, and the supposed tool the code under test.
    const isSubject = (each: Import): boolean => isNamedFor(each.path, test) || isTested(each, text);
    const subjects = imports.filter(
      (each, at) => kinds[at] === "student" && isSubject(each) && !isToolName(each) && !holdsData(each),
    );
    imports.forEach((each, at) => {
      const isOpenStudent = kinds[at] === "open" && (!hasSubject || ofSubjects.includes(each.path));
      const mayBeTool = named.length === 0 && subjects.length > 0 && (isOpenStudent || isToolName(each));
      const isTool = mayBeTool && !isSubject(each) && onlyChecks(each, subjects, text);
      if ((kinds[at] === "student" || isOpenStudent) && !isTool) students.push(each);
      else helpers.push(each);
    });
    for (const { path, exists } of helpers)
      if (exists && !looksLikeModel(relative(dirname(test), path))) readers.add(path);
  }
  // A file that tests `solution.js` or `helpers.js` and nothing else tests the student's.
  if (students.length === 0 && named.length === 0) {
    const code = helpers.filter(({ path }) => extname(path) !== ".json");
    const subject = code.find(({ exists }) => !exists) ?? code.find(({ specifier }) => looksLikeModel(specifier));
    students.push(...(subject ? [subject] : code.length === 1 ? code : []));
  }
  return [...new Set(students.map(({ path }) => path))];
}

/**
 * Those of the tests' helpers that only define errors, beside a file that students write. Their code may throw or catch
 * these, so both sides must have the one copy, and it is provided.
 */
export function sharedErrors(helpers: Map<string, string>, written: string[]): string[] {
  const isErrors = (text: string): boolean => {
    const classes = text.match(/\bclass\s+[\w$]+\s*(?:extends\s+[\w$]+\s*)?\{/g) ?? [];
    return (
      classes.some((head) => /extends\s+\w*Error\b/.test(head)) &&
      classes.every((head) => /\sextends\s/.test(head)) &&
      !/\b(?:import|require|function|expect|jest)\b|=>/.test(text.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ""))
    );
  };
  return [...helpers]
    .filter(
      ([path, text]) =>
        written.some((file) => dirname(file) === dirname(path)) && !looksLikeModel(basename(path)) && isErrors(text),
    )
    .map(([path]) => path);
}

function importOf(reader: string, specifier: string): Import {
  const target = resolve(dirname(reader), specifier);
  const found = moduleAt(target);
  const ending = /\.[cm]?tsx?$/.test(reader) ? ".ts" : ".js";
  const stem = /(?:^|\/)\.{0,2}$/.test(specifier) ? join(target, "index") : withoutEnding(target);
  return { path: found ?? (target.endsWith(".json") ? target : stem + ending), exists: found !== undefined, specifier };
}

const importsOf = (path: string): string[] =>
  relativeImportsIn(readText(path)).map((name) => importOf(path, name).path);

const isNamedFor = (path: string, test: string): boolean =>
  wordsOf(subjectOf(path)).join("") === wordsOf(subjectOf(test)).join("");

const isToolName = ({ path }: Import): boolean =>
  /^(?:util(?:s|ity|ities)?|tools?|common|shared)$/i.test(subjectOf(path));

const holdsData = ({ path, exists }: Import): boolean =>
  exists && !/function|class|=>|\)\{|require\(|from"/.test(bareCode(readText(path)));

function kindOf(imported: Import, test: string, text: string, named: string[]): "student" | "helper" | "open" {
  const { path, exists, specifier } = imported;
  if (named.some((file) => withoutEnding(resolve(file)) === withoutEnding(path))) return "student";
  if (path.endsWith(".json") || (exists && named.length > 0)) return "helper";
  const folders = wordsOf(`${dirname(specifier)}/`);
  if (folders.some((word) => isModelWord(word) && !word.startsWith("model"))) return "helper";
  if (isNamedFor(path, test)) return "student";
  const inSource = [...folders, basename(specifier)].some((word) => ["src", "lib", "app"].includes(word));
  const words = inSource ? wordsOf(subjectOf(path)).filter((word) => !word.startsWith("model")) : wordsOf(specifier);
  const isData = holdsData(imported);
  const isNamedModel = words.some((word) => isModelWord(word) && !/^models?$/.test(word)) || words.join("") === "model";
  if (!isData && !isNamedModel && isTested(imported, text)) return "student";
  if (words.some((word) => HELPER_WORD.test(word) || isModelWord(word))) return "helper";
  if (!exists || inSource) return "student";
  const amongTests = /^(?:__)?(?:test|spec)s?(?:__)?$/i.test(dirname(path).split(sep).at(-1) ?? "");
  return amongTests || isData ? "helper" : "open";
}

/** Whether a test's title names the file, or something that is imported from it. */
function isTested({ path, specifier }: Import, text: string): boolean {
  const line =
    text
      .slice(0, text.indexOf(specifier))
      .split(/\b(?:import|const|let|var)\b/)
      .at(-1) ?? "";
  const names = [
    subjectOf(path),
    ...(line.match(/[\w$]+/g) ?? []).filter((name) => !/^(?:from|require|as|\w)$/.test(name)),
  ];
  const starts = [...text.matchAll(TITLE)].map(([, , title]) => /[\w$-]+/.exec(title)?.[0].toLowerCase());
  return names.some((name) => starts.includes(name.toLowerCase()));
}
