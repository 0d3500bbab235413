// Each describe is named after a criterion in the rubric.
import { expectCount } from "./__id__.helpers";

describe("counting", () => {
  test("the count starts at 0", () => {
    expectCount(10, 0, 0);
  });

  test("add() raises the count by 1", () => {
    expectCount(10, 3, 3);
  });
});

describe("limit", () => {
  test("the count stops at the limit", () => {
    expectCount(2, 5, 2);
  });
});
