import { bindingsOf, withoutComments } from "../intake/source-text";
import { readText } from "./suite-files";

interface Imported {
  path: string;
  specifier: string;
}

const UNFINISHED = /\btodo\b|not (?:yet )?(?:implemented|written)|your code/i;
const HEAD = String.raw`(?:=>|(?<![\w$])(?!(?:if|for|while|catch|switch)\b)[\w$]+\s*\([^()]*\)(?:\s*:[^{};=]+)?)`;
const PLACEHOLDER = String.raw`(?:-?[\w$]+|"[^"]*"|'[^']*'|\x60\x60|\[[^[\]()]*\]|\(?\{\s*\}\)?)`;
/** A function that does nothing, only throws, or returns a constant or its argument. */
const IDLE = new RegExp(
  String.raw`${HEAD}\s*\{\s*(?:return\s*${PLACEHOLDER}?|throw\b[^{}]*)?[\s;]*\}|=>\s*${PLACEHOLDER}\s*(?:[;}]|$(?!\s*[.?)&|]))`,
  "m",
);
const DECLARATION = /\b[xf]?(?:test|it)(?:\.\w+)*\s*[(`]/;
const IMPORT = /\b(?:import|const|let|var)\b[\w$\s{},*:]+(?:from|=\s*require\s*\()\s*["'][^"'\n]*["']/g;

/**
 * Whether a Jest file uses a module only to check what its `subjects` do, so that it can have a copy to itself: the
 * module is finished and keeps nothing, it is only called, and no test makes a claim about it alone.
 */
export function onlyChecks({ path, specifier }: Imported, subjects: Imported[], tests: string): boolean {
  const namesOf = (from: string): string[] => bindingsOf(tests, from).map(({ local }) => local.replaceAll("$", "\\$"));
  const [own, tested] = [namesOf(specifier), subjects.flatMap((subject) => namesOf(subject.specifier))];
  if (own.length === 0 || !holdsPlainFunctions(readText(path))) return false;
  const use = (names: string[]): string => `(?<![\\w$.])(?:${names.join("|")})(?![\\w$])`;
  const has = (text: string, pattern: string): boolean => new RegExp(pattern).test(text);
  const code = withoutComments(tests)
    .replace(IMPORT, "")
    .replace(/(["'])(?:\\.|(?!\1).)*\1/g, '""');
  if (has(code, `${use(own)}(?!(?:\\.[\\w$]+)?\\s*\\()`)) return false;
  return code
    .split(DECLARATION)
    .slice(1)
    .every((test) => !has(test, use(own)) || has(test, use(tested)));
}

function holdsPlainFunctions(text: string): boolean {
  const code = withoutComments(text);
  if (UNFINISHED.test(text) || IDLE.test(code)) return false;
  if (!/\breturn\s+[^\s;}]|=>\s*[^\s{]/.test(code) || /\b(?:class|this)\b/.test(code)) return false;
  let outline = code;
  for (let before = ""; before !== outline; ) [before, outline] = [outline, outline.replace(/\{[^{}]*\}/g, "§")];
  return !/\b(?:let|var|new|Symbol)\b|(?<!\bexports\s*)=\s*[[§]/.test(outline);
}
