import { readSamples } from "../../src/calibration/read-samples";
import { loadAssignments, openKit } from "../../src/kit/kit";
import { tinyKit } from "../support/kit";

const FOLDER = "graders/calibration/counter";
const PLAIN = "export class Counter {\n  next(n: number) {\n\n    return n + 1;\n  }\n}\n";
const CHANGE = "-    return n + 1;\n+    return n + 2;\n";

async function sampleOf(diff: string) {
  const kit = tinyKit({
    "reference/src/Counter.ts": PLAIN,
    [`${FOLDER}/right/plain.ts`]: PLAIN,
    [`${FOLDER}/right/two/Counter.ts`]: 'export { Counter } from "./inner";\n',
    [`${FOLDER}/right/two/inner.ts`]: PLAIN,
    [`${FOLDER}/wrong/two-up.diff`]: diff,
  });
  return (await readSamples(loadAssignments(openKit(kit))[0])).at(-1);
}

test.each([
  ["by diff -u", `--- ${FOLDER}/right/plain.ts\t2026-01-01\n+++ x.ts\t2026-01-01\n@@ -4 +4 @@\n${CHANGE}`],
  ["by git", `diff --git a/x b/x\nindex 1..2\n--- a/reference/src/Counter.ts\n+++ b/x\n@@ -4 +4 @@ class\n${CHANGE}`],
  ["by hand, with no numbers", `--- right/plain.ts\n@@\n${CHANGE}\n\n`],
  ["with stale numbers and a trimmed blank line", `--- right/plain.ts\n+++ x\n@@ -40,9 +40,2 @@\n\n${CHANGE}`],
  ["on Windows", `--- right\\plain.ts\n+++ x\n@@ -4 +4 @@\n${CHANGE}`.replaceAll("\n", "\r\n")],
  ["for one file of a folder", `--- right/two/inner.ts\n@@\n${CHANGE}`],
])("a diff written %s is applied", async (_, diff) => {
  const { loses, atMost, submission } = await sampleOf(`// Loses: next\n// At most: 3\n${diff}`);
  expect([loses, atMost]).toEqual([["next"], 3]);
  expect(submission.files.map(({ text }) => text)).toContain(PLAIN.replace("n + 1", "n + 2"));
});

test.each([
  [`--- right/gone.ts\n@@\n${CHANGE}`, /two-up.diff: its "---" line must name a right solution/],
  ["// Loses: next\n", /must name a right solution/],
  [`--- right/two/outer.ts\n@@\n${CHANGE}`, /right\/two\/outer.ts is no file of right\/two/],
  ["--- right/plain.ts\n@@\n-return 7;\n", /the lines that it changes are not in right\/plain.ts/],
])("a diff that cannot be applied is named: %j", async (diff, message) => {
  await expect(sampleOf(diff)).rejects.toThrow(message);
});
