import { isBuiltin } from "node:module";
import { readText, suiteFiles } from "../../grading/suite-files";

const NO_RULES = { files: {}, folders: [] };
const PACKAGE = /\b(?:from|import|require)[\s(]*["']([^."'\n][^"'\n]*)["']/;
const GAPS: [RegExp, string][] = [
  [/(?<![.\w$])(document|window|localStorage|sessionStorage|alert|prompt|DOMParser|HTML\w*Element)\s*[.({]/, "a DOM"],
  [/(?<![.\w$])(fetch|XMLHttpRequest|WebSocket)\s*\(/, "the network"],
];

interface Gap {
  path: string;
  line: number;
  what: string;
}

export const describeGap = (name: string, { line, what }: Gap): string =>
  `${name} line ${line} uses ${what}, which the sandbox does not have.`;

/**
 * Where a solution reaches for something that the sandbox may lack. A test may supply a stand-in, so this is only a
 * suspicion, unless it is borne out by `failure`, which is what was said when the solution ran.
 */
export function gapIn(solutions: string[], failure?: string): Gap | undefined {
  for (const path of suiteFiles(solutions, NO_RULES).modules.keys()) {
    for (const [at, line] of readText(path).split("\n").entries()) {
      if (/^\s*(?:\/\/|\/?\*)/.test(line)) continue;
      const name = PACKAGE.exec(line)?.[1];
      const uses = GAPS.map(([pattern, what]) => [pattern.exec(line)?.[1], what]);
      if (name) uses.push([name.replace(/^node:/, ""), isBuiltin(name) ? "a module of Node's" : "a package"]);
      const [word, what] =
        uses.find(([used]) => used && new RegExp(`(?<!\\w)${used.replace(/\W/g, ".")}(?!\\w)`).test(failure ?? used)) ??
        [];
      if (word) return { path, line: at + 1, what: `${what} (${word})` };
    }
  }
  return undefined;
}
