import { readFileSync } from "node:fs";
import { join } from "node:path";
import { rollcall, scratch } from "../support/cli";
import { gradeWithSuite, reference } from "../support/grader";

test("a memory hog in every check keeps the whole process under 512 MB", () => {
  const hog = "const all = []; for (;;) all.push(new Array(1e4).fill(0));";
  const cwd = scratch({
    "AnySidedDie.ts": reference("AnySidedDie").replace(/constructor\(source.*\{/, `$& ${hog}`),
    "peak.js": 'process.on("exit", () => require("fs").writeFileSync("peak", String(process.resourceUsage().maxRSS)));',
  });
  const { stdout } = rollcall(["grade", "AnySidedDie.ts"], { cwd, env: { NODE_OPTIONS: "--require ./peak.js" } });
  expect(stdout).toContain("used more than 64 MB of memory");
  expect(Number(readFileSync(join(cwd, "peak"), "utf8")) / 1024).toBeLessThan(512);
});

test("a test may make 700,000 of the student's objects, and its failure still names the call", async () => {
  const tests = `test("many", () => { const { Tag } = student; for (let i = 0; i < 7e5; i++) new Tag(); expect(new Tag(1).id).toBe(2); });`;
  const { criteria } = await gradeWithSuite("export class Tag { constructor(public id = 0) {} }", tests, {
    memoryMb: 256,
  });
  expect(criteria[0].checks[0].call).toBe("new Tag(1).id");
});

test("a raised limit on memory reaches the tests' side too", async () => {
  const tests = `test("big", () => { const all = Array.from({ length: 60 }, () => new Array(1e6).fill(0.5)); expect(student.count(all.length)).toBe(60); });`;
  const scoreWith = async (memoryMb) =>
    (await gradeWithSuite("export const count = (n) => n;", tests, { memoryMb })).score;
  expect([await scoreWith(256), await scoreWith(512), await scoreWith(256)]).toEqual([0, 1, 0]);
});
