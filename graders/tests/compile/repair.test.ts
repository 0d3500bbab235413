import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { meaningOf, parse, withCode } from "../../src/compile/repair/reading";
import { repairFile } from "../../src/compile/repair/repair-file";
import { root } from "../support/cli";

const repairs = (text) => repairFile({ files: [], broken: { path: "Work.ts", text }, mostEdits: 3 });
const meaning = (text) => meaningOf(parse(text).tree);

const SOUND = `const NAMES = ["Ace", "Two", "Three"];

export class Work {
  private rank: number;

  constructor(rank: number) {
    if (rank < 0 || rank > 2) {
      throw new RangeError("no such rank");
    }
    this.rank = rank;
  }

  name(): string {
    if (this.rank === 0) {
      return "It's high"; // the best
    }
    return NAMES[this.rank] + " of " + NAMES.join(", ");
  }
}
`;
const slip = (...changes) => changes.reduce((text, [from, to]) => text.replace(from, to), SOUND);

test.each([
  ["the class's last brace", slip([/}\n$/, ""]), [18]],
  ["the brace of an if, before a comment", slip(["best\n    }", "best"]), [15]],
  ["the brace of a method", slip(["rank;\n  }", "rank;"]), [10]],
  ["an opening brace", slip(["name(): string {", "name(): string"]), [13]],
  ["an extra brace", slip(["rank;\n  }", "rank;\n  }\n  }"]), [11]],
  ["a brace added at the end for one missing above", slip(["rank;\n  }", "rank;"], [/$/, "}\n"]), [10, 18]],
  ["a round bracket", slip(["> 2)", "> 2"]), [7]],
  ["an extra round bracket", slip(['rank")', 'rank"))']), [8]],
  ["a square bracket", slip(['"Three"]', '"Three"']), [1]],
  ["the wrong bracket", slip(['"Three"]', '"Three")']), [1]],
  ["a closing quote", slip(['high"', "high"]), [15]],
  ["a quote after a space", slip(['" of "', '" of ']), [17]],
  ["a quote in a list", slip(['"Ace"', '"Ace']), [1]],
  ["a stray bracket in an empty pair", slip(["name(): string", "name(]): string"]), [13]],
  ["a stray quote after a type", slip(["name(): string {", 'name(): string "{']), [13]],
  ["a stray brace before a type", slip(["name(): string", "name(): {string"]), [13]],
  ["the wrong quote", slip(['rank")', "rank')"]), [8]],
  ["a comma", slip(['"Ace",', '"Ace"']), [1]],
  ["an extra comma", slip(["rank: number;", "rank: number,"]).replace("number,", "number;,"), [4]],
  ["curly quotes everywhere", SOUND.replace(/"(.*?)"/g, "“$1”"), [1]],
  ["Markdown fences", `Here is my code:\n\`\`\`ts\n${SOUND}\`\`\`\nThanks\n`, [1]],
  ["a name above the code", `Invented Student, 1234\nCS 1: homework 2\n\n${SOUND}`, [1]],
  ["three slips", `Invented Student\n${slip(["> 2)", "> 2"], [/}\n$/, ""])}`, [1, 8, 19]],
])("puts right %s", (_, text, lines) => {
  const found = repairs(text);
  expect(found.filter(({ file }) => meaning(file.text) !== meaning(SOUND)).map(({ edits }) => edits)).toEqual([]);
  expect(found[0].edits.map(({ line }) => line)).toEqual(lines);
  expect(found[0].file.text.split("\n")).toHaveLength(text.split("\n").length);
});

test.each([
  ["four slips", slip(['"Ace",', '"Ace"'], ["> 2)", "> 2"], ['high"', "high"], [/}\n$/, ""])],
  ["a missing operator", slip(['] + " of', '] " of'])],
  ["a missing operand", slip(["rank > 2", "rank >"])],
  ["a missing =", slip(["this.rank = rank", "this.rank rank"])],
  ["Java's declarations", slip(["(rank: number)", "(int rank)"])],
  ["a Java variable", slip(["this.rank = rank", "int copy = rank"])],
  ["quotes inside a string", slip(["no such rank", 'no "such" rank'])],
  ["a condition with no brackets", slip(["(this.rank === 0)", "this.rank === 0"])],
])("offers nothing for %s", (_, text) => {
  expect(repairs(text)).toEqual([]);
});

test.each([
  ["const names = new Map([\n  [1, 2],\n  [3, 4],\n", "]);", "\nexport { names };\n"],
  [
    "function sum(list) {\n  let total = 0;\n  list.forEach((n) => {\n    total += n;\n",
    "  });",
    "\n  return total;\n}\n",
  ],
  ["const most = Math.max(\n  1,\n  2,\n", ");", "\n"],
])("puts back a lost line of closing brackets in %j", (before, line, after) => {
  expect(repairs(before + after).map(({ file }) => meaning(file.text))).toEqual([meaning(before + line + after)]);
});

describe("quotes", () => {
  const inFunction = (body) =>
    `enum Suit { Clubs, Hearts }\n\nexport function show(name: string, value: number, faces: string[]) {\n  ${body}\n}\n`;
  const texts = (body) => repairs(inFunction(body)).map(({ file }) => file.text);

  // « and » stand for the two quotes of the string that slips.
  describe.each([
    ['return new Map([[Suit.Clubs, "Clubs"], [Suit.Hearts, «Hearts»]]);', '"', "'"],
    ["return [[1, «Ace»], [11, 'Jack']];", "'", '"'],
    ['return ["Clubs", «Spades», "Hearts"];', '"', "`"],
    ["return { 1: 'Ace', 11: «Jack», 12: 'Queen' };", "'", "`"],
    ['return { 1: "Ace", 13: «King» }[value];', '"', "'"],
    ['return [name, «of», faces[value]].join(" ");', '"', "'"],
    ['if (typeof name !== «string») return "none";', '"', "'"],
    ['const names = «Ace 2 King».split(" ");', '"', "'"],
    [`return \`\${["Clubs", «Spades»][value]}\`;`, '"', "'"],
    [`return «\${name} of \${faces[value]}»;`, "`", '"'],
    [`return «\${name} of \${faces[value]}»;`, "`", "'"],
  ])("in %s with %s and %s", (body, quote, other) => {
    const quoted = (open, close) => body.replace("«", open).replace("»", close);
    test.each([
      ["the opening one is missing", "", quote],
      ["the closing one is missing", quote, ""],
      ["the opening one is of another sort", other, quote],
      ["the closing one is of another sort", quote, other],
    ])("%s", (_, open, close) => {
      expect(texts(quoted(open, close))).toEqual([inFunction(quoted(quote, quote))]);
    });
  });

  test.each([
    ['return ["Clubs, "Spades, "Hearts"];', 'return ["Clubs", "Spades", "Hearts"];'],
    ['return [Clubs", Spades", "Hearts"];', 'return ["Clubs", "Spades", "Hearts"];'],
    [`return ["Clubs', "Spades', "Hearts"];`, 'return ["Clubs", "Spades", "Hearts"];'],
    ['return ["Clubs" "Spades", Hearts"];', 'return ["Clubs", "Spades", "Hearts"];'],
    ["return 'Joker; // it's wild", "return 'Joker'; // it's wild"],
    [`return "no '" + name + "' here;`, `return "no '" + name + "' here";`],
    [
      'const text = `high;\n  return [[1, Ace"],\n    [2, "Two"]];',
      'const text = `high`;\n  return [[1, "Ace"],\n    [2, "Two"]];',
    ],
    ['return faces.join(");', 'return faces.join("");'],
    ['return [name"of",value];', 'return [name,"of",value];'],
    ['throw new Error(value, name and faces differ");', 'throw new Error("value, name and faces differ");'],
  ])("%s is read as %s", (broken, sound) => {
    expect(texts(broken)).toEqual([inFunction(sound)]);
  });
});

test("an empty string is not taken for a quote struck twice", () => {
  const sound = 'const SUITS = ["", "Clubs", "Spades"];\n';
  expect(repairs(sound.replace('"Clubs', "Clubs")).map(({ file }) => file.text)).toEqual([sound]);
});

test.each([
  ["const pick = (faces: string[], i: number) => ", '"', "faces[i];\n"],
  ["const isWord = (from: string) => /^\\w+$/.test(", "{", "from);\n"],
])("in %j a stray %s can be taken out, and is not just given a partner", (before, stray, after) => {
  expect(repairs(before + stray + after).map(({ file }) => file.text)).toContain(before + after);
});

test.each([
  ["const names = new Map", "[\n  [1, 2],\n  [3, 4],\n  [5, 6],\n]);\n"],
  ["const isText = (x: unknown) => Boolean", 'typeof x === "string");\n'],
])("puts back the ( after %j", (before, after) => {
  expect(repairs(before + after).map(({ file }) => file.text)).toEqual([`${before}(${after}`]);
});

test("gives every reading that the layout leaves open", () => {
  const texts = repairs("export const side = (n: number) => Math.floor(Math.random() * n + 1;\n");
  expect(texts.map(({ edits }) => edits[0].after.split("floor")[1]).sort()).toEqual([
    "(Math.random() * n + 1);",
    "(Math.random() * n) + 1;",
    "(Math.random()) * n + 1;",
  ]);
  expect(repairs(slip(["best\n    }", "best"]).replace(/^ +/gm, "")).length).toBeGreaterThan(1);
});

test("whichever bracket, quote or comma a reference loses, the original is among the best repairs", () => {
  const references = ["PlayingCard", "BoggleDie", "AnySidedDie"].map((name) =>
    readFileSync(join(root, "reference/src", `${name}.ts`), "utf8"),
  );
  const losses = references.flatMap((text) =>
    [...withCode(parse(text)).code.matchAll(/[}\])",]|(?<!\$)\{/g)].map(({ index }) => ({ text, index })),
  );
  fc.assert(
    fc.property(fc.constantFrom(...losses), ({ text, index }) => {
      const broken = text.slice(0, index) + text.slice(index + 1);
      fc.pre(parse(broken).errors.length > 0);
      expect(repairs(broken).map(({ file }) => meaning(file.text))).toContain(meaning(text));
    }),
    { seed: 1, numRuns: 6 },
  );
});
