import { posix } from "node:path";
import type { SourceFile } from "../base/source-file";
import { folderOf, formerStems, type Language, languageOf, stemOf, withoutSourceEnding } from "./file-names";

/**
 * The file that a student's relative import means. What Node or TypeScript would pick comes first; then a file that was
 * renamed or moved on its way here, but only if there is no doubt which.
 */
export function resolveImport(files: SourceFile[], fromPath: string, specifier: string): SourceFile | undefined {
  const matches = importMatches(files, fromPath, specifier);
  return matches.length === 1 ? matches[0] : undefined;
}

/** The files that an import fits best. There are several only if they differ. */
export function importMatches(files: SourceFile[], fromPath: string, specifier: string): SourceFile[] {
  const written = specifier.normalize("NFC").replaceAll("\\", "/");
  if (!/^\.\.?(?:\/|$)/.test(written)) return [];
  const target = posix.join(folderOf(fromPath), written);
  const meanings = meaningsOf(target, /(?:^|\/)\.{0,2}$/.test(written));
  for (const path of exactPaths(target, meanings)) {
    const file = files.find((candidate) => candidate.path === path);
    if (file) return [file];
  }
  const others = files.filter(({ path }) => path !== fromPath);
  for (const fits of [inPlace, renamedInPlace, moved]) {
    for (const meaning of meanings) {
      for (const language of languagesFor(target)) {
        const matches = others.filter(({ path }) => languageOf(path) === language && fits(path, meaning, fromPath));
        if (matches.length > 0) return nearest(matches, fromPath);
      }
    }
  }
  return [];
}

/** Whether a relative import names a file with this stem, in whatever folder. */
export function namesFile(specifier: string, stem: string): boolean {
  return specifier.replace(/^.*\/|\.[jt]s$/g, "").toLowerCase() === stem.toLowerCase();
}

/** The languages that an import may lead to, best first. */
export function languagesFor(target: string): Language[] {
  return languageOf(target) === "json" ? ["json"] : ["ts", "js", "json"];
}

/** The paths, without endings, that an import may stand for. */
function meaningsOf(target: string, isFolder: boolean): string[] {
  const index = posix.join(target, "index");
  if (isFolder) return [index];
  return languageOf(target) ? [withoutSourceEnding(target)] : [target, index];
}

function exactPaths(target: string, meanings: string[]): string[] {
  if (languageOf(target)) return [target.replace(/\.([cm]?)js$/, ".$1ts"), target];
  return meanings.flatMap((meaning) => [".ts", ".tsx", ".js", ".json", ".d.ts"].map((ending) => meaning + ending));
}

function inPlace(path: string, meaning: string): boolean {
  return withoutSourceEnding(path).toLowerCase().replace(/\.d$/, "") === meaning.toLowerCase();
}

function renamedInPlace(path: string, meaning: string): boolean {
  return folderOf(path).toLowerCase() === folderOf(meaning).toLowerCase() && wasNamed(path, meaning);
}

function moved(path: string, meaning: string, fromPath: string): boolean {
  // Many folders have an `index`, so only an upload that flattened them all can be taken to have moved one.
  if (posix.basename(meaning) === "index" && folderOf(path) !== folderOf(fromPath)) return false;
  return wasNamed(path, meaning);
}

function wasNamed(path: string, meaning: string): boolean {
  return formerStems(path).includes(stemOf(`${meaning}.ts`).toLowerCase());
}

function nearest(matches: SourceFile[], fromPath: string): SourceFile[] {
  const beside = matches.filter(({ path }) => folderOf(path) === folderOf(fromPath));
  const [first, ...rest] = beside.length > 0 ? beside : matches;
  return rest.every(({ text }) => text === first.text) ? [first] : [first, ...rest];
}
