import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { decodeText } from "../base/text-encoding";
import { isClutter } from "../intake/file-names";
import { relativeImportsIn } from "../intake/source-text";
import { type ImportRules, importTarget, kindAt } from "../kit/import-rules";

export interface SuiteFiles {
  /** The Jest files and the helpers that they import, by absolute path. One that cannot be read is empty. */
  modules: Map<string, string>;
  /** Files that they may read, as far as the strings in their code tell. */
  data: string[];
  /** The names of the student's files that they import. */
  imports: string[];
}

/** What some Jest files are made of, by a rough reading that does not wait for the compiler. */
export function suiteFiles(paths: string[], rules: ImportRules): SuiteFiles {
  const modules = new Map([...paths, ...(paths.length > 0 ? (rules.setup ?? []) : [])].map((path) => [path, ""]));
  const [data, imports] = [new Set<string>(), new Set<string>()];
  for (const path of modules.keys()) {
    const text = readText(path);
    modules.set(path, text);
    const specifiers = relativeImportsIn(text);
    for (const target of specifiers.flatMap((specifier) => importTarget(rules, path, specifier) ?? [])) {
      if ("submission" in target) imports.add(target.submission);
      else if (!modules.has(target.helper)) modules.set(target.helper, "");
    }
    for (const file of dataOf(path, text, specifiers)) data.add(file);
  }
  return { modules, data: [...data].filter((path) => !modules.has(path)), imports: [...imports] };
}

/** Empty if there is no such file. */
export function readText(path: string): string {
  try {
    return decodeText(readFileSync(path)).text.replace(/\r\n?/g, "\n");
  } catch {
    return "";
  }
}

function dataOf(path: string, text: string, specifiers: string[]): string[] {
  if (!/["'](?:node:)?fs(?:\/promises)?["']/.test(text)) return [];
  // `join(__dirname, "..", "data")` names one path, and so does the fixed start of a template.
  const joined = text.replace(/(?<=(?:__dirname|import\.meta\.dirname)[^)\n]*)["']\s*,\s*["']/g, "/");
  return [...(text + joined).matchAll(/(?:["'`]|\$\{__dirname\})\/?([\p{L}\d_.][\p{L}\d_./ -]*)(?=["'`$])/gu)]
    .map(([, name]) => name)
    .filter((name) => /[^./ ]/.test(name) && !specifiers.includes(name))
    .flatMap((name) => filesAt(resolve(dirname(path), name)));
}

/** The file at this path, or all the files under it. */
export function filesAt(path: string): string[] {
  const kind = kindAt(path);
  if (kind !== "folder") return kind ? [path] : [];
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => !isClutter(entry.name) && !entry.isSymbolicLink())
    .map(({ name }) => name)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}
