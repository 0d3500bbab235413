// npm run die-tester -- 6 1000        a fair die of 6 sides, tossed 1,000 times
// npm run die-tester -- 4,1,3 1000    a weighted die
// npm run die-tester                  asks for both
import { createInterface } from "node:readline";
import { AnySidedDie } from "../../src/AnySidedDie";

const BAR_WIDTH = 40;

function stop(message: string): never {
  console.error(message);
  process.exit(1);
}

/** The last argument is the toss count, and those before it are the die. Whatever is missing is asked for. */
async function readAnswers(args: string[]): Promise<[die: string, tosses: string]> {
  if (args.length >= 2) return [args.slice(0, -1).join(" "), args[args.length - 1]];
  const input = createInterface({ input: process.stdin, output: process.stdout });
  const lines = input[Symbol.asyncIterator]();
  const ask = async (question: string): Promise<string> => {
    input.setPrompt(question);
    input.prompt();
    return (await lines.next()).value ?? "";
  };
  const die = args[0] ?? (await ask("Number of sides, or weights such as 4,1,3: "));
  const tosses = await ask("Number of tosses: ");
  input.close();
  return [die, tosses];
}

/** One number is a number of sides. Several, or any in brackets, are weights. Your constructor judges the values. */
function parseDie(text: string): number | number[] {
  const words = text.split(/[\s,[\]()]+/).filter((word) => word !== "");
  const isList = /[,[(]/.test(text) || words.length > 1;
  if ((words.length === 0 && !isList) || words.some((word) => word !== "NaN" && Number.isNaN(Number(word)))) {
    stop(`The die must be a number of sides, such as 6, or weights, such as 4,1,3. You gave "${text}".`);
  }
  return isList ? words.map(Number) : Number(words[0]);
}

function parseTosses(text: string): number {
  const tosses = Number(text);
  if (Number.isInteger(tosses) && tosses > 0) return tosses;
  return stop(`The number of tosses must be a whole number above 0, such as 1000. You gave "${text}".`);
}

function makeDie(source: number | number[]): AnySidedDie {
  try {
    return typeof source === "number" ? new AnySidedDie(source) : new AnySidedDie([...source]);
  } catch (error) {
    if (error instanceof RangeError) stop(`Your constructor refused this die: ${error.message}`);
    throw error;
  }
}

function countTosses(die: AnySidedDie, tosses: number): Map<number, number> {
  const counts = new Map<number, number>();
  for (let toss = 0; toss < tosses; toss++) {
    die.toss();
    const side = die.faceUp();
    counts.set(side, (counts.get(side) ?? 0) + 1);
  }
  return counts;
}

function printTable(weights: number[], counts: Map<number, number>, tosses: number): void {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const most = [...counts.values()].reduce((a, b) => Math.max(a, b));
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const row = (...cells: unknown[]): string => cells.map((cell) => String(cell).padStart(10)).join("");

  console.log(row("side", "count", "share", "expected"));
  // A result that is not a side gets a row too, so that the mistake shows.
  for (const side of new Set([...weights.map((_, index) => index + 1), ...counts.keys()])) {
    const count = counts.get(side) ?? 0;
    const bar = "#".repeat(Math.round((count / most) * BAR_WIDTH));
    const expected = (weights[side - 1] ?? 0) / total;
    console.log(`${row(side, count, percent(count / tosses), percent(expected))}  ${bar}`.trimEnd());
  }
}

async function main(): Promise<void> {
  const [dieText, tossesText] = await readAnswers(process.argv.slice(2));
  const source = parseDie(dieText);
  const tosses = parseTosses(tossesText);
  const die = makeDie(source);
  const weights = typeof source === "number" ? Array.from({ length: source }, () => 1) : source;
  printTable(weights, countTosses(die, tosses), tosses);
}

main();
