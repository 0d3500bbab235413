import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/cli";
import { failuresOf, gradeFiles } from "../support/grader";

const RIGHT = readFileSync(join(root, "graders/calibration/boggle-die/right/plain.ts"), "utf8");

test.each([
  ["other.key() === this.key()", "other.faces === this.faces", /=== asks whether they are one object/],
  ["other.key() === this.key()", "other.up === this.up && other.key() === this.key()", /Equal dice came out different/],
])("%s as %s gets the hint that fits", async (from, to, hint) => {
  const [first] = failuresOf(await gradeFiles("boggle-die", { "src/BoggleDie.ts": RIGHT.replace(from, to) }));
  expect(first.hint).toMatch(hint);
});
