/** An id without its letter case, and without the `#` or `'` that keeps it text in a spreadsheet. */
export function idKey(id: string): string {
  return id.trim().replace(/^[#']/, "").normalize("NFC").toLowerCase();
}

/** An order that does not depend on the locale. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Groups items by key, keeping their order. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Returns a function that finds the id that someone typed. Letter case counts only where it tells two ids apart. */
export function idFinder(ids: readonly string[]): (typed: string) => string | undefined {
  const byKey = groupBy(new Set(ids), idKey);
  return (typed) => {
    const alike = byKey.get(idKey(typed)) ?? [];
    return alike.length === 1 ? alike[0] : alike.find((id) => id === typed);
  };
}
