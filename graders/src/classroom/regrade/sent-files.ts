import { createHash } from "node:crypto";
import { join } from "node:path";
import { baseName, folderOf, formerStems, stemOf } from "../../intake/file-names";
import { readSubmission } from "../../intake/read-submission";
import { classesIn } from "../../intake/source-text";
import { type Submission, submissionOf } from "../../intake/submission";
import { LAYOUT } from "../folder/layout";
import { replaceFiles } from "../folder/replace-files";
import { storedPaths } from "../folder/safe-name";
import type { Scorer } from "./scorer";

/** Copies files that came outside the download, such as by e-mail, and returns their folder within the class folder. */
export function keepSentFiles(dir: string, { files }: Submission): string {
  const copy = `${LAYOUT.decisions}/files/${createHash("sha256").update(JSON.stringify(files)).digest("hex").slice(0, 12)}`;
  const stored = storedPaths(files.map(({ path }) => path));
  replaceFiles(
    dir,
    files.map(({ path, text }) => [`${copy}/${stored.get(path)}`, text]),
    { flush: true },
  );
  return copy;
}

/** The sent files in place of the download's that they replace. Its other files stay, because they may be imported. */
export async function withSentFiles(
  dir: string,
  copy: string,
  download: Submission,
  scorer: Scorer,
): Promise<Submission> {
  const sent = await readSubmission(join(dir, copy));
  const namesOf = ({ path, text }: Submission["files"][number]): string[] => [
    ...formerStems(path),
    ...classesIn(text).map((name) => name.toLowerCase()),
  ];
  const replaced = new Set([
    ...sent.files.flatMap(namesOf),
    ...scorer.filesIn(sent).map((name) => stemOf(name).toLowerCase()),
  ]);
  const isReplaced = (file: Submission["files"][number]): boolean => namesOf(file).some((name) => replaced.has(name));
  // Loose files go where the ones that they replace were, so that their imports lead where they did.
  const isLoose = sent.files.every(({ path }) => path === baseName(path));
  const folder = isLoose ? folderOf(download.files.find(isReplaced)?.path ?? "") : "";
  const placed = sent.files.map((file) => ({ ...file, path: folder + file.path }));
  return submissionOf(download.name, [...placed, ...download.files.filter((file) => !isReplaced(file))]);
}
