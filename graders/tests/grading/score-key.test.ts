import { checksVersion, scoreKey } from "../../src/grading/score-key";
import { loadAssignments, openKit } from "../../src/kit/kit";
import { withCheckIds } from "../../src/score/check-id";
import { checksOf, grader, submission } from "../support/grader";
import { RIGHT, RUBRIC, tinyKit } from "../support/kit";

const SUITE = "student-template/tests/counter.test.ts";
const KIT = {
  [SUITE]: `import { readFileSync } from "node:fs"; import { Counter } from "../src/Counter"; import { one } from "./one";
    const two = Number(readFileSync(__dirname + "/data/two.txt", "utf8"));
    describe("next", () => { for (const n of [one, two]) test("counts", () => { expect(new Counter().next(n)).toBe(n + 1); }); });`,
  "student-template/tests/one.ts": "export const one = 1;",
  "student-template/tests/data/two.txt": "2",
};
const WORK = { "Counter.ts": `import "./Step-1"; ${RIGHT}`, "step.ts": "", "Other.ts": "" };
const load = (kit = {}) => loadAssignments(openKit(tinyKit({ ...KIT, ...kit })))[0];
const key = ({ kit = {}, work = {}, options = {} }) =>
  scoreKey(submission({ ...WORK, ...work }), load(kit), { seed: 1, scope: "full", ...options });

test.each([
  ["the file", { work: { "Counter.ts": `${RIGHT}\n` } }],
  ["a file that it imports", { work: { "step.ts": "1" } }],
  ["a rival file", { work: { "old/Counter.ts": "class Counter { a = 1 }" } }],
  ["the public suite", { kit: { [SUITE]: `${KIT[SUITE]};` } }],
  ["the hidden suite", { kit: { "graders/suites/counter.test.ts": "" } }],
  ["a helper", { kit: { "student-template/tests/one.ts": "export const one = 3;" } }],
  ["data", { kit: { "student-template/tests/data/two.txt": "3" } }],
  ["the rubric", { kit: { "assignments/counter/rubric.json": JSON.stringify({ ...RUBRIC, title: "C" }) } }],
  ["the seed", { options: { seed: 2 } }],
  ["a limit", { options: { limits: { steps: 200_000 } } }],
])("the key changes with %s", (_, change) => {
  expect(key(change)).not.toBe(key({}));
});

test("the key ignores the kit's place, its other suites and the student's other work", () => {
  expect(key({ kit: { "student-template/tests/other.test.ts": "" }, work: { "Other.ts": "2" } })).toBe(key({}));
});

test("checks have ids that outlast a new check, and that a score saved without them gets on reading", async () => {
  const grade = async (assignment = load()) =>
    (await grader.grade(submission({ "Counter.ts": RIGHT }), { assignments: [assignment], seed: 1, scope: "full" }))
      .score;
  const score = await grade();
  const ids = checksOf(score.assignments[0]).map(({ id }) => id);
  expect(new Set(ids).size).toBe(3);
  expect(score.assignments[0].checksVersion).toBe(checksVersion(load(), "full"));

  const [longer] = (await grade(load({ [SUITE]: `describe("next", () => { test("new", () => {}); }); ${KIT[SUITE]}` })))
    .assignments;
  expect(checksOf(longer).map(({ id }) => id)).toEqual([expect.any(String), ...ids]);
  expect(longer.checksVersion).not.toBe(score.assignments[0].checksVersion);

  const saved = JSON.parse(JSON.stringify(score).replace(/"id":"next\.\w+",/g, ""));
  expect(checksOf(saved.assignments[0])[0].id).toBeUndefined();
  expect(withCheckIds(saved)).toEqual(score);
});

test("a grader error is unsettled, and code that runs out of steps is not", async () => {
  const unsettled = async (kit: object, text: string) => {
    const options = { seed: 1, scope: "public", limits: { steps: 100_000 } } as const;
    return (await grader.grade(submission({ "Counter.ts": text }), { ...options, assignments: [load(kit)] })).unsettled;
  };
  expect(await unsettled({ [SUITE]: "throw 1;" }, RIGHT)).toEqual(["counter"]);
  expect(await unsettled({}, RIGHT.replace("return", "for (;;); return"))).toEqual([]);
});
