import { shorten } from "../base/printable";
import type { HostCodec } from "./host-codec";

const MAX_ITEMS = 6;
const MAX_TEXT = 24;
const MAX_LABEL = 72;

/** A call as a student would write it, such as `add(1, "a")`. It is made for every call, so it never enters the sandbox. */
export function callLabel(name: string, args: readonly unknown[], codec: HostCodec): string {
  const show = (value: unknown, nested: boolean): string => {
    if (typeof value === "string") return JSON.stringify(shorten(value, MAX_TEXT));
    if (typeof value !== "function" && (typeof value !== "object" || value === null)) return String(value);
    return !nested && !codec.isView(value) && Array.isArray(value) ? `[${list(value, true)}]` : "…";
  };
  const list = (values: readonly unknown[], nested: boolean): string =>
    values
      .slice(0, MAX_ITEMS)
      .map((value) => show(value, nested))
      .join(", ") + (values.length > MAX_ITEMS ? ", …" : "");
  return `${shorten(name, MAX_LABEL)}(${args.length === 0 ? "" : shorten(list(args, false), MAX_LABEL)})`;
}
