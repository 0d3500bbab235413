import { createHash } from "node:crypto";
import { groupBy } from "../../base/group-by";

const FORBIDDEN = /[\p{C}\u2028\u2029<>:"/\\|?*]|^[. ]|[. ]$/gu;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|conin\$|conout\$|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)/i;
/** A name that looks hashed is hashed again, so that no text can take another's hashed name. */
const HASHED = /^[0-9a-f]{12}~/i;
const MAX_NAME_BYTES = 150;
const MAX_PATH_BYTES = 400;

function isSafe(name: string): boolean {
  const fits = name !== "" && Buffer.byteLength(name) <= MAX_NAME_BYTES;
  return fits && name.search(FORBIDDEN) < 0 && !RESERVED_ON_WINDOWS.test(name) && !HASHED.test(name);
}

/** A safe name that only this text gets. It keeps the text's end, where a file's extension is. */
export function hashedName(text: string): string {
  const hash = createHash("sha256").update(text, "utf16le").digest("hex").slice(0, 12);
  return `${hash}~${[...text].slice(-32).join("").replace(FORBIDDEN, "_")}`;
}

/** The same for names that Windows or macOS takes for one. */
const folded = (name: string): string => name.normalize("NFD").toLowerCase().toUpperCase();

/**
 * Gives each id the name of its files: the id itself, unless some system would misread it or take it for another's.
 * `kept` holds the names that ids already have in the folder.
 */
export function fileStems(ids: readonly string[], kept: ReadonlyMap<string, string>): Map<string, string> {
  const taken = new Set([...kept.values()].map(folded));
  const stems = new Map(kept);
  const fresh = ids.filter((id) => !kept.has(id));
  for (const [key, alike] of groupBy(fresh, folded)) {
    for (const id of alike) stems.set(id, isSafe(id) && alike.length === 1 && !taken.has(key) ? id : hashedName(id));
  }
  return stems;
}

/** Where each of one student's source paths is stored: under the same path if that is safe, else as one hashed name. */
export function storedPaths(paths: readonly string[]): Map<string, string> {
  const foldersOf = (path: string): string[] => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
  const fits = (path: string): boolean => Buffer.byteLength(path) <= MAX_PATH_BYTES && path.split("/").every(isSafe);
  const folders = new Set(paths.filter(fits).flatMap(foldersOf));
  const spellings = groupBy([...new Set(paths), ...folders], folded);
  const isAlone = (path: string): boolean => spellings.get(folded(path))?.length === 1;
  return new Map(
    paths.map((path) => [path, fits(path) && [path, ...foldersOf(path)].every(isAlone) ? path : hashedName(path)]),
  );
}
