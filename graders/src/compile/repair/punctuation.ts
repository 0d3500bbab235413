import { type Edit, lineAt } from "./edit";
import { BRACKETS, type Reading, surplus } from "./reading";

const QUOTES = ['"', "'", "`"];
const CLOSERS = BRACKETS.map(([, close]) => close);
/** Nothing is ever put inside one of these. */
const WORD_OR_OPERATOR = /\$\{|this\.|[\p{ID_Continue}$#]+|[=!<>&|?+*.-]+|\s|./gu;

interface Line {
  start: number;
  text: string;
  code: string;
}

/** Each bracket, quote and comma that could be put in or taken out to get past the first error. */
export function punctuationEdits({ text, code, errors: [error] }: Reading, isLast: boolean): Edit[] {
  const change = (at: number, removed: string, added: string, gap = ""): Edit => ({
    // A space keeps the words on either side of a removed character apart.
    text:
      text.slice(0, at) +
      gap +
      (added || (/^\w.\w$/.test(text.slice(at - 1, at + 2)) ? " " : "")) +
      text.slice(at + removed.length),
    line: lineAt(text, at),
    message: describe(removed, added),
    added,
    removed,
    likelihood: likelihoodOf(text, at, removed, added),
  });
  const insertions = (character: string, { start }: Line, within: string): Edit[] =>
    [...within.matchAll(WORD_OR_OPERATOR), { index: within.length }].map(({ index }) =>
      change(start + index, "", character),
    );
  const replacements = (character: string, by: string, { start }: Line, within: string): Edit[] =>
    within
      .split("")
      .flatMap((found, at) => (found === character && within[at - 1] !== "$" ? [change(start + at, found, by)] : []));
  // A lost opener joins two words, as in `isIntegervalue)`. The second is then a keyword, or used elsewhere too.
  const words = new Set([...(code.match(/\w+/g) ?? []), "typeof", "new"]);
  const splits = (opener: string, line: Line): Edit[] =>
    [...line.code.matchAll(/(?<=[a-z])(?=(\w+))/gi)]
      .filter(([, rest]) => words.has(rest))
      .map(({ index }) => change(line.start + index, "", opener));

  const lines = linesOf(text, code).filter(({ start }) => start <= error);
  const nearError = lines.filter((line) => line.code.trim() !== "").slice(-2);
  const endOf = ({ start, code: own }: Line): number => start + own.trimEnd().length;

  const brackets = BRACKETS.flatMap((pair) =>
    [...pair].flatMap((missing) => {
      const isCloser = missing === pair[1];
      const other = pair[isCloser ? 0 : 1];
      const lacks = (within: string): boolean => surplus(within, other + missing) > 0;
      // Two slips can cancel out in the count, as when a brace that is missing in one place is added in another.
      const anywhere = lacks(code) || (!isLast && missing === "}");
      return (anywhere ? lines : isLast ? [] : nearError).flatMap((line) => {
        if (line.code.trim() === "") return [];
        const isNear = nearError.includes(line);
        const isSuspect = lacks(line.code) || (isNear && lacks(code));
        const mistyped = isCloser && isNear ? CLOSERS.filter((closer) => closer !== missing) : [];
        return [
          change(endOf(line), "", missing, pair === "{}" ? " " : ""),
          // The partner of the `(` in `new Map([` is many lines below.
          ...(missing === "(" && lacks(code) && /\w[[{]\s*$/.test(line.code) ? [change(endOf(line) - 1, "", "(")] : []),
          ...(isSuspect ? insertions(missing, line, line.code.trimEnd()) : []),
          ...(isSuspect && !isCloser ? splits(missing, line) : []),
          ...(lacks(code) || isNear ? replacements(other, "", line, line.code) : []),
          ...mistyped.flatMap((closer) => replacements(closer, missing, line, line.code)),
        ];
      });
    }),
  );
  // Two slips on a line, or an apostrophe, can leave the count of quotes even.
  const isInsideOut = touchesText(text, code, error);
  const quotes = QUOTES.flatMap((quote) =>
    (quote === "`" ? lines : nearError).flatMap((line) => {
      const isOdd = line.text.replace(/\\./g, "").split(quote).length % 2 === 0;
      // A backtick would turn an even line into one end of a template of several lines.
      const isSuspect = isInsideOut && quote !== "`" && line === lines.at(-1) && line.text.includes(quote);
      if (!isOdd && !isSuspect) return [];
      return [
        ...insertions(quote, line, line.text.trimEnd()),
        ...(isOdd ? replacements(quote, "", line, line.text) : []),
        ...QUOTES.filter((other) => other !== quote).flatMap((other) => replacements(other, quote, line, line.text)),
      ];
    }),
  );
  const commas = [
    ...(isInsideOut ? [] : [change(code.slice(0, error).trimEnd().length, "", ",")]),
    ...nearError.flatMap((line) => replacements(",", "", line, line.code)),
  ];
  return [...brackets, ...quotes, ...commas];
}

/**
 * Whether a quote at `position` touches a word that belongs inside a string. Either the quotes enclose the comma of a
 * list, as in `[Clubs", Spades"]`, or the code uses the word nowhere else.
 */
function touchesText(text: string, code: string, position: number): boolean {
  if (/\w["'], $/.test(text.slice(position - 1, position + 3))) return true;
  if (/^, ["']\w/.test(text.slice(position - 3, position + 1))) return true;
  const [before, after] = [code.slice(0, position), code.slice(position)];
  const word = /^["'`]/.test(after) ? /\b\w+$/.exec(before) : /["'`]$/.test(before) && /^\w+/.exec(after);
  if (!word || /^(\d.*|true|false|null|undefined)$/.test(word[0])) return false;
  return code.split(/\W+/).filter((other) => other === word[0]).length === 1;
}

/** A key is struck twice, or half of `()` or `("")` is left out, more often than a character strays. */
function likelihoodOf(text: string, at: number, removed: string, added: string): number {
  const [before, after] = [text[at - 1], text[at + removed.length]];
  const pairAt = before === removed ? at - 1 : at;
  const isEmptyString = /^[\s[(,=:](["'`])\1[\s\]),;]/.test(text.slice(pairAt - 1, pairAt + 3));
  const isEmptyPair = (text: string): boolean => text === "()" || text === "[]";
  if (!removed && QUOTES.includes(added)) return Number(text.slice(at - 1, at + 2) === `(${added})`);
  if (added) return Number((isEmptyPair(before + added) || isEmptyPair(added + after)) && !isEmptyPair(before + after));
  if (isEmptyPair(removed + after) && before !== removed) return -1;
  // `""` that stands alone is an empty string, not a key struck twice.
  if (QUOTES.includes(removed) && isEmptyString) return -2;
  // Doubled round brackets are too common in sound code to mean anything.
  if (!"()".includes(removed) && (before === removed || after === removed)) return 1;
  // A quote that opens nothing but code may as well have strayed. The type check tells whether it is code.
  const inCode = text.slice(text.lastIndexOf("\n", at) + 1, at).split(removed).length % 2 === 1;
  if (QUOTES.includes(removed)) return inCode ? 0 : -1;
  // A brace that is spaced as one was meant.
  return removed === "{" && /[\s()]/.test(before) && /\s/.test(after) ? -1 : 0;
}

function linesOf(text: string, code: string): Line[] {
  let next = 0;
  return text.split("\n").map((line) => {
    const start = next;
    next += line.length + 1;
    return { start, text: line, code: code.slice(start, next - 1) };
  });
}

function describe(removed: string, added: string): string {
  const named = (character: string): string => (character === "," ? "comma" : character);
  if (added && removed) return `Replaced a ${removed} with the ${added} that was needed.`;
  return added ? `Added a missing ${named(added)} here.` : `Removed an extra ${named(removed)} here.`;
}
