import { transpile } from "../../src/compile/transpile";
import { card, failuresOf, gradeCard, lostCriteria } from "../support/grader";

describe("a syntax error gives the file, the line and its text", () => {
  test.each([
    ["a missing bracket", "const x = (1;", /'\)' expected/],
    ["curly quotes", "const x = “Ace”;", /curly quotes/],
    ["a closing curly quote", 'const x = "Ace”;', /curly quotes/],
    ["a name declared twice", "let x = 1; let x = 2;", /declared twice/],
    ["two constructors", "class Die { constructor() {} constructor(n: number) {} }", /only one constructor/],
    ["Java", "public class Card { int value; }", /looks like Java/],
  ])("%s", async (_, line, words) => {
    const score = await gradeCard(card({ before: `// A comment\n\n  ${line}` }));
    expect(score).toMatchObject({
      status: "compile-error",
      score: 0,
      maxScore: 100,
      location: { file: "src/PlayingCard.ts", line: 3, text: line },
    });
    expect(score.notes[0].message).toMatch(words);
  });

  test("in a helper, but not in a file that nothing imports", async () => {
    const others = { "src/names.ts": "export const x = ;" };
    expect((await gradeCard(card({ before: 'import "./names";' }), others)).location?.file).toBe("src/names.ts");
    expect((await gradeCard(card(), others)).score).toBe(100);
  });
});

test("a Markdown fence is a syntax error, though the file parses as templates", () => {
  const text = "\n```typescript\nexport class Box {}\n```\n";
  expect(transpile({ path: "Box.ts", text })).toMatchObject({ fault: { location: { line: 2 } } });
  expect(transpile({ path: "Box.ts", text: '// ```\nconst fence = "```";' })).not.toHaveProperty("fault");
});

test("a default import of a helper that has none says so", async () => {
  const text = card({ before: 'import Names from "./names";', text: "if (!this.value) return Names.joker;" });
  const score = await gradeCard(text, { "src/names.ts": 'export const Names = { joker: "Joker" };' });
  expect(failuresOf(score)[0]).toMatchObject({
    message: 'src/PlayingCard.ts imports "./names", which has no default export.',
    hint: expect.stringContaining("import { Names }"),
    location: { line: 1 },
  });
});

test("code too deeply nested for the compiler is left to staff", async () => {
  const score = await gradeCard(card({ after: `const x = ${"[".repeat(50_000)}${"]".repeat(50_000)};` }));
  expect(score).toMatchObject({ status: "needs-review", score: null });
});

describe("the class is found, with a note, when it has", () => {
  const plain = card().replace("export class", "class");
  test.each([
    ["no export", plain],
    ["a default export", card().replace("export class", "export default class")],
    ["a default export at the end", `${plain}\nexport default PlayingCard;`],
    ["a default export with no name", card().replace("export class PlayingCard", "export default class")],
    ["a CommonJS export", `${plain}\nmodule.exports = PlayingCard;`],
    ["an export assignment", `${plain}\nexport = PlayingCard;`],
    ["another letter case", card().replace("class PlayingCard", "class playingCard")],
  ])("%s", async (_, text) => {
    const score = await gradeCard(text);
    expect(failuresOf(score)).toEqual([]);
    expect(score.notes).toEqual([
      { level: "info", message: expect.stringContaining('Expected "export class PlayingCard"') },
    ]);
  });
});

test.each(["./rules", "./rules.js", "./rules.ts"])("a helper can be imported as %s", async (specifier) => {
  const text = card({
    before: `import { Limit, type Rank } from "${specifier}";`,
    value: "const top: Rank = Limit.King; if (top !== 13) throw top;",
  });
  expect(
    (await gradeCard(text, { "src/rules.ts": "export const enum Limit { King = 13 }\nexport type Rank = number;" }))
      .score,
  ).toBe(100);
});

test("a throw gives the student's own line, and names what was not a function", async () => {
  const helper = "export function name(\n  value: any,\n): string {\n  return value.toText(1);\n}";
  const score = await gradeCard(
    card({ before: 'import { name } from "./names";', text: "if (!this.value) return name(1);" }),
    { "src/names.ts": helper },
  );
  expect(lostCriteria(score)).toEqual(["joker-name"]);
  expect(failuresOf(score)[0]).toMatchObject({
    received: "threw TypeError: value.toText is not a function",
    location: { file: "src/names.ts", line: 4, text: "return value.toText(1);" },
  });
});

test("a throw of the student's own error class points at the throw", async () => {
  const before = "class CardError extends Error {\n  constructor() { super('no'); }\n}";
  const score = await gradeCard(card({ before, text: "if (!this.value) throw new CardError();" }));
  expect(failuresOf(score)[0].location?.text).toContain("throw new CardError()");
});
