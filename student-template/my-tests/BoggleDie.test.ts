// Your own tests for BoggleDie. The handout is assignments/boggle-die-tests/README.md. Run them with npm run my-tests.
import { BoggleDie } from "../src/BoggleDie";

describe("BoggleDie", () => {
  test("a die can be made", () => {
    expect(new BoggleDie("ABCDEF")).toBeInstanceOf(BoggleDie);
  });

  test.todo("turn each rule of the BoggleDie handout into tests");
});
