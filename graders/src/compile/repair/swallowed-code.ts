// A quote in the wrong place often parses, with code inside the string. These are the signs of that.
import ts from "typescript";
import type { Reading } from "./reading";

const PUNCTUATION = /;$|['"][)\]]|;\s| (?:\+|!?=+|&&|\|\||\?) |\$\{|^\s*(?:return|throw|const|let) |\n/g;
/** Words never look like this, so a quote that encloses it is a stray one. */
const CODE = /\bthis\.\w|\w\.\w+[([]|\w\[\w+\]/g;
/** A bracket is closed before any is opened, as in `[[1, "Ace], [11"]]`. */
const BETWEEN_BRACKETS = /^[^([{]*[)\]}].*[([{]/g;
/** What would be the item before or after the string in a list, as in `["1, Ace"]`. */
const NEIGHBOUR = /^[\w$.]+(?=,|: )|(?<=, ?)[\w$.]+$/g;
const APOSTROPHE = /(?<=\p{L})'(?=\p{L})/gu;
const QUOTATION = /(?<!\w)(["'`])(?:\S(?:.*?\S)??)??\1(?!\w)/g;

/** How much the strings of a reading look like code, in the units of `layoutCost`. `nodes` are all those of its tree. */
export function swallowedCost(reading: Reading, nodes: ts.Node[]): number {
  const names = new Set(["this", ...nodes.filter(ts.isIdentifier).map(({ text }) => text)]);
  const isValue = (item: string): boolean => item.split(".").every((part) => /^\d+$/.test(part) || names.has(part));
  const costOf = (inside: string): number =>
    matches(PUNCTUATION, inside).length +
    matches(BETWEEN_BRACKETS, inside).length +
    2 * matches(CODE, inside).length +
    matches(NEIGHBOUR, inside).filter(isValue).length;
  return nodes
    .filter((node) => ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node))
    .reduce((sum, { text }) => sum + costOf(text), loneQuotes(reading));
}

const matches = (pattern: RegExp, within: string): string[] => within.match(pattern) ?? [];

/** Quotes inside strings that quote nothing. A line's strings are read as one, for the sake of `"'" + name + "'"`. */
function loneQuotes({ text, code }: Reading): number {
  const inside = code.replace(/(~+)|[^~\n]+/g, (_, string: string | undefined, at: number) =>
    string ? text.slice(at, at + string.length) : "…",
  );
  return matches(/["'`]/g, inside.replace(APOSTROPHE, "").replace(QUOTATION, "")).length;
}
