// Slips that come from a word processor, a chat window or a cover sheet. Each is one edit, however many lines it touches.
import type { Edit } from "./edit";

const FENCE = /^\s*(`{3,}|~{3,})\s*[\w+-]*\s*$/;
const MOST_HEADING_LINES = 8;
const CODE =
  /[;{}=]|[[(,]\s*$|^\s*(import|export|const|let|var|class|function|type|interface|enum|abstract|declare)\s|^\s*[@"']/;
const COMMENT = /^\s*(\/\/|\/\*|\*|#!|$)/;
/** Comments and sound strings are matched first, so that curly quotes inside them stay. */
const QUOTED =
  /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"(?![\p{L}\d])|'(?:\\.|[^'\\\n])*'|`[^`$]*`|["“”„]([^"“”\n]*)["“”]|['‘’‚]([^\n]*?)['‘’](?!\p{L})/gu;

export function pastedTextEdits(text: string): Edit[] {
  const edits: [string, string][] = [
    [withoutFences(text), "Removed the Markdown fences around the code."],
    [withoutHeading(text), "Made the text above the code a comment."],
    [withStraightQuotes(text), "Replaced curly quotes with straight ones, here and wherever else they were."],
  ];
  const lines = text.split("\n");
  return edits
    .filter(([edited]) => edited !== text)
    .map(([edited, message]) => ({
      text: edited,
      line: edited.split("\n").findIndex((line, index) => line !== lines[index]) + 1,
      message,
    }));
}

/** Words before the first fence and after the last go too. */
function withoutFences(text: string): string {
  const lines = text.split("\n");
  const fences = lines.flatMap((line, index) => (FENCE.test(line) ? [index] : []));
  const isWords = (part: string[]): boolean => !part.some((line) => CODE.test(line) || /\/\*|\*\//.test(line));
  if (fences.length === 0) return text;
  const [first, last] = [fences[0], fences[fences.length - 1]];
  const from = isWords(lines.slice(0, first)) ? first : 0;
  const to = isWords(lines.slice(last)) ? last : lines.length;
  return lines.map((line, index) => (index < from || index > to || FENCE.test(line) ? "" : line)).join("\n");
}

function withoutHeading(text: string): string {
  let [left, inComment] = [MOST_HEADING_LINES, false];
  const commented = (line: string): string => {
    const isComment = inComment || COMMENT.test(line);
    if (isComment) inComment = (inComment || /^\s*\/\*/.test(line)) && !line.includes("*/");
    else if (FENCE.test(line) || (CODE.test(line) && !/^\s*=+\s*$/.test(line))) left = 0;
    return isComment || left-- <= 0 ? line : `// ${line}`;
  };
  return text.split("\n").map(commented).join("\n");
}

function withStraightQuotes(text: string): string {
  return text.replace(QUOTED, (found, double?: string, single?: string) =>
    double !== undefined ? `"${double}"` : single !== undefined ? `'${single}'` : found,
  );
}
