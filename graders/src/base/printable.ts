/** Control codes, line and paragraph separators, the marks that reorder text, and halves of characters. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069\p{Cs}]/gu;

const spelledOut = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Spells out each half of a character, such as half an emoji, which UTF-8 cannot hold. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Cs}/gu, spelledOut);
}

/** Makes text safe for a terminal: each control code but newline and tab is spelled out, as in `\u001b`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, spelledOut);
}

/** As `printable`, for text that must stay on one line. */
export function printableLine(text: string): string {
  return printable(text).replaceAll("\n", "\\n");
}

/** Cuts text to `length` characters, and says so. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}
