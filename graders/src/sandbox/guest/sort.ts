// With a comparator that contradicts itself, such as `(a, b) => (a > b ? 1 : -1)` on ties, the order depends on the
// algorithm. Students check their work in Node, so short arrays are sorted as V8 sorts them: the leading run is found,
// and the rest is added by binary insertion.
import { apply, defineProperty, isArray } from "../wire/captured";

type Compare = (left: unknown, right: unknown) => number;

/** From this length V8 merges runs, and the engine's own sort is used. */
const MERGED_FROM = 64;

function shortCopy(list: unknown, compare: unknown): unknown[] | undefined {
  if (typeof compare !== "function" || !isArray(list) || list.length < 2 || list.length >= MERGED_FROM)
    return undefined;
  const items = [];
  for (let index = 0; index < list.length; index++) {
    items[index] = list[index];
    if (items[index] === undefined) return undefined;
  }
  return items;
}

function sortShort(items: unknown[], compare: Compare): unknown[] {
  const descending = compare(items[1], items[0]) < 0;
  let sorted = 2;
  while (sorted < items.length && compare(items[sorted], items[sorted - 1]) < 0 === descending) sorted++;
  for (let low = 0, high = sorted - 1; descending && low < high; low++, high--) {
    const held = items[low];
    items[low] = items[high];
    items[high] = held;
  }
  for (; sorted < items.length; sorted++) {
    const item = items[sorted];
    let left = 0;
    for (let right = sorted; left < right; ) {
      const middle = (left + right) >> 1;
      if (compare(item, items[middle]) < 0) right = middle;
      else left = middle + 1;
    }
    for (let index = sorted; index > left; index--) items[index] = items[index - 1];
    items[left] = item;
  }
  return items;
}

const { sort, toSorted } = Array.prototype;
const replacements = {
  sort(this: unknown[], compare: Compare): unknown {
    const items = shortCopy(this, compare);
    if (!items) return apply(sort, this, [compare]);
    sortShort(items, compare);
    for (let index = 0; index < items.length; index++) this[index] = items[index];
    return this;
  },
  toSorted(this: unknown[], compare: Compare): unknown {
    const items = shortCopy(this, compare);
    return items ? sortShort(items, compare) : apply(toSorted, this, [compare]);
  },
};
for (const [name, value] of Object.entries(replacements)) defineProperty(Array.prototype, name, { value });
