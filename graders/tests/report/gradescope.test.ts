import { gradescopeResults } from "../../src/report/gradescope";
import type { Score } from "../../src/score/score";
import { criterion, graded, line, passed, scoreOf, scoreWith, ungraded, wrongValue } from "./scores";

const results = (score: Score) => JSON.parse(gradescopeResults(score));
const hiddenFailure = wrongValue("secret()", "1", "2", { visibility: "hidden", title: "secret", hint: "A secret." });

test("public checks are visible, hidden ones wait for publication, and all output is text", () => {
  expect(results(scoreWith(passed(), hiddenFailure))).toMatchObject({
    score: 5,
    output_format: "text",
    tests: [
      { score: 5, max_score: 5, status: "passed", visibility: "visible", output_format: "text" },
      { score: 0, max_score: 5, status: "failed", visibility: "after_published", output_format: "text" },
    ],
  });
});

test("what a student sees at once is the same however the hidden checks went", () => {
  const notes = [{ level: "review" as const, message: "secret() was stopped.", visibility: "hidden" as const }];
  const bad = results(scoreOf([graded([criterion("Push", passed(), hiddenFailure)], { notes })]));
  const good = results(scoreWith(passed(), passed({ visibility: "hidden" })));
  const visible = ({ output, tests }) => [output, tests.filter(({ visibility }) => visibility === "visible")];
  expect(visible(bad)).toEqual(visible(good));
  expect(bad.output).toContain("Public checks: 5 / 5.");
  expect(bad.tests.at(-1).output).toContain("secret() was stopped.");
});

test.each(["missing", "compile-error"] as const)("%s is a visible zero with its cause", (status) => {
  const { score, output, tests } = results(scoreOf([ungraded(status, "The cause.", { location: line(3) })]));
  expect(score).toBe(0);
  expect(output).toContain("The cause.");
  expect(tests).toMatchObject([
    { score: 0, max_score: 10, visibility: "visible", output: expect.stringContaining(":3") },
  ]);
});

test.each(["needs-review", "grader-error"] as const)("%s leaves no points that could become a grade", (status) => {
  const file = results(scoreOf([graded([criterion("Push", passed())]), ungraded(status, "The cause.", { id: "b" })]));
  expect(Object.keys(file)).toEqual(["output", "output_format"]);
  expect(file.output).toMatch(/not a zero[\s\S]*The cause/);
});
