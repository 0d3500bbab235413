import ts from "typescript";
import { lostClosingLines } from "./closing-line";
import { type Edit, lineAt } from "./edit";
import { layoutCost } from "./layout";
import { pastedTextEdits } from "./pasted-text";
import { punctuationEdits } from "./punctuation";
import { BRACKETS, meaningOf, nodesOf, parse, type Reading, surplus, withCode } from "./reading";

/** How many half-repaired texts are taken further. */
const BEAM = 4;
/** Characters parsed in one search. Work is counted, not timed, so that every machine finds the same repairs. */
const BUDGET = 12_000_000;
const MOST_COMPARED = 30;
const NONSENSE_COST = 4;

/** The line of each name or call in a text that cannot work. It sets aside readings like `Math.floor(Math).random()`. */
export type NonsenseFinder = (text: string) => number[];

interface Attempt {
  reading: Reading;
  edits: Edit[];
  layout: number;
}

/**
 * The repairs that take the fewest edits and fit the file's layout best. No two mean the same. None is found for a
 * file that needs more than punctuation, or for one whose layout leaves too much open.
 */
export function findRepairs(text: string, mostEdits: number, nonsenseIn: NonsenseFinder): Edit[][] {
  const original = withCode(parse(text));
  const seen = new Set([text]);
  const closings = lostClosingLines(original);
  let spent = 0;
  let open: Attempt[] = [{ reading: original, edits: [], layout: 0 }];
  for (let size = 1; size <= mostEdits; size++) {
    const attempts = closings
      .filter((edits) => edits.length === size)
      .slice(0, MOST_COMPARED)
      .map((edits) => attemptOf(withCode(parse(edits[size - 1].text)), edits))
      .filter(({ reading }) => reading.errors.length === 0);
    for (const { reading, edits } of open) {
      const pasted = pastedTextEdits(reading.text);
      for (const edit of [
        ...pasted,
        ...(reading.errors.length > 0 ? punctuationEdits(reading, size === mostEdits) : []),
      ]) {
        if (seen.has(edit.text) || edits.some((earlier) => makePair(earlier, edit))) continue;
        seen.add(edit.text);
        spent += edit.text.length;
        if (spent > BUDGET) return [];
        const parsed = parse(edit.text);
        if (!pasted.includes(edit) && firstError(parsed) < errorToPass(reading, parsed, edit) - 1) continue;
        const next = withCode(parsed);
        if (!pasted.includes(edit) && !isProgress(reading, next, edit)) continue;
        attempts.push(attemptOf(next, [...edits, edit]));
      }
    }
    const whole = attempts.filter(({ reading }) => reading.errors.length === 0);
    if (whole.length > 0) return best(whole, nonsenseIn).map(({ edits }) => edits);
    const nearest = distinct(attempts.toSorted((a, b) => distance(a) - distance(b)));
    const furthest = least(nearest, ({ reading }) => -lineAt(reading.text, firstError(reading)));
    open = [...new Set([...nearest.slice(0, BEAM), ...furthest.slice(0, BEAM)])];
  }
  return [];
}

function attemptOf(reading: Reading, edits: Edit[]): Attempt {
  return { reading, edits, layout: edits.reduce((cost, { likelihood = 0 }) => cost - likelihood, layoutCost(reading)) };
}

const firstError = ({ errors }: Pick<Reading, "errors">): number => errors[0] ?? Number.POSITIVE_INFINITY;
const imbalance = ({ code }: Reading): number => BRACKETS.reduce((sum, pair) => sum + Math.abs(surplus(code, pair)), 0);
const distance = ({ reading, layout }: Attempt): number => layout + 2 * imbalance(reading) + reading.errors.length;

/** Two brackets that match each other, close together, are new code, not two slips. */
function makePair(a: Edit, b: Edit): boolean {
  const arePair = (x = "", y = ""): boolean => BRACKETS.some((pair) => pair === x + y || pair === y + x);
  return Math.abs(a.line - b.line) <= 2 && (arePair(a.added, b.added) || arePair(a.removed, b.removed));
}

/** A template that is left open hides the errors below it, so the edit that closes it need only get past its own line. */
function errorToPass(before: Reading, { tree }: Pick<Reading, "tree">, edit: Edit): number {
  if (edit.added !== "`" && edit.removed !== "`") return firstError(before);
  const end = endOfLine(edit.text, edit.line);
  const isOpen = nodesOf(tree).some(
    (node) => ts.isTemplateLiteral(node) && node.getStart(tree) < end && end < node.end,
  );
  return isOpen ? firstError(before) : Math.min(firstError(before), endOfLine(before.text, edit.line));
}

const endOfLine = (text: string, line: number): number => text.split("\n", line).join("\n").length;

function isProgress(before: Reading, after: Reading, edit: Edit): boolean {
  const shift = Math.max(1, after.text.length - before.text.length);
  const goesOn = firstError(after) > errorToPass(before, after, edit) + shift || imbalance(after) < imbalance(before);
  // A quote is not to blame for what it brings to light on later lines.
  const lastLine = /["'`]/.test(`${edit.added}${edit.removed}`) ? edit.line : undefined;
  if (!goesOn || neverMeant(after, lastLine) > neverMeant(before, lastLine)) return false;
  return edit.added !== "," || !splitsDeclaration(after, before.code.slice(0, firstError(before)).trimEnd().length);
}

/** What parses and nobody means: a comma that joins what no list holds, as in `int, x = 5`, and the `[]` of `get([]) {`. */
function neverMeant({ tree, text }: Reading, lastLine?: number): number {
  const end = lastLine ? endOfLine(text, lastLine) : text.length;
  return nodesOf(tree)
    .filter((node) => node.end <= end)
    .filter(
      (node) =>
        (node.kind === ts.SyntaxKind.CommaToken && node.end > node.pos) ||
        (ts.isParameter(node) && /^(\[\s*\]|\{\s*\})$/.test(node.name.getText(tree))),
    ).length;
}

/** Whether the comma at `position` has cut a declaration in Java's style in two, as in `constructor(int, value)`. */
function splitsDeclaration({ tree }: Reading, position: number): boolean {
  return nodesOf(tree).some(
    (node) =>
      node.end === position &&
      (ts.isVariableDeclaration(node) || ts.isParameter(node)) &&
      !node.type &&
      !node.initializer &&
      (ts.isVariableDeclaration(node) ||
        /^(int|double|float|char|long|number|string|boolean|[A-Z]\w*)$/.test(node.name.getText(tree))),
  );
}

function best(whole: Attempt[], nonsenseIn: NonsenseFinder): Attempt[] {
  // Of equals the first is shown, and a new string is the bolder guess.
  const quotes = ({ edits }: Attempt): number => edits.filter(({ added = "" }) => /["'`]/.test(added)).length;
  const sorted = whole.toSorted((a, b) => a.layout - b.layout || quotes(a) - quotes(b) || unusual(a) - unusual(b));
  const close = distinct(sorted.filter(({ layout }) => layout < sorted[0].layout + NONSENSE_COST));
  if (close.length === 1) return close;
  if (close[MOST_COMPARED]?.layout === sorted[0].layout) return [];
  let lowest = Number.POSITIVE_INFINITY;
  return least(close.slice(0, MOST_COMPARED), ({ reading, edits, layout }) => {
    // The type check is the slow part, and can only add to a cost.
    if (layout > lowest) return layout;
    const edited = edits.map(({ line }) => line);
    const nonsense = nonsenseIn(reading.text).filter(
      (line) => Math.min(...edited) <= line && line <= Math.max(...edited),
    );
    const cost = layout + NONSENSE_COST * nonsense.length;
    lowest = Math.min(lowest, cost);
    return cost;
  });
}

/** Mismatched quotes can be mended at either end. The file's usual sort is shown, and a backtick cannot stand everywhere. */
function unusual({ reading: { code } }: Attempt): number {
  const count = (quote: string): number => code.split(quote).length - 1;
  return count("`") + Math.min(count('"'), count("'"));
}

function least<Item>(items: Item[], costOf: (item: Item) => number): Item[] {
  const costs = items.map(costOf);
  const lowest = Math.min(...costs);
  return items.filter((_, index) => costs[index] === lowest);
}

/** The parser reads past a slip as if it were mended, so the tree alone does not tell a mended text from a broken one. */
function distinct(attempts: Attempt[]): Attempt[] {
  const meanings = attempts.map(({ reading }) => `${reading.errors.length} ${meaningOf(reading.tree)}`);
  return attempts.filter((_, index) => meanings.indexOf(meanings[index]) === index);
}
