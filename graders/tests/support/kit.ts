import { scratch } from "./cli";

export const RIGHT = "export class Counter { next(n: number): number { return n + 1; } }";

export const RUBRIC = {
  schemaVersion: 1,
  id: "counter",
  title: "Counter",
  export: "Counter",
  criteria: [{ id: "next", title: "Counts up", points: 10, publicPoints: 4 }],
};

const suite = (from: string, title: string, n: number) =>
  `import { Counter } from "${from}/src/Counter";\ndescribe("next", () => { test("${title}", () => { expect(new Counter().next(${n})).toBe(${n + 1}); }); });`;

/** A kit of one tiny assignment that passes `verify`, with some files replaced or added. */
export const tinyKit = (files: Record<string, string> = {}) =>
  scratch({
    "assignments/counter/rubric.json": JSON.stringify(RUBRIC),
    "reference/src/Counter.ts": RIGHT,
    "student-template/src/Counter.ts": "export class Counter {}",
    "student-template/tests/counter.test.ts": suite("..", "after one comes two", 1),
    "graders/suites/counter.test.ts": suite("../../reference", "negative numbers count up", -77),
    "graders/calibration/counter/wrong/down.ts": `// Loses: next\n${RIGHT.replace("n + 1", "n - 1")}`,
    ...files,
  });
