import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/cli";
import { failuresOf, gradeFiles } from "../support/grader";

const RIGHT = readFileSync(join(root, "graders/calibration/any-sided-die/right/plain.ts"), "utf8");

test("dropping the sides of weight 0 is not blamed on a comparison", async () => {
  const text = RIGHT.replace("[...from];", "from.filter((w) => w !== 0);");
  const hints = failuresOf(await gradeFiles("any-sided-die", { "src/AnySidedDie.ts": text })).map(({ hint }) => hint);
  expect(hints.join()).toContain("A side of weight 0 is left out");
  expect(hints.join()).not.toContain("< or <=");
});
