import { wellFormed } from "./printable";

/** The text of a JSON file that any language can read: many refuse a lone surrogate, even as an escape. */
export function jsonText(data: unknown): string {
  const text = JSON.stringify(data, (_, value) => (typeof value === "string" ? wellFormed(value) : value), 2);
  // The value stays the same, and a CI runner that is shown the text finds no command in it.
  return `${text.replace(/##(?=(vso)?\[)/gi, "#\\u0023")}\n`;
}
