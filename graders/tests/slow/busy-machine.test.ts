import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { rollcall, scratch } from "../support/cli";
import { card } from "../support/grader";

test("a score is the same bytes when every core is busy, whatever the time zone or terminal", () => {
  const troubled = card({
    value: "if (this.value === 12) for (const all = []; ; ) all.push(new Array(1e5).fill(0));",
    text: 'if (this.value === 0) { let s = ""; for (;;) s += "x"; } if (this.value === 9) throw new Date() + " " + Math.random();',
  });
  const args = ["grade", scratch({ "PlayingCard.ts": troubled }), "--assignment", "playing-card", "--json"];
  const quiet = rollcall(args).stdout;
  const hogs = Array.from({ length: availableParallelism() }, () =>
    spawn(process.execPath, ["-e", "for (const end = Date.now() + 1e5; Date.now() < end; );"]),
  );
  try {
    expect(rollcall(args, { env: { TZ: "Asia/Tokyo", FORCE_COLOR: "1", LANG: "de_DE.UTF-8" } }).stdout).toBe(quiet);
  } finally {
    for (const hog of hogs) hog.kill();
  }
  expect(quiet).toMatch(/memory limit/);
  expect(quiet).toMatch(/did not finish/);
});
