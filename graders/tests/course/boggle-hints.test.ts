import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findingsOf } from "../../src/report/findings";
import { root } from "../support/cli";
import { failuresOf, gradeFiles } from "../support/grader";

const RIGHT = readFileSync(join(root, "graders/calibration/boggle-die/right/plain.ts"), "utf8");

test.each([
  ["other.key() === this.key()", "other.faces === this.faces", /=== asks whether they are one object/],
  ["other.key() === this.key()", "other.up === this.up && other.key() === this.key()", /Equal dice came out different/],
  ["return other instanceof", "return other !== this && other instanceof", /must equal itself/],
  ['(c === "Q" ? "QU" : c));', "{ c.trim(); }) as never;", /what the constructor stores/],
  ["[...from.faces]", 'from.toString().split(",")', /faces that the original lacks/],
])("%s as %s gets the hint that fits", async (from, to, hint) => {
  const score = await gradeFiles("boggle-die", { "src/BoggleDie.ts": RIGHT.replace(from, to) });
  expect(findingsOf(score)[0].shown[0].hint).toMatch(hint);
});

test("a die that is compared with itself is shown as that", async () => {
  const text = RIGHT.replace("return other instanceof", "return other !== this && other instanceof");
  const [first] = failuresOf(await gradeFiles("boggle-die", { "src/BoggleDie.ts": text }));
  expect(first.call).toMatch(/equals\(itself\)$/);
});
