// Hidden checks. The grader puts the student's class in the place of the reference.
import fc from "fast-check";
import { __Name__ } from "../../reference/src/__Name__";
import "../../student-template/hints/__id__";
import { hint } from "../../student-template/tests/helpers";

describe("counting", () => {
  test("any number of calls below the limit is counted", () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 50 }), (calls) => {
        const counter = new __Name__(100);
        for (let call = 0; call < calls; call++) counter.add();
        expect(counter.getCount()).toBe(calls);
      }),
      { numRuns: 20 },
    );
  });

  test("two objects count separately", () => {
    hint("Adding to one object changed another. Is a field static, or a variable outside the class?");
    const first = new __Name__(10);
    const second = new __Name__(10);
    const before = second.getCount();
    first.add();
    expect(second.getCount()).toBe(before);
  });
});

describe("limit", () => {
  test("every limit is reached and never passed", () => {
    hint("Once the count has reached the limit, add() must do nothing.");
    for (const limit of [1, 3, 50]) {
      const counter = new __Name__(limit);
      for (let call = 0; call < limit + 2; call++) counter.add();
      expect(counter.getCount()).toBe(limit);
    }
  });

  test("a limit that is too small or not whole is refused", () => {
    hint("Which limits does the handout allow?");
    for (const limit of [0, -3, 2.5, Number.NaN]) expect(() => new __Name__(limit)).toThrow(RangeError);
  });
});
