import { compileForJest } from "../../src/local-jest/compile-for-jest";
import { guardLoops } from "../../src/local-jest/guard-loops";
import { Printed } from "../../src/local-jest/printed";
import { briefReport } from "../../src/local-jest/reporter";

function load(text: string, path = "src/PlayingCard.ts") {
  const [module, warnings] = [{ exports: {} }, []];
  const guard = {
    warn: (message) => warnings.push(message),
    demoFailed: (_file, line) => warnings.push(line),
    whenRejected: () => {},
    fail: (message) => {
      throw new Error(message);
    },
  };
  new Function("module", "exports", "__rollcall", "__filename", compileForJest({ path, text }, path).code)(
    module,
    module.exports,
    guard,
  );
  return { names: Object.keys(module.exports), warnings };
}

describe("compiling for a student's Jest", () => {
  test.each(["src/PlayingCard.ts", "src/names.ts", "tests/mine.test.ts"])(
    "a missing } in %s fails at its line",
    (path) => {
      expect(() => load("export class PlayingCard {\n  getValue() {\n  }\n", path)).toThrow(
        `Syntax error in ${path}, line 3: '}' expected.`,
      );
    },
  );

  test("a type error is let through", () => {
    expect(load('export class PlayingCard { value: number = "one"; }')).toEqual({
      names: ["PlayingCard"],
      warnings: [],
    });
  });

  test.each(["class PlayingCard {}", "export default class PlayingCard {}", "export class Card {}"])(
    "%s is tested, as it is graded, and explained",
    (text) => {
      const { names, warnings } = load(text);
      expect(names).toContain("PlayingCard");
      expect(warnings).toEqual([expect.stringContaining('"export class PlayingCard"')]);
    },
  );

  test("demo code that throws is reported, and the rest still runs", () => {
    const text = `export class PlayingCard { constructor() { throw 1; } }
      const card = new PlayingCard()
      if (true) card.toString();
      export const later = 1;`;
    expect(load(text)).toEqual({ names: expect.arrayContaining(["PlayingCard", "later"]), warnings: [2, 3] });
  });

  test("demo code can neither change a constant nor fail the file by naming a #private member", () => {
    const text = `export class PlayingCard { static readonly CLUBS = 1; #value = 1; }
      PlayingCard.CLUBS++;
      new PlayingCard().#value;
      if (PlayingCard.CLUBS !== 1) throw 1;`;
    expect(load(text)).toEqual({ names: ["PlayingCard"], warnings: [] });
  });

  test("a file with no class to take fails, and says what to write", () => {
    expect(() => load("const a = 1;")).toThrow('does not export PlayingCard. Start the class with "export class');
  });
});

describe("guarded loops", () => {
  const run = (code: string, turn) => new Function("__rollcall", "__filename", guardLoops(code))({ turn });

  test.each([
    "while (true) {}",
    "for (;;);",
    "do continue; while (true)",
    "a: b: for (;;) for (const x of [1]) continue a;",
    "const all = new Set([0]); for (const x of all) all.add(x + 1)",
    "if (true) while (true) try { throw 1 } catch {} else {}",
  ])("%s can be stopped, at its line", (code) => {
    const stop = (_, line) => {
      throw new Error(`line ${line}`);
    };
    expect(() => run(`\n${code}`, stop)).toThrow("line 2");
  });

  test("a loop that ends gives what it gave before", () => {
    const code = `let n = 0
      rows: for (let i = 0; i < 200; i++) for (let j = 0; ; j++) if (j > i) continue rows; else n++ // note
      do n++
      while (n % 7)
      return n`;
    expect(run(code, () => {})).toBe(new Function(code)());
  });
});

test("each test shows the start of what it printed, and the rest is counted", () => {
  const printed = new Printed();
  for (const name of ["first", "second"]) {
    printed.startTest(name);
    for (let line = 0; line < 1000; line++) printed.add(`${name} ${line}\n`);
  }
  const lines = String(printed).split("\n");
  expect(lines).toHaveLength(23);
  expect(lines.slice(10, 13)).toEqual(["  first 9", 'Printed in "second":', "  second 0"]);
  expect(lines[22]).toMatch(/^1,980 more/);
});

test("an error that the student's code throws in every test is shown once, with every test's name", () => {
  const failure = (title) =>
    `  ● ${title}\n\n    Not yet.\n\n      at new Card (src/Card.ts:3:1)\n      at run (node_modules/x/index.js:1:1)\n`;
  const report = briefReport("tests/card.test.ts", { failureMessage: ["one", "two", "three"].map(failure).join("\n") });
  expect(report.match(/Not yet|● \w+|node_modules/g)).toEqual(["● one", "Not yet", "● two", "● three"]);
});
