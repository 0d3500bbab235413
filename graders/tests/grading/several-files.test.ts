import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadAssignments, openKit } from "../../src/kit/kit";
import { readTemplate } from "../../src/release/template";
import { verify } from "../../src/verify/verify";
import { writeLimits } from "../../src/verify/write-limits";
import { root } from "../support/cli";
import { failuresOf, grader, submission } from "../support/grader";
import { RIGHT, RUBRIC, tinyKit } from "../support/kit";

const STEP = "export class Step { size(): number { return 1; } }";
const COUNTER = `import { Step } from "./Step";
  export class Counter { step: Step = new Step(); next(n: number): number { return n + this.step.size(); } }`;
const SIGNATURE = { kind: "fits-signature", title: "fits", file: "signature.ts" };

const load = (kit: string) => loadAssignments(openKit(kit), ["counter"])[0];
const kitWith = (fields: object, files = {}) =>
  tinyKit({
    "assignments/counter/rubric.json": JSON.stringify({
      ...RUBRIC,
      ...fields,
      criteria: [{ ...RUBRIC.criteria[0], sourceChecks: [SIGNATURE] }],
    }),
    "assignments/counter/signature.ts":
      'import { Counter } from "./Counter"; import { Step } from "./Step"; new Counter().step satisfies Step;',
    "reference/src/Counter.ts": COUNTER,
    "reference/src/Step.ts": STEP,
    "student-template/src/Step.ts": "export class Step {}",
    "student-template/tests/counter.test.ts": `import { Counter } from "../src/Counter"; import { Step } from "../src/Step";
      describe("next", () => { test("steps", () => { expect(new Counter().step).toBeInstanceOf(Step); }); });`,
    ...files,
  });
const grade = (kit: string, files: Record<string, string>) =>
  grader.grade(submission(files), { assignments: [load(kit)], seed: 1, scope: "full" });

const given = kitWith({ provided: ["src/Step.ts"] });
const FAULTY = STEP.replace("1", "2");

test.each([
  ["alone", { "Counter.ts": COUNTER }],
  ["with a faulty copy", { "src/Counter.ts": COUNTER, "src/Step.ts": FAULTY }],
  ["with a copy that does not parse", { "Counter.ts": COUNTER, "step.ts": "class {" }],
  ["with a copy elsewhere", { "b/Counter.ts": COUNTER.replace("./Step", "../a/Step-1"), "a/Step-1.ts": FAULTY }],
])("a provided file comes from the kit when the work is handed in %s", async (_, files) => {
  const { score, sources } = await grade(given, files);
  expect(failuresOf(score.assignments[0])).toEqual([]);
  expect([score.score, sources.length]).toEqual([10, 1]);
});

test("a second file that students write is theirs", async () => {
  const kit = kitWith({ files: ["src/Counter.ts", "src/Step.ts"] });
  const { score, sources } = await grade(kit, { "Counter.ts": COUNTER, "Step.ts": FAULTY });
  expect([score.score, sources.length]).toEqual([4, 2]);
  const [without] = (await grade(kit, { "Counter.ts": COUNTER })).score.assignments;
  expect(without.notes).toContainEqual({ level: "review", message: expect.stringContaining("without Step.ts") });
});

test("a release has the provided file, but never beside the assignment that it solves", () => {
  const step = JSON.stringify({ ...RUBRIC, id: "step", export: "Step" });
  const kit = kitWith({ provided: ["src/Step.ts"] }, { "assignments/step/rubric.json": step });
  const [counter, earlier] = loadAssignments(openKit(kit));
  expect(String(readTemplate(kit, [counter], [earlier]).files.get("src/Step.ts"))).toBe(STEP);
  expect(() => readTemplate(kit, [counter, earlier], [])).toThrow("the solution to step");
});

test("verify works out the limits that a slow solution needs", async () => {
  const kit = tinyKit({
    "assignments/counter/rubric.json": JSON.stringify({ ...RUBRIC, limits: { steps: 100_000 } }),
    "reference/src/Counter.ts": RIGHT.replace("return", "for (let i = 0; i < 3e5; i++); return"),
  });
  const { limits } = await verify(grader, load(kit), 1, 1);
  expect(limits?.steps).toBeGreaterThanOrEqual(5 * 3e5);
  expect(limits?.steps).toBeLessThan(20 * 3e5);
  writeLimits(load(kit), limits as never);
  expect((await verify(grader, load(kit), 1, 1)).faults).toEqual([]);
});

test("the example course gives the built-in card, and its Deck earns the public points alone", async () => {
  const course = join(root, "examples/deck-course");
  const [deck] = loadAssignments(openKit(course));
  expect(deck.provided[0].text).toBe(readFileSync(join(root, "reference/src/PlayingCard.ts"), "utf8"));
  const work = submission({ "Deck.ts": readFileSync(join(course, "reference/src/Deck.ts"), "utf8") });
  expect((await grader.grade(work, { assignments: [deck], seed: 1, scope: "public" })).score.score).toBe(55);
});

test("an imported exercise in the same course is not taken for this assignment's work", async () => {
  const kit = tinyKit({ "student-template/exercises/sum/sum.js": "module.exports = () => {};" });
  expect((await verify(grader, load(kit), 1, 1)).faults).toEqual([]);
});
