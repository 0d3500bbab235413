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
        if (!pasted.includes(edit) && firstError(parsed) < firstError(reading) - 1) continue;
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

function isProgress(before: Reading, after: Reading, { added }: Edit): boolean {
  const goesOn = firstError(after) > firstError(before) + 1 || imbalance(after) < imbalance(before);
  if (!goesOn || neverMeant(after) > neverMeant(before)) return false;
  return added !== "," || !splitsDeclaration(after, before.code.slice(0, firstError(before)).trimEnd().length);
}

/** What parses and nobody means: a comma that joins what no list holds, as in `int, x = 5`, and the `[]` of `get([]) {`. */
function neverMeant({ tree }: Reading): number {
  return nodesOf(tree).filter(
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
  const sorted = whole.toSorted((a, b) => a.layout - b.layout || quotes(a) - quotes(b));
  const close = distinct(sorted.filter(({ layout }) => layout < sorted[0].layout + NONSENSE_COST));
  if (close.length === 1) return close;
  if (close[MOST_COMPARED]?.layout === sorted[0].layout) return [];
  return least(close.slice(0, MOST_COMPARED), ({ reading, edits, layout }) => {
    const edited = edits.map(({ line }) => line);
    const nonsense = nonsenseIn(reading.text).filter(
      (line) => Math.min(...edited) <= line && line <= Math.max(...edited),
    );
    return layout + NONSENSE_COST * nonsense.length;
  });
}

function least<Item>(items: Item[], costOf: (item: Item) => number): Item[] {
  const costs = items.map(costOf);
  const lowest = Math.min(...costs);
  return items.filter((_, index) => costs[index] === lowest);
}

function distinct(attempts: Attempt[]): Attempt[] {
  const meanings = attempts.map(({ reading }) => meaningOf(reading.tree));
  return attempts.filter((_, index) => meanings.indexOf(meanings[index]) === index);
}
