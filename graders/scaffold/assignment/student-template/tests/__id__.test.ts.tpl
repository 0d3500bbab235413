// Each describe is named after a criterion in the rubric.
import "../hints/__id__";
import { __Name__ } from "../src/__Name__";
import { hint } from "./helpers";

describe("counting", () => {
  test("the count starts at 0", () => {
    expect(new __Name__(10).getCount()).toBe(0);
  });

  test("add() raises the count by 1", () => {
    const counter = new __Name__(10);
    counter.add();
    counter.add();
    expect(counter.getCount()).toBe(2);
  });
});

describe("limit", () => {
  test("the count stops at the limit", () => {
    hint("Once the count has reached the limit, add() must do nothing.");
    const counter = new __Name__(2);
    for (let call = 0; call < 5; call++) counter.add();
    expect(counter.getCount()).toBe(2);
  });
});
