import { baseName, isNamedAfter } from "./file-names";
import { followImports } from "./imported-files";
import { type Submission, sortedBy } from "./submission";

/**
 * The submission with the staff's word on which file counts: the one for `fileName`, or one of several that an import
 * fits. It is `undefined` when no file with text has that path.
 */
export function withChosenFile(
  submission: Submission,
  wanted: { fileName: string; files?: { path: string }[] },
  path: string,
): Submission | undefined {
  const { files, documents, chosen } = submission;
  const file = [...files, ...documents].find((each) => each.path === path && each.text !== "");
  if (!file) return undefined;
  const names = wanted.files?.map((each) => baseName(each.path)) ?? [];
  const named = [wanted.fileName, ...names].find((name) => isNamedAfter(path, name));
  const rivals = named
    ? []
    : (files.map((each) => followImports(each, files).doubt?.matches ?? []).find((matches) => matches.includes(file)) ??
      []);
  if (rivals.length > 0)
    return { ...submission, files: files.filter((each) => each === file || !rivals.includes(each)) };
  const asSource = files.includes(file) ? [] : [{ path, text: file.text }];
  return {
    ...submission,
    files: sortedBy([...files, ...asSource], (each) => each.path),
    documents: documents.filter((each) => each !== file),
    chosen: { ...chosen, [named ?? wanted.fileName]: path },
  };
}
