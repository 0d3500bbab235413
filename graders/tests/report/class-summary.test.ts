import { outlineOf } from "../../src/report/class-outline";
import { concernsOf, distributionOf, passRatesOf } from "../../src/report/class-summary";
import { failed, graded, passed, scoreOf, scoreWith, ungraded } from "./scores";
import { studentWith } from "./students";

test("a distribution leaves out undecided scores, and keeps full marks apart from nearly full", () => {
  expect(distributionOf([0, 9.99, 10, 99.99, 100, 100, null], 100)).toEqual({
    bands: [2, 1, 0, 0, 0, 0, 0, 0, 0, 1, 2],
    count: 6,
    median: 54.99,
    mean: 53.3,
  });
  expect(distributionOf([null], 100)).toBeUndefined();
});

test("a pass rate counts only submissions whose checks ran", () => {
  const students = [
    studentWith("a", scoreWith(passed(), passed())),
    studentWith("b", scoreWith(passed(), failed())),
    studentWith("c", scoreOf([ungraded("missing", "None.")])),
    studentWith("d"),
  ];
  expect(passRatesOf(students, outlineOf(students)[0])).toEqual({
    graded: 2,
    criteria: [{ title: "Push", passed: 1 }],
  });
});

describe("staff are asked to look at", () => {
  const undecided = scoreOf([ungraded("needs-review", "Two files.")]);
  const override = { assignment: "stack", score: 7, reason: "" };

  test("an undecided score, until it is overridden", () => {
    expect(concernsOf(studentWith("a", undecided))).toMatchObject([{ label: "Needs review", detail: "Two files." }]);
    expect(concernsOf(studentWith("a", undecided, { overrides: [{ ...override, stale: false }] }))).toEqual([]);
  });

  test("an override of a submission that has changed", () => {
    const student = studentWith("a", scoreWith(passed()), { overrides: [{ ...override, stale: true }] });
    expect(concernsOf(student)).toMatchObject([{ label: "Stale override" }]);
  });

  test("a review note, but no other", () => {
    const noted = (level: "info" | "review") =>
      studentWith("a", scoreOf([graded([], { notes: [{ level, message: "Stopped." }] })]));
    expect(concernsOf(noted("review"))).toMatchObject([{ detail: "Stopped." }]);
    expect(concernsOf(noted("info"))).toEqual([]);
  });
});
