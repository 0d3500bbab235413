import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../support/cli";
import { failuresOf, gradeWithFile, submission } from "../support/grader";
import { type JestFile, plainJest } from "../support/plain-jest";

/** For each exercise, mistakes to make in its right solution, as text to find and what to put there. */
const MISTAKES: Record<string, [string, string][][]> = {
  values: [
    [
      ["2n ** BigInt(square - 1)", "2 ** (square - 1)"],
      ["Green = 5", "Green"],
      ["low: -0", "low: 0"],
      ["+ 1001", "+ 1000"],
      ["+$/u", "+$/"],
    ],
    [
      ["new RangeError", "new String"],
      ["?? 0) + 1", "?? 0) + 2"],
      ["new Set(items)", "[...new Set(items)]"],
      ["Uint8Array", "Int8Array"],
      ["(a, b) => a - b", ""],
    ],
    [
      ["Object.freeze([", "Object.seal(["],
      ["structuredClone(value)", "JSON.parse(JSON.stringify(value))"],
      ["delete shelf.old", "shelf.old = undefined"],
      [", missing: undefined", ""],
      ["{ 0: 1,", "{ 0: 1, 1: undefined,"],
    ],
    [
      ["export default function", "export function"],
      ["export const same", "const same"],
      ["list.sort", "[...list].sort"],
      ['shelf.tags.add("new");', ""],
      ["row * at", "row + at"],
    ],
  ],
  classes: [
    [
      ["this.items.shift()", "this.items.pop()"],
      ["text.trim()", "text"],
      ["new EmptyError(0)", 'new RangeError("the queue is empty")'],
      ["?? 0", "?? 1"],
    ],
    [
      ["Queue.made++;", "this.items = [...items];"],
      ["return this;", "return new Queue(this.items);"],
      ["extends Error", "extends RangeError"],
      ["valueOf", "length"],
    ],
    [
      ["throw new EmptyError(0)", "return undefined"],
      ["...this, ...other", "...other, ...this"],
      ["readonly y", "y"],
      ["this.area()", "0"],
    ],
    [["this.items.push(item);", 'throw new Error("not yet");']],
  ],
  callbacks: [
    [
      ["change(item, index))", "change(item, 0))"],
      ["count += step", "count + step"],
      ["instanceof TypeError", "instanceof Error"],
      ["left-- === 0", "--left === 0"],
      ["clearTimeout(timer);", ""],
    ],
    [
      ["tries < 1", "tries < 2"],
      ["left > 0", "left >= 0"],
      ["1 + Math.floor", "Math.ceil"],
      ['"Hello", { name }', '"Hello", name'],
      ["new Date().getUTCFullYear()", "1999"],
    ],
    [
      ['throw new Error("out of tries")', "return undefined as T"],
      ["timer = setTimeout(action, ms, text);", ""],
      ["export async function* countDown", "export function* countUp"],
    ],
  ],
  surroundings: [
    [
      ["resolve, ms)", "resolve, ms + 1)"],
      ["return result;", "return result.slice();"],
      ["Math.sqrt(value)", "value ** 0.5"],
      ["numbers.reduce((sum, number) => sum + number, 0)", "numbers[0] + numbers[1]"],
      ["[...list.items, item]", "list.items.push(item)"],
      ["delete cache[key];", ""],
      ["({ x })", "({ x: x === 3999 ? Math.random() : x })"],
    ],
    [
      ["() => clearInterval(timer)", "() => timer"],
      ["/users/", "/user/"],
      ['throw new RangeError("negative")', "return 0"],
      ["asUintN", "asIntN"],
      ['"hex"', '"utf8"'],
      ['"ring", times', '"ring"'],
    ],
  ],
};

const read = (name: string, file: string) => readFileSync(join(__dirname, "../fixtures/exercises", name, file), "utf8");

function withMistakes(text: string, mistakes: [string, string][]) {
  return mistakes.reduce((result, [right, wrong]) => {
    if (!result.includes(right)) throw new Error(`The solution does not contain ${right}`);
    return result.replace(right, () => wrong);
  }, text);
}

const cases = Object.entries(MISTAKES).flatMap(([name, sets]) =>
  [[], ...sets].map((mistakes, index) => ({
    name,
    index,
    folder: `${name}-${index}`,
    code: withMistakes(read(name, `${name}.ts`), mistakes),
  })),
);

let folder: string;
let underJest: JestFile[];
beforeAll(() => {
  const files = cases.flatMap(({ name, folder, code }) => [
    [`${folder}/${name}.ts`, code],
    [`${folder}/${name}.test.ts`, read(name, `${name}.test.ts`)],
  ]);
  folder = scratch(Object.fromEntries(files));
  underJest = plainJest(folder);
});

test.each(cases)("the grader's verdicts are Jest's on $folder", async ({ name, index, code, ...place }) => {
  const suite = join(folder, place.folder, `${name}.test.ts`);
  const expected = (underJest.find((file) => file.name.includes(place.folder)) as JestFile).assertionResults
    .filter(({ status }) => status === "passed" || status === "failed")
    .map(({ ancestorTitles, title, status }) => `${ancestorTitles[0]} ${title}: ${status}`);
  const { score } = await gradeWithFile(submission({ [`${name}.ts`]: code }), suite, { seed: 1 });
  const [graded] = score.assignments;

  expect(graded.notes.filter(({ message }) => !message.includes("skipped"))).toEqual([]);
  if (index === 0) expect(failuresOf(graded)).toEqual([]);
  else expect(failuresOf(graded)).not.toEqual([]);
  expect(
    graded.criteria.flatMap(({ id, checks }) => checks.map(({ title, status }) => `${id} ${title}: ${status}`)),
  ).toEqual(expected);
  expect(score.maxScore).toBe(expected.length);
});
