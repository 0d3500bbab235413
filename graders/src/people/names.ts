/** A name's words, given name first, without letter case, accents and punctuation. */
function wordsOf(name: string): string[] {
  return name
    .split(",")
    .reverse()
    .join(" ")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== "");
}

/** The same for `Quill, Mara` and `mara quill`. */
export function nameKey(name: string): string {
  return wordsOf(name).join("");
}

/** Whether two names can be one person's: every word of one is in the other. */
export function namesAgree(a: string, b: string): boolean {
  const [shorter, longer] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length);
  return shorter.length > 0 && (shorter.every((word) => longer.includes(word)) || nameKey(a) === nameKey(b));
}

/** A student's id, and name where it is known. */
export function labelOf({ id, name }: { id: string; name?: string }): string {
  return name && name !== id ? `${id} ${name}` : id;
}

export function platformName(platform: string): string {
  return platform[0].toUpperCase() + platform.slice(1);
}
