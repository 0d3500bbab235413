import { formerStems, isArchive, isProjectFile, isTestOrDeclaration, languageOf, stemOf } from "../intake/file-names";
import { classesIn } from "../intake/source-text";
import type { Entry } from "../intake/tree";
import { info, listed } from "../intake/wording";
import { contentOf, groupsOf, type Layout } from "./layout";
import { importedStems, peekAt } from "./peek";

/** A folder, an archive or a file of code for each student, named after them. */
export const plain: Layout = {
  platform: "plain",
  idKind: "any",

  claim: (entries) =>
    entries.filter(
      (entry) =>
        entry.kind === "folder" || (entry.kind === "file" && (isArchive(entry.name) || isCode(entry) || isBare(entry))),
    ),

  async sort(claimed) {
    const handIns = groupsOf(claimed, idOf).map((own) => ({
      id: idOf(own[0]),
      notes: own.length > 1 ? [info(`Took ${listed(own.map(({ name }) => name))} together.`)] : [],
      entries: own.length > 1 ? own : own.map(contentOf),
    }));
    return { handIns, unused: [] };
  },
};

/** Whether these are the top of a project, or the files of one program, rather than the work of several people. */
export async function isOneSubmission(entries: Entry[]): Promise<boolean> {
  const names = new Set(entries.map(({ name }) => name));
  if (names.has("src") || (names.has("package.json") && names.has("tests"))) return true;
  const claimed = plain.claim(entries);
  const files = claimed.filter(isCode);
  if (files.length === 0 || files.length * 2 < claimed.length) return false;
  const imported = await importedStems(files);
  // A set, because several files named for one class come from several people.
  const parts = new Set<string>();
  for (const file of files) {
    const classes = classesIn(await peekAt(file)).map((name) => name.toLowerCase());
    const stem = formerStems(file.name).find((name) => classes.includes(name) || imported.has(name));
    if (stem || isTestOrDeclaration(file.name)) parts.add(stem ?? file.name);
  }
  return parts.size * 2 > claimed.length;
}

function isCode({ kind, name }: Entry): boolean {
  if (kind !== "file" || /\.config\.\w+$/.test(name)) return false;
  return ["ts", "js"].includes(languageOf(name) ?? "") || /\.java$/i.test(name);
}

/** A zip that has lost its ending. */
function isBare({ name }: Entry): boolean {
  return !name.includes(".") && !isProjectFile(name);
}

function idOf({ kind, name }: Entry): string {
  return kind === "folder" ? name : stemOf(name);
}
