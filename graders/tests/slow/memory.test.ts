import { readFileSync } from "node:fs";
import { join } from "node:path";
import { rollcall, scratch } from "../support/cli";
import { reference } from "../support/grader";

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
