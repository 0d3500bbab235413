import { admitSource, decodeSource } from "../intake/file-formats";
import { baseName, languageOf, withoutSourceEnding } from "../intake/file-names";
import { relativeImportsIn } from "../intake/source-text";
import { type Entry, readBytes } from "../intake/tree";

/** A source file's text. It is empty for one that cannot be read, which is reported when the student is graded. */
export async function peekAt(entry: Entry): Promise<string> {
  if (entry.kind !== "file" || !languageOf(entry.name)) return "";
  return readBytes(entry, admitSource)
    .then(decodeSource)
    .catch(() => "");
}

/** The names, in lower case and without endings, by which these files import others. */
export async function importedStems(entries: Entry[]): Promise<Set<string>> {
  const stems = new Set<string>();
  for (const entry of entries) {
    for (const specifier of relativeImportsIn(await peekAt(entry))) {
      stems.add(baseName(withoutSourceEnding(specifier)).toLowerCase());
    }
  }
  return stems;
}
