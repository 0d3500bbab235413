import { isProxy } from "node:util/types";
import { shorten } from "../base/printable";

const MAX_ITEMS = 12;
const MAX_TEXT = 60;
const MAX_LABEL = 160;
const MAX_DEPTH = 2;

/**
 * A call as a student would write it, such as `add(1, "a")`. It is made for every call, before the arguments can
 * change, so it never enters the sandbox and runs no getter. `known` has words for the student's own objects.
 */
export function callLabel(
  name: string,
  args: readonly unknown[],
  known: (value: object) => string | undefined,
): string {
  const show = (value: unknown, depth: number): string => {
    if (typeof value === "string") return JSON.stringify(shorten(value, MAX_TEXT));
    if (typeof value === "bigint") return `${value}n`;
    if (Object(value) !== value) return Object.is(value, -0) ? "-0" : String(value);
    return (
      known(value as object) ?? (depth < MAX_DEPTH && !isProxy(value) ? showData(value as object, depth + 1) : "…")
    );
  };
  const showData = (data: object, depth: number): string => {
    if (Array.isArray(data)) return `[${list(data, (item) => show(item, depth))}]`;
    if (Object.getPrototypeOf(data) !== Object.prototype) return "…";
    const fields = list(Object.keys(data), (key) => {
      const field = Object.getOwnPropertyDescriptor(data, key);
      return `${key}: ${field?.get ? "…" : show(field?.value, depth)}`;
    });
    return fields ? `{ ${fields} }` : "{}";
  };
  const shown = args.length === 0 ? "" : list(args, (value) => show(value, 0));
  return `${shorten(name, MAX_TEXT)}(${shorten(shown, MAX_LABEL)})`;
}

function list<Item>(items: readonly Item[], show: (item: Item) => string): string {
  return items.slice(0, MAX_ITEMS).map(show).join(", ") + (items.length > MAX_ITEMS ? ", …" : "");
}
