import { rollcall } from "../support/cli";
import { RIGHT, tinyKit } from "../support/kit";

const WRONG = "graders/calibration/counter/wrong/down.ts";
const verify = (files: Record<string, string>, ...args: string[]) =>
  rollcall(["verify", "--kit", tinyKit(files), ...args]);

test("a sound kit passes", () => {
  expect(verify({}, "--seeds", "2")).toMatchObject({
    status: 0,
    stdout: "✓ counter: 1 right (2 seeds each) and 1 wrong solutions, 2 checks\n",
  });
});

test("each kind of fault is named, and fails the command", () => {
  const { status, stdout } = verify({
    "student-template/src/Counter.ts": RIGHT.replace("n + 1", "2"),
    "graders/calibration/counter/right/positive.ts": RIGHT.replace("n + 1", "Math.abs(n) + 1"),
    "graders/calibration/counter/wrong/fine.ts": `// Loses: next, nxt\n${RIGHT}`,
    "graders/calibration/counter/wrong/unlabelled.ts": RIGHT,
    [WRONG]: `// Loses: next\n// At most: 3\n${RIGHT.replace("n + 1", "n * 2")}`,
  });
  expect(status).toBe(1);
  expect(stdout.trim().split(/\n +/).slice(1)).toEqual([
    "template scores 4, and must score 0",
    expect.stringMatching(/^right\/positive.ts loses next, and must not: negative numbers count up/),
    "wrong/down.ts scores 4, above its ceiling of 3",
    'wrong/down.ts loses points with neither a public failure nor a hint. Add a hint() to "negative numbers count up"',
    'wrong/fine.ts names "nxt", which is not a criterion',
    "wrong/fine.ts keeps next, and must lose it",
    expect.stringContaining('wrong/unlabelled.ts has no "// Loses:" line'),
    'no wrong solution fails the public check "after one comes two" in next',
  ]);
});

test("a broken suite is reported once", () => {
  const { status, stdout } = verify({ "graders/suites/counter.test.ts": "describe(" });
  expect([status, stdout.trim().split("\n").length]).toEqual([1, 2]);
});
