// Your own tests for AnySidedDie. The handout is assignments/any-sided-die-tests/README.md. Run them with npm run my-tests.
import { AnySidedDie } from "../src/AnySidedDie";

describe("AnySidedDie", () => {
  test("a die can be made", () => {
    expect(new AnySidedDie(6)).toBeInstanceOf(AnySidedDie);
  });

  test.todo("turn each rule of the AnySidedDie handout into tests");
});
