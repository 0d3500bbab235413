import { groupBy } from "../base/group-by";

/** An id without its letter case, and without the `#` or `'` that keeps it text in a spreadsheet. */
export function idKey(id: string): string {
  return id.trim().replace(/^[#']/, "").normalize("NFC").toLowerCase();
}

/** An order that does not depend on the locale. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Groups items by key, keeping their order. */
/** Returns a function that finds the id that someone typed. Letter case counts only where it tells two ids apart. */
export function idFinder(ids: readonly string[]): (typed: string) => string | undefined {
  const byKey = groupBy(new Set(ids), idKey);
  return (typed) => {
    const alike = byKey.get(idKey(typed)) ?? [];
    return alike.length === 1 ? alike[0] : alike.find((id) => id === typed);
  };
}
