import { posix } from "node:path";
import type { SourceFile } from "../base/source-file";
import { choose } from "./choose";
import { type CourseFile, couldBeWork } from "./could-be-work";
import {
  baseName,
  folderOf,
  formerStems,
  isTestOrDeclaration,
  languageOf,
  resembles,
  stemOf,
  withoutSourceEnding,
} from "./file-names";
import { languagesFor } from "./resolve-import";
import { bareCode } from "./source-text";
import type { Located, Submission } from "./submission";
import { listed, review } from "./wording";

/** A course's own repository may hold its model answers, and students hand in the whole of it. */
const MODEL_FOLDER = /(?:^|\/)(?:solutions?|answers?|reference)\//i;
/** With no more files than this, any of them may be the work that an untouched stub lacks. */
const FEW_FILES = 3;

/**
 * Finds the file that a Jest file's relative import stands for, wherever the two lie. `siblings` are the paths of the
 * assignment's other files, which may have the same name.
 */
export function locateImport(
  submission: Submission,
  specifier: string,
  others: CourseFile[] = [],
  stub = "",
  siblings: string[] = [],
): Located {
  const parts = posix.normalize(specifier.normalize("NFC")).split("/");
  const target = parts.filter((part) => !/^\.{0,2}$/.test(part)).join("/") || "index";
  const stem = baseName(withoutSourceEnding(target));
  const wantsTestFile = isTestOrDeclaration(`${withoutSourceEnding(target)}.ts`);
  const language = languageOf(target) ?? "ts";
  const namesakes = siblings
    .filter((path) => baseName(path) === baseName(target))
    .map((other) => ({ other, most: Math.max(0, ...submission.files.map(({ path }) => closeness(path, other))) }));
  // A namesake lays claim to the files that match it best.
  const nearestSibling = (path: string): number =>
    Math.max(0, ...namesakes.map(({ other, most }) => (closeness(path, other) === most ? most : 0)));
  let candidates = submission.files.filter(
    ({ path }) =>
      languagesFor(target).some((language) => language === languageOf(path)) &&
      (wantsTestFile || !isTestOrDeclaration(path)) &&
      closeness(path, target) > nearestSibling(path),
  );
  const outside = candidates.filter(({ path }) => !MODEL_FOLDER.test(path) || MODEL_FOLDER.test(target));
  if (outside.length > 0) candidates = outside;
  const isStub = ({ text }: SourceFile): boolean => stub.trim() !== "" && bareCode(text) === bareCode(stub);
  const folders = [folderOf(target), `${target}/`, folderOf(target.replace(/^exercises\/[^/]+\//, ""))];
  const preferences: ((path: string) => number)[] = [
    (path) => Number(languageOf(path) !== "json"),
    (path) => closeness(path, target),
    (path) => Number(languageOf(path) === language),
    // Beside `step.ts`, both `step-2.ts` and `Step.ts` are files of their own. `step (1).ts` is a rival.
    (path) => Number(stemOf(path).replace(/ ?\(\d+\)$/, "") === stem),
    // The very folder that the import names beats one like it deeper down.
    (path) => Number(folders.includes(folderOf(path))),
  ];
  const standIns = candidates.filter(isStub);
  // Another exercise's file of the same name is further off than this one's stub, and does not take its place.
  const nearest = Math.max(0, ...standIns.map(({ path }) => closeness(path, target)));
  candidates = candidates.filter((file) => !isStub(file) && closeness(file.path, target) >= nearest);
  for (const preference of preferences) candidates = best(candidates, preference);
  // Neither an index file nor another language is an assumption worth a note.
  const natural = candidates.find(({ path }) => [stem, "index"].includes(stemOf(path)) && !/\.txt$/i.test(path));
  const fileName = natural ? baseName(natural.path) : `${stem}.${language}`;
  const suspects = (): SourceFile[] => {
    const all = couldBeWork(submission, { fileName, stub, others }).filter(
      ({ path }) => nearestSibling(path) <= closeness(path, target),
    );
    if (standIns.length === 0) return all;
    const isLoose = submission.files.length <= FEW_FILES && !standIns.some(({ path }) => path === target);
    const isBeside = (path: string): boolean => standIns.some((file) => folderOf(file.path) === folderOf(path));
    return all.filter(({ path }) =>
      MODEL_FOLDER.test(path) ? stemOf(path) === stem : isLoose || (isBeside(path) && resembles(path, fileName)),
    );
  };
  const written = candidates.filter(({ text }) => text.trim() !== "");
  const unplaced = submission.files.filter(
    ({ path, text }) =>
      text.trim() !== "" && closeness(path, target) > 0 && closeness(path, target) === nearestSibling(path),
  );
  const chosen = Object.keys(submission.chosen ?? {}).find((name) => stemOf(name) === stem);
  if (written.length + standIns.length === 0 && unplaced.length > 0 && !chosen) {
    const message = `${listed(unplaced.map(({ path }) => path))} could be any of several files named ${fileName}. Hand in each inside its folder.`;
    return { kind: "needs-review", notes: [review(message)], candidates: unplaced };
  }
  return choose(submission, { fileName: chosen ?? fileName, candidates: written, standIns, others, suspects });
}

function best(files: SourceFile[], preference: (path: string) => number): SourceFile[] {
  const top = Math.max(...files.map(({ path }) => preference(path)));
  return files.filter(({ path }) => preference(path) === top);
}

/** How many parts of the import a path matches. A folder's index file matches a little less than a file would. */
function closeness(path: string, imported: string): number {
  const target = withoutSourceEnding(imported);
  if (languageOf(imported) === "json") return sharedEnd(path, target);
  const asIndex = sharedEnd(path, `${target}/index`) - 1;
  const indexWithoutItsFolder = asIndex === 0 && folderOf(path) === "" && baseName(target) === "src";
  return Math.max(sharedEnd(path, target), indexWithoutItsFolder ? 0.25 : asIndex - 0.5);
}

function sharedEnd(path: string, meaning: string): number {
  const [name, ...wanted] = meaning.toLowerCase().split("/").reverse();
  if (!formerStems(path).includes(name)) return 0;
  const folders = folderOf(path).toLowerCase().split("/").reverse().slice(1);
  const firstDifference = wanted.findIndex((folder, depth) => folder !== folders[depth]);
  return 1 + (firstDifference < 0 ? wanted.length : firstDifference);
}
