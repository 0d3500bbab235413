import { card, checksOf, failuresOf, gradeCard, lostCriteria } from "../support/grader";

const CARD_LINES = card().split("\n").length;
const READLINE =
  'import * as readline from "node:readline"; const rl = readline.createInterface({ input: process.stdin });';

describe("demo code costs a right class nothing, and a note says what it did and where", () => {
  test.each([
    ["a long loop", "for (let i = 0; i < 1e7; i++) new PlayingCard(3, 1).getValue();", "did not finish"],
    ["a throw", 'throw new RangeError("try me");', "threw RangeError: try me"],
    ["an exit", "function main() { process.exit(0); }; main();", "called process.exit()"],
    [
      "a question",
      `${READLINE} rl.question("Value?", (text) => console.log(text)); rl.close();`,
      "used readline.createInterface",
    ],
    [
      "a prompt",
      'const value = Number(prompt("Value?")); console.log(new PlayingCard(value, 1));',
      "'prompt' is not defined",
    ],
    ["a package", 'import ask from "prompt-sync"; const suit = ask()("Suit?");', "used prompt-sync"],
    ["a missing file", 'import { show } from "./show"; show(new PlayingCard(1, 1));', 'Cannot find "./show"'],
    [
      "a file",
      'import fs from "fs"; async function main() { await 0; fs.readFileSync("x"); }; main();',
      "used fs.readFileSync",
    ],
    ["endless promises", "(async () => { for (;;) await 0; })();", "did not finish"],
    ["a wait", "await new Promise((done) => setTimeout(done, 10));", "waited for a timer"],
    ["memory", "const all: number[][] = []; for (;;) all.push(new Array(1e5).fill(0));", "too much memory"],
  ])("%s", async (_, after, words) => {
    const score = await gradeCard(card({ after }));
    expect(failuresOf(score)).toEqual([]);
    expect(score.notes).toEqual([{ level: "info", message: expect.stringContaining(words) }]);
    expect(score.notes[0].message).toContain(`line ${CARD_LINES} of src/PlayingCard.ts`);
  });

  test("above the class, in a helper, and above the export", async () => {
    const text = card({
      before: 'import "./demo";\nconst early = new PlayingCard(1, 1);',
      after: "throw early;\nexport { PlayingCard, early };",
    });
    const score = await gradeCard(text.replace("export class", "class"), {
      "src/demo.ts": "\n\nconsole.log(missing);",
    });
    expect(score.score).toBe(100);
    expect(score.notes.map(({ message }) => /line \d+ of \S+ts/.exec(message)?.[0])).toEqual([
      "line 3 of src/demo.ts",
      "line 2 of src/PlayingCard.ts",
    ]);
  });

  test("however many of its statements fail", async () => {
    const score = await gradeCard(card({ after: 'JSON.parse("");\n'.repeat(40) }));
    expect([score.score, score.notes.length]).toEqual([100, 3]);
  });
});

test("a demo's timers, rigged draws and type errors do not reach the checks", async () => {
  const after = `setTimeout(() => process.exit(1)); setInterval(() => { throw 1; }); Math.random = () => 0;
    const wrong = new PlayingCard("3", 1); wrong.value;`;
  const score = await gradeCard(card({ value: "if (Math.random() === 0) return -1;", after }));
  expect([score.score, score.notes]).toEqual([100, []]);
});

test.each([
  ["declares a name twice", "const card = new PlayingCard(1, 1);\nconst card = new PlayingCard(2, 1);"],
  ["reads a #private member", "console.log(new PlayingCard(1, 1).#secret);"],
  ["changes a constant", 'PlayingCard.CLUBS++; PlayingCard["HEARTS"] += 9; delete (PlayingCard as any).SPADES;'],
  ["is a pasted program", 'import { PlayingCard } from "./PlayingCard";\nconsole.log(new PlayingCard(1, 1));'],
])("a demo that %s costs nothing", async (_, after) => {
  expect(failuresOf(await gradeCard(card({ members: "#secret = 1;", after })))).toEqual([]);
});

test("one declaration of several fails alone, and only its type errors are spared", async () => {
  const before = 'export const first = prompt(), // a comment\n  JOKER = "Joker", last = 1;';
  const text = "if (this.value === 0) return JOKER;";
  const score = await gradeCard(card({ before, text }));
  expect([score.score, score.notes.map(({ level }) => level)]).toEqual([100, ["info"]]);
  const used = await gradeCard(card({ before: 'const a = 1, JOKER: string = "Joker" as unknown;', text }));
  expect(lostCriteria(used)).toEqual(["types"]);
});

test("set-up below a failed demo still runs, and a mistake in the class still costs", async () => {
  const parts = {
    before: "const NAMES: string[] = [];",
    text: 'if (this.value === 0) return NAMES[0]; if (this.value === 12) return "Quean";',
  };
  const plain = await gradeCard(card({ ...parts, after: 'NAMES.push("Joker");' }));
  const withDemo = await gradeCard(card({ ...parts, after: 'throw 1;\nNAMES.push("Joker");' }));
  expect(lostCriteria(plain)).toEqual(["card-names"]);
  expect(withDemo.score).toBe(plain.score);
});

describe("when the class needs what failed", () => {
  const text = "if (this.value === 0) return JOKER;";

  test("only the checks that need it fail, and staff are asked to look", async () => {
    const score = await gradeCard(card({ before: 'const JOKER: string = JSON.parse("Joker");', text }));
    expect(lostCriteria(score)).toEqual(["joker-name"]);
    expect(score.notes).toEqual([{ level: "review", message: expect.stringContaining("may need it") }]);
  });

  test("a gap in the sandbox leaves the grade to staff", async () => {
    const score = await gradeCard(
      card({ before: 'const JOKER: string = require("fs").readFileSync("joker.txt", "utf8");', text }),
    );
    expect(score).toMatchObject({ status: "needs-review", score: null });
    expect(score.notes.at(-1)?.message).toContain("fs.readFileSync");
  });
});

describe("demo code that finishes, but changes what the class uses", () => {
  const TABLE = 'const NAMES = ["Joker"];';
  const text = "if (this.value === 0) return NAMES[0];";
  const SHOW = "const shown = new PlayingCard(1, 1);\nconsole.log(shown);";
  const changed = (place: string) => ({ level: "info", message: expect.stringContaining(`on ${place}, changed how`) });
  const below = (lines: number) => changed(`line ${CARD_LINES + lines} of src/PlayingCard.ts`);

  test.each([
    ["a variable", { before: 'let NAMES = ["Joker"];', after: `NAMES = ["x"];\n${SHOW}` }, 0],
    ["a table", { before: TABLE, after: "while (NAMES.length > 0) console.log(NAMES.pop());" }, 0],
    ["a table, in a declaration", { before: TABLE, after: "const size = (NAMES.length = 0);" }, 0],
    [
      "the prototype",
      { before: TABLE, after: `${SHOW}\nPlayingCard.prototype.getSuit = () => 1;\nshown.getSuit();` },
      2,
    ],
    ["a built-in", { before: TABLE, value: "Math.abs(1);", after: "Math.abs = () => { throw 1; };" }, 0],
    [
      "a static field",
      {
        before: TABLE,
        members: "static shift = 0;",
        value: "if (PlayingCard.shift) return 0;",
        after: `PlayingCard.shift = 1;\n${SHOW}`,
      },
      0,
    ],
    [
      "what was set up before it",
      { before: "const NAMES: string[] = [];", after: 'NAMES.push("Joker");\nconsole.log(NAMES.pop());' },
      1,
    ],
    [
      "something else before the set-up",
      {
        before: "const NAMES: string[] = [];",
        after: 'PlayingCard.prototype.getSuit = () => 1;\nNAMES.push("Joker");',
      },
      0,
    ],
  ])("%s", async (_, parts, line) => {
    const score = await gradeCard(card({ text, ...parts }));
    expect([score.score, score.notes]).toEqual([100, [below(line)]]);
  });

  test("in a helper", async () => {
    const score = await gradeCard(card({ before: 'import { NAMES } from "./names";', text, after: SHOW }), {
      "src/names.ts": `export ${TABLE}\nconsole.log(NAMES.pop());`,
    });
    expect([score.score, score.notes]).toEqual([100, [changed("line 2 of src/names.ts")]]);
  });

  test("in CommonJS, above the export", async () => {
    const code = card({ before: TABLE, text, after: "NAMES.pop();\nmodule.exports = { PlayingCard };" });
    const score = await gradeCard(code.replace("export class", "class"));
    expect(score.score).toBe(100);
    expect(score.notes).toContainEqual(below(0));
  });

  test("however long it is, and beside a statement that cannot finish", async () => {
    const after = `NAMES.pop();\n${"new PlayingCard(1, 1);\n".repeat(20)}throw 1;`;
    const score = await gradeCard(card({ before: TABLE, text, after }));
    expect([score.score, score.notes]).toEqual([
      100,
      [
        { level: "info", message: expect.stringContaining("threw 1") },
        changed(`lines ${CARD_LINES} to ${CARD_LINES + 20} of src/PlayingCard.ts`),
      ],
    ]);
  });

  test("the class's own mistake still costs, and a harmless demo is not blamed", async () => {
    const parts = { before: TABLE, text: `${text} if (this.value === 12) return "Quean";` };
    const harmless = await gradeCard(card({ ...parts, after: SHOW }));
    const harmful = await gradeCard(card({ ...parts, after: "NAMES.pop();" }));
    expect([lostCriteria(harmless), harmless.notes]).toEqual([["card-names"], []]);
    expect([harmful.score, harmful.notes]).toEqual([harmless.score, [below(0)]]);
  });

  test("a gap in the sandbox that the demo hid leaves the grade to staff", async () => {
    const before = 'let joker = (): string => require("fs").readFileSync("joker.txt", "utf8");';
    const score = await gradeCard(
      card({ before, text: "if (this.value === 0) return joker();", after: 'joker = () => "";' }),
    );
    expect(score).toMatchObject({ status: "needs-review", score: null });
  });
});

test("a class that cannot itself be defined blocks every check", async () => {
  const score = await gradeCard(card({ members: 'static { throw new Error("inside"); }', after: "console.log(1);" }));
  expect(new Set(checksOf(score).map(({ status }) => status))).toEqual(new Set(["blocked"]));
  expect(score.notes).toEqual([{ level: "review", message: expect.stringContaining("inside") }]);
});
