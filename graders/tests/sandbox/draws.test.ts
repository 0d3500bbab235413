import fc from "fast-check";
import "../../../student-template/tests/support/setup";
import { failuresOf, gradeWithSuite } from "../support/grader";

// A die that is only just biased passes or fails by its draws, so plain Jest and the grader must make the same ones.
const TITLE = "a check gets the same draws and the same generated inputs under plain Jest and in the grader";

test(TITLE, async () => {
  const inputs = fc.sample(fc.integer(), 5);
  const sum = Array.from({ length: 2000 }, Math.random).reduce((a, b) => a + b);
  const score = await gradeWithSuite(
    "export const sum = () => Array.from({ length: 2000 }, Math.random).reduce((a, b) => a + b);",
    `import fc from "fast-check";
    test("${TITLE}", () => {
      expect([student.sum(), fc.sample(fc.integer(), 5)]).toEqual(${JSON.stringify([sum, inputs])});
    });`,
  );
  expect([score.score, failuresOf(score)]).toEqual([1, []]);
});
