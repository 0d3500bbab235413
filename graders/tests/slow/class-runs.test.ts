import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ONLY_CARDS, RIGHT, TYPE_ERROR } from "../classroom/cards";
import { contentsOf } from "../classroom/fake-class";
import { bin, rollcall, root, scratch } from "../support/cli";

const IDS = ["a", "b", "c", "d", "e", "f"];
const submissions = scratch(
  Object.fromEntries(IDS.map((id) => [`${id}/PlayingCard.ts`, id === "a" ? RIGHT : TYPE_ERROR])),
);
const call = (out: string, ...more: string[]) => [
  "class",
  submissions,
  "--out",
  out,
  "--jobs",
  "1",
  ...ONLY_CARDS,
  ...more,
];
const onPosix = process.platform === "win32" ? test.skip : test;

const finished = scratch();
const copyOfFinished = () => {
  const dir = scratch();
  cpSync(finished, dir, { recursive: true });
  return dir;
};
beforeAll(() => {
  expect(rollcall(call(finished)).status).toBe(0);
});

test("shards put together equal one run", () => {
  const merged = scratch();
  for (const shard of ["2/2", "1/2"]) {
    const dir = scratch();
    expect(rollcall(call(dir, "--shard", shard)).stderr).toMatch(
      /^Grading [1-5] submissions? \(shard \d\/2 of 6\)\.\n$/,
    );
    cpSync(dir, merged, { recursive: true });
  }
  expect(rollcall(["report", merged]).status).toBe(0);
  expect(contentsOf(merged)).toEqual(contentsOf(finished));
});

onPosix.each(["SIGINT", "SIGKILL"] as const)("after %s, running again completes the job", async (signal) => {
  const dir = scratch();
  const child = spawn(process.execPath, [bin, ...call(dir)], { stdio: "ignore" });
  const exit = once(child, "exit");
  while (!existsSync(join(dir, "scores")) && child.exitCode === null) await setTimeout(2);
  child.kill(signal);
  await exit;
  const left = Object.entries(contentsOf(dir)).filter(([path]) => signal === "SIGINT" || !path.endsWith(".tmp"));
  expect(Object.entries(contentsOf(finished))).toEqual(expect.arrayContaining(left));
  expect(rollcall(call(dir)).status).toBe(0);
  expect(contentsOf(dir)).toEqual(contentsOf(finished));
});

onPosix("a write that is cut short, as on a full disk, changes no file", () => {
  const dir = copyOfFinished();
  const limited = ['ulimit -f 4 && exec "$@"', "sh", process.execPath, bin, ...call(dir, "--seed", "2")];
  const { status, stderr } = spawnSync("sh", ["-c", ...limited], { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/rollcall: cannot write .*too large/)]);
  expect(contentsOf(dir)).toEqual(contentsOf(finished));
});

test("a broken suite exits 3 and keeps the earlier scores", () => {
  const [dir, kit] = [copyOfFinished(), scratch()];
  for (const path of ["assignments", "student-template/src", "student-template/tests", "graders/suites"])
    cpSync(join(root, path), join(kit, path), { recursive: true });
  writeFileSync(join(kit, "graders/suites/playing-card.test.ts"), 'throw new Error("broken");');
  expect(rollcall(call(dir, "--kit", kit))).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("6 grader errors"),
  });
  expect(contentsOf(join(dir, "scores"))).toEqual(contentsOf(join(finished, "scores")));
});
