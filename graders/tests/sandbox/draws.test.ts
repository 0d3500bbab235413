import fc from "fast-check";
import "../../../student-template/tests/helpers/setup";
import { upcomingDraws } from "../../../student-template/tests/helpers/random";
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

const AHEAD = "looking ahead gives the draws that the student's code takes next, and uses none up";

test(AHEAD, async () => {
  const draws = upcomingDraws(203);
  expect(Array.from({ length: 203 }, Math.random)).toEqual(draws);
  const score = await gradeWithSuite(
    "export const take = (length) => Array.from({ length }, Math.random);",
    `test("${AHEAD}", () => {
      const taken = [3, 100, 100].flatMap((count) => {
        const ahead = [...rollcallGrader.upcomingDraws(count)];
        expect(student.take(count)).toEqual(ahead);
        return ahead;
      });
      expect(taken).toEqual(${JSON.stringify(draws)});
    });`,
  );
  expect([score.score, failuresOf(score)]).toEqual([1, []]);
});

test("a sample's limits grow with its trials, and an endless trial is still stopped", async () => {
  const score = await gradeWithSuite(
    `export const work = { slow() { for (let turn = 0; turn < 60; turn++); return 1; }, endless() { for (;;); } };`,
    `const repeat = (method) => rollcallGrader.repeatAgain(30000, [{ on: student.work, method, keep: true }]);
    test("with", () => { rollcallGrader.allowTrials(30000); expect(repeat("slow").outcomes).toHaveLength(30000); });
    test("without", () => { repeat("slow"); });
    test("endless", () => { rollcallGrader.allowTrials(30000); repeat("endless"); });`,
    { steps: 200_000 },
  );
  expect(failuresOf(score).map(({ title }) => title)).toEqual(["without", "endless"]);
});

test("trials that together outlast the limit on one call are made a few at a time", async () => {
  const score = await gradeWithSuite(
    "export const work = { slow() { for (let turn = 0; turn < 100_000; turn++); return 1; } };",
    `test("slow", () => {
      rollcallGrader.allowTrials(10);
      student.work.slow();
      rollcallGrader.repeatAgain(9, [{ on: student.work, method: "slow", keep: true }]);
    });`,
    { steps: 500_000 },
  );
  expect([score.score, failuresOf(score)]).toEqual([1, []]);
});
