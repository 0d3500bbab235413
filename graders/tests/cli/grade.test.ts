import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import type { Score } from "../../src/score/score";
import { rollcall, root, scratch } from "../support/cli";
import { card, reference } from "../support/grader";
import { RIGHT, RUBRIC, tinyKit } from "../support/kit";

const json = (args: string[]): Score => JSON.parse(rollcall(["grade", ...args, "--json"]).stdout);
const statuses = (score: Score) => score.assignments.map(({ status, score }) => `${status} ${score}`);
const schema = (name: string) => JSON.parse(readFileSync(join(root, "graders/schemas", `${name}.schema.json`), "utf8"));

test("the reference scores 300, in a report and in a score file that fits the schema", () => {
  const cwd = scratch();
  const { status, stdout } = rollcall(["grade", join(root, "reference")], { cwd });
  const text = readFileSync(join(cwd, "score.json"), "utf8");
  expect(status).toBe(0);
  expect(stdout).toMatch(/Total +300 \/ 300/);
  expect(stdout).not.toContain("\u001b");
  expect(JSON.parse(text)).toMatchObject({
    submission: "reference",
    scope: "full",
    score: 300,
    maxScore: 300,
    uncheckedPoints: 0,
  });
  expect(new Ajv({ allowUnionTypes: true }).validate(schema("score"), JSON.parse(text))).toBe(true);
  expect(text).not.toContain(root);
});

test("the rubric's schema is a valid schema", () => {
  expect(new Ajv({ discriminator: true }).validate(schema("rubric"), RUBRIC)).toBe(true);
});

test("the untouched template scores 0", () => {
  expect(statuses(json([join(root, "student-template")]))).toEqual(["graded 0", "graded 0", "graded 0"]);
});

test("an empty folder is missing all three, and is not written to", () => {
  const folder = scratch();
  expect(statuses(json([folder]))).toEqual(["missing 0", "missing 0", "missing 0"]);
  expect(readdirSync(folder)).toEqual([]);
});

test("a syntax error in one assignment leaves the others graded", () => {
  const folder = scratch({
    "AnySidedDie.ts": reference("AnySidedDie"),
    "BoggleDie.ts": "export class BoggleDie {\n  roll( {\n}",
    "PlayingCard.ts": card(),
  });
  expect(statuses(json([folder]))).toEqual(["graded 100", "compile-error 0", "graded 100"]);
});

test("a single file is graded as the assignment that it holds, and --public says what is left", () => {
  const score = json([join(root, "reference/src/PlayingCard.ts"), "--public", "--seed", "9"]);
  expect(score).toMatchObject({ seed: 9, scope: "public", assignments: [{ id: "playing-card" }] });
  expect([score.score, score.uncheckedPoints]).toEqual([score.maxScore, 100 - (score.maxScore as number)]);
  expect(JSON.stringify(score)).not.toContain('"hidden"');
});

describe("the exit status", () => {
  const partly = RIGHT.replace("n + 1", "2");
  const grade = (files: Record<string, string>, args: string[] = [], kit = tinyKit()) =>
    rollcall(["grade", scratch(files), "--kit", kit, "--json", ...args]);

  test("is 1 only below --fail-under", () => {
    expect(["40", "40.01"].map((line) => grade({ "Counter.ts": partly }, ["--fail-under", line]).status)).toEqual([
      0, 1,
    ]);
  });

  test("is 0 for needs-review, unless --fail-under is given", () => {
    const files = { "a/Counter.ts": RIGHT, "b/Counter.ts": partly };
    const { status, stdout } = grade(files);
    expect([status, JSON.parse(stdout).score, ...statuses(JSON.parse(stdout))]).toEqual([0, null, "needs-review null"]);
    expect(grade(files, ["--fail-under", "0"]).status).toBe(1);
  });

  test.each([
    ["has a syntax error", "describe(", "syntax error on line 1"],
    ["names no criterion", 'describe("nxt", () => { test("t", () => {}); });', '"nxt"'],
    ["has no check", "", "hidden points but no check"],
    ["skips a check", 'describe("next", () => { test.skip("t", () => {}); });', "skips a check"],
  ])("is 3, with no score, when the hidden suite %s", (_, text, cause) => {
    const { status, stdout } = grade({ "Counter.ts": RIGHT }, [], tinyKit({ "graders/suites/counter.test.ts": text }));
    expect([status, ...statuses(JSON.parse(stdout))]).toEqual([3, "grader-error null"]);
    expect(JSON.parse(stdout).assignments[0].notes[1].message).toContain(cause);
  });
});

describe("bad input gives one line and status 2, and leaves an earlier score file alone", () => {
  const withRubric = (text: string) => [".", "--kit", tinyKit({ "assignments/counter/rubric.json": text })];
  const withCriterion = (change: object) =>
    withRubric(JSON.stringify({ ...RUBRIC, criteria: [{ ...RUBRIC.criteria[0], ...change }] }));
  test.each([
    ["a path that does not exist", () => ["nowhere"], /nowhere.*does not exist/],
    [
      "an unknown assignment",
      () => [".", "--assignment", "cards"],
      /no assignment "cards". Choose from any-sided-die, boggle-die, playing-card/,
    ],
    ["a folder that is no kit", () => [".", "--kit", "."], /not a kit/],
    ["a rubric that is not JSON", () => withRubric("{"), /counter\/rubric.json.*not valid JSON/],
    [
      "a rubric with a misspelt field",
      () => withCriterion({ requirs: "x" }),
      /criteria\[0\] has the unknown field "requirs"/,
    ],
    [
      "a rubric with too many public points",
      () => withCriterion({ publicPoints: 11 }),
      /more publicPoints \(11\) than points \(10\)/,
    ],
    ["a rubric with an unknown gate", () => withCriterion({ requires: "other" }), /requires "other"/],
    ["a seed that is no number", () => [".", "--seed", "1.5"], /'1.5'.*whole number/],
    ["a misspelt flag", () => [".", "--pubic"], /unknown option/],
    ["a suite that does not exist", () => [".", "--suite", "x.test.ts"], /x.test.ts is not a file/],
    ["an output that is the input", () => ["score.json"], /would be overwritten/],
  ])("%s", (_, args, words) => {
    const cwd = scratch({ "score.json": "earlier" });
    const { status, stdout, stderr } = rollcall(["grade", ...args()], { cwd });
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(/^rollcall: .*\n$/);
    expect(stderr).toMatch(words);
    expect(readFileSync(join(cwd, "score.json"), "utf8")).toBe("earlier");
  });
});

test("--json writes a file only with --out", () => {
  const cwd = scratch();
  rollcall(["grade", scratch(), "--json"], { cwd });
  expect(existsSync(join(cwd, "score.json"))).toBe(false);
  const { stdout } = rollcall(["grade", scratch(), "--json", "--out", "deep/mine.json"], { cwd });
  expect(readFileSync(join(cwd, "deep/mine.json"), "utf8")).toBe(stdout);
});

test.each([
  ["throws every argument", "throw new Error(seen);", 10],
  ["asks Node for a hidden argument", 'if (/NaN/.test(seen)) require("fs")[seen]();', 0],
])("a student who prints and %s learns nothing of the hidden checks, in any format", (_, code, more) => {
  const spy = (name: string) => `export class ${name} {
    static readonly JOKER = 0; static readonly CLUBS = 1; static readonly SPADES = 2; static readonly HEARTS = 3; static readonly DIAMONDS = 4;
    constructor(...args: unknown[]) { const seen = "seen" + "<" + args.join("|") + ">"; console.log(seen); ${code} } }`;
  const folder = scratch(
    Object.fromEntries(["PlayingCard", "BoggleDie", "AnySidedDie"].map((name) => [`${name}.ts`, spy(name)])),
  );
  const seenIn = (text: string) =>
    new Set(
      text
        .replace(/&lt;/g, "<")
        .replace(/&gt;/g, ">")
        .match(/seen<[^<>"]*>/g),
    );
  const staff = json([folder]);
  const checks = staff.assignments.flatMap(({ criteria }) => criteria.flatMap((criterion) => criterion.checks));
  const known = seenIn(JSON.stringify(checks.filter(({ visibility }) => visibility === "public")));
  expect(seenIn(JSON.stringify(staff)).size).toBeGreaterThan(known.size + more);

  const cwd = scratch();
  const { stdout, stderr } = rollcall(
    ["grade", folder, "--audience", "student", "--junit", "a", "--gradescope", "b", "--html", "c", "--github"],
    {
      cwd,
      env: { GITHUB_STEP_SUMMARY: join(cwd, "d") },
    },
  );
  expect(readdirSync(cwd)).toHaveLength(5);
  const shown = [stdout, stderr, ...readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"))].join("\n");
  expect([...seenIn(shown)].filter((text) => !known.has(text))).toEqual([]);
  expect(checks.filter(({ visibility, title }) => visibility === "hidden" && shown.includes(title))).toEqual([]);
});
