import { searchWords } from "../report/html/search-words";
import type { Row } from "./protocol";

type Person = Pick<Row, "label" | "id">;

const WORD = /[\p{L}\p{M}\p{N}'’]+/gu;
/** "AdaSample1001" has three. */
const PART = /\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}+(?!\p{Ll})|\p{N}+/gu;
const FILE_NAME = /(?<![^\s"(])[^\s"(]+\.(?:[cm]?[jt]sx?|txt|zip|pdf|docx?|html?|java|rtf|png|jpe?g)\b/gi;

const plain = (found: string): string => searchWords(found).join("");

function blotter({ label, id }: Person): (text: string) => string {
  const words = `${label} ${id.replace(/@.*/, "")}`.match(WORD)?.map(plain) ?? [];
  const own = new Set(words.flatMap((first) => [first, ...words.map((second) => first + second)]));
  const isOwn = (found: string): boolean => found.length > 1 && own.has(plain(found));
  return (text) =>
    text.replace(WORD, (word) => (isOwn(word) ? "•••" : word.replace(PART, (part) => (isOwn(part) ? "•••" : part))));
}

/** Blots out the words of a student's name and id. In code only comments are touched: Max may well call `Math.max`. */
export function withoutName(text: string, person: Person, where: "comments" | "anywhere"): string {
  const blot = blotter(person);
  return where === "anywhere" ? blot(text) : text.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, blot);
}

export const isCode = (path: string): boolean => /\.[cm]?[jt]sx?\b/i.test(path);

/**
 * A copy of `data` with the name blotted out of every file's name in it, and out of `paths`, which may hold spaces.
 * Other text stays: for Jack, "••• of Clubs" would give him away.
 */
export function withoutNamedFiles<Data>(data: Data, person: Person, paths: string[]): Data {
  const blot = blotter(person);
  const named = paths.flatMap((path) => [path, path.split("/").at(-1) ?? ""]).filter((path) => blot(path) !== path);
  const clean = (text: string): string =>
    named.reduce((rest, path) => rest.replaceAll(path, () => blot(path)), text).replace(FILE_NAME, blot);
  return JSON.parse(JSON.stringify(data, (_, value) => (typeof value === "string" ? clean(value) : value)));
}
