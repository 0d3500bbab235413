import { matchId } from "../../src/kit/match-id";

const kit = { root: "", ids: ["any-sided-die", "boggle-die", "boggle-die-tests"] };

test.each([
  ["boggle-die", "boggle-die"],
  ["boggle", "boggle-die"],
  ["BoggleDie", "boggle-die"],
  ["src\\BoggleDie.ts", "boggle-die"],
  ["tests/any-sided-die.test.ts", "any-sided-die"],
  ["assignments/boggle-die-tests/", "boggle-die-tests"],
  ["die", "die"],
  ["", ""],
])("%p is taken as %p", (typed, id) => {
  expect(matchId(kit, typed)).toBe(id);
});
