import { searchWords } from "../../report/html/search-words";
import type { Row } from "../protocol";

/** Blots out the words of a student's name and id. In code only comments are touched: Max may well call `Math.max`. */
export function withoutName(
  text: string,
  { label, id }: Pick<Row, "label" | "id">,
  where: "comments" | "anywhere",
): string {
  const word = /[\p{L}\p{M}\p{N}'’]+/gu;
  const plain = (found: string): string => searchWords(found).join("");
  const own = new Set(`${label} ${id.replace(/@.*/, "")}`.match(word)?.map(plain));
  const blot = (part: string): string =>
    part.replace(word, (found) => (found.length > 1 && own.has(plain(found)) ? "•••" : found));
  return where === "anywhere" ? blot(text) : text.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, blot);
}
