// Hidden checks. The grader puts the student's class in the place of the reference.
import fc from "fast-check";
import { __Name__ } from "../../reference/src/__Name__";
import { expectCount } from "../../student-template/tests/__id__.helpers";
import { expectRangeError, expectValue, forAll } from "../../student-template/tests/support";

describe("counting", () => {
  test("any number of calls below the limit is counted", () => {
    forAll(fc.integer({ min: 0, max: 50 }), (adds) => expectCount(100, adds, adds));
  });

  test("two objects count separately", () => {
    const change = (): number => {
      const first = new __Name__(10);
      const second = new __Name__(10);
      const before = second.getCount();
      first.add();
      return second.getCount() - before;
    };
    expectValue("the change in one object's count when add() is called on another", change, 0, {
      hint: "A static field is shared by every object of the class.",
    });
  });
});

describe("limit", () => {
  test("every limit is reached and never passed", () => {
    forAll(fc.integer({ min: 1, max: 50 }), (limit) => expectCount(limit, limit + 2, limit));
  });

  test("a limit that is too small or not whole is refused", () => {
    for (const limit of [0, -3, 2.5, Number.NaN]) {
      const make = (): unknown => new __Name__(limit);
      expectRangeError(`new __Name__(${limit})`, make, "Which limits does the handout allow?");
    }
  });
});
