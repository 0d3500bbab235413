import { repairFile } from "../../src/compile/repair/repair-file";
import { githubSummary } from "../../src/report/github-summary";
import { gradescopeResults } from "../../src/report/gradescope";
import { terminalReport } from "../../src/report/terminal";
import { forAudience } from "../../src/score/audience";
import { wholeScore } from "../../src/score/tally";
import { card, gradeCard, reference } from "../support/grader";

const withoutLastBrace = (text) => text.replace(/}\s*$/, "");
const whole = (assignment) => wholeScore({ submission: "s", seed: 1, scope: "full", uncheckedPoints: 0 }, [assignment]);

test("a slip leaves the status and the score, and the repair earns what the sound file does", async () => {
  const faulty = card().replace("value <= 13", "value <= 14");
  const [sound, slipped] = [await gradeCard(faulty), await gradeCard(withoutLastBrace(faulty))];
  expect(sound.score).toBeLessThan(100);
  expect(slipped).toMatchObject({ status: "compile-error", score: 0 });
  expect(slipped.repair).toMatchObject({ score: sound.score, criteria: sound.criteria });
  expect(slipped.repair.edits).toHaveLength(1);

  const score = whole(slipped);
  for (const report of [terminalReport(forAudience(score, "student"), { colour: false }), githubSummary(score)]) {
    expect(report).toContain("Added a missing }");
    expect(report).toMatch(new RegExp(`it earns +${sound.score} / 100`));
  }
  const { output, tests } = JSON.parse(gradescopeResults(score));
  expect(output).toContain("Added a missing }");
  const atOnce = JSON.stringify([output, tests.filter(({ visibility }) => visibility === "visible")]);
  expect(atOnce).not.toContain(`${sound.score}`);
});

test("slips in a file and in its helper share the three edits", async () => {
  const main = withoutLastBrace(card({ before: 'import { one } from "./one";', build: "one();" }));
  const helper = 'export function one(): string {\n  return "one;\n}\n';
  const { repair } = await gradeCard(main, { "src/one.ts": helper });
  expect(repair.edits.map(({ file }) => file).sort()).toEqual(["src/PlayingCard.ts", "src/one.ts"]);
  expect(repair.score).toBe(100);
  const threeSlips = `${helper}export const two = "two;\nexport const three = "three;\n`;
  expect((await gradeCard(main, { "src/one.ts": threeSlips })).repair).toBeUndefined();
});

const COMMA = ["number, suit", "number suit"];
test.each([
  ["a missing opening quote", [['"Hearts"', 'Hearts"']]],
  ["mismatched quotes", [['"Hearts"', `"Hearts'`]]],
  ["a missing comma and a missing closing quote", [COMMA, ['"Clubs"', '"Clubs']]],
  ["a missing comma, backtick and opening quote", [COMMA, ["`;", ";"], ['"Ace"', 'Ace"']]],
  [
    "three slips of quotes",
    [
      ['"Joker"', 'Joker"'],
      ['"Jack"', `'Jack"`],
      ['"Hearts"', 'Hearts"'],
    ],
  ],
])("the repair of %s earns 100", async (_, slips) => {
  const { repair } = await gradeCard(
    slips.reduce((text, [from, to]) => text.replace(from, to), reference("PlayingCard")),
  );
  expect(repair.score).toBe(100);
  expect(repair.edits).toHaveLength(slips.length);
});

test("equally good repairs that score differently give none", async () => {
  const ambiguous = card({ value: "return this.value + 1 - 1) * 2 - this.value;" });
  const found = repairFile({ files: [], broken: { path: "PlayingCard.ts", text: ambiguous }, mostEdits: 3 });
  const scores = await Promise.all(found.map(async ({ file }) => (await gradeCard(file.text)).score));
  expect(scores).toContain(100);
  expect(new Set(scores).size).toBeGreaterThan(1);
  expect((await gradeCard(ambiguous)).repair).toBeUndefined();
});

test("a fault of logic in the syntax, and a sound file, get no repair", async () => {
  expect((await gradeCard(card({ build: "int x = 5;" }))).repair).toBeUndefined();
  expect(await gradeCard(reference("PlayingCard"))).not.toHaveProperty("repair");
});
