/**
 * A name or a query as the words by which it is matched: in lower case, with no accents and no apostrophes.
 * It is copied into the staff page as text, so it may use nothing from outside its own body.
 */
export function searchWords(text: string): string[] {
  // Unicode does not split these letters into a base and an accent.
  const bases: Record<string, string> = Object.fromEntries(
    "łl øo đd ðd ħh ıi ŧt ŋn əe ßss æae œoe þth ςσ".split(" ").map((pair) => [pair[0], pair.slice(1)]),
  );
  return text
    .replace(/['’‘`´ʼʻ′]/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/\P{ASCII}/gu, (letter) => bases[letter] ?? letter)
    .split(/[\s,\p{Pd}]+/u)
    .filter(Boolean);
}
