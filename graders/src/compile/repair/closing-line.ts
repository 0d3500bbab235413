import { type Edit, lineAt } from "./edit";
import { BRACKETS, type Reading } from "./reading";

/** For each bracket. It outweighs the odd spacing of a bracket that is put after a comma. */
const LIKELIHOOD = 2;

/**
 * A line such as `});` is lost as a whole. These are the brackets that the indenting says should be closed at the end of
 * a line, as one edit each, for every line that leaves some open.
 */
export function lostClosingLines({ text, code }: Reading): Edit[][] {
  const lines = [...code.matchAll(/^([ \t]*)(\S(?:.*\S)?)/gm)];
  const open: { closer: string; indent: number }[] = [];
  return lines.flatMap(({ 0: whole, 1: margin, index: start }, number) => {
    for (const character of whole) {
      const pair = BRACKETS.find(([opener]) => opener === character);
      if (pair) open.push({ closer: pair[1], indent: margin.length });
      else if (open.at(-1)?.closer === character) open.pop();
    }
    const [, nextMargin, next] = lines[number + 1] ?? ["", "", ""];
    const kept = nextMargin.length + Number(/^[)\]}]/.test(next));
    const due = open.slice(open.findLastIndex(({ indent }) => indent < kept) + 1).reverse();
    // In a file with no indenting, every bracket seems due as soon as it is opened.
    if (due.length === 0 || due[0].indent >= margin.length) return [];
    const end = start + whole.length;
    const closers = `${due[0].closer === "}" ? " " : ""}${due.map(({ closer }) => closer).join("")}`;
    return [
      due.map(({ closer }, index) => ({
        text: text.slice(0, end) + closers.slice(0, closers.length - due.length + index + 1) + text.slice(end),
        line: lineAt(text, end),
        message: `Added a missing ${closer} here.`,
        added: closer,
        likelihood: LIKELIHOOD,
      })),
    ];
  });
}
