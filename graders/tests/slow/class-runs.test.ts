import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ONLY_CARDS, RIGHT, TYPE_ERROR } from "../classroom/cards";
import { contentsOf, fileWith } from "../classroom/fake-class";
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

const gradebook = fileWith(
  `Student,ID,SIS Login ID,Section,PlayingCard (1)\n    Points Possible,,,,100\n"Sample, Ada",a,a,One,\n`,
);
const upload = (dir: string) => rollcall(["gradebook", dir, gradebook, "--out", "upload.csv"]);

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
  const passing = signal === "SIGINT" ? /unfinished|lock/ : /unfinished|lock|\.\d+$/;
  const left = Object.entries(contentsOf(dir)).filter(([path]) => !passing.test(path));
  expect(Object.entries(contentsOf(finished))).toEqual(expect.arrayContaining(left));
  expect(rollcall(call(dir)).status).toBe(0);
  expect(contentsOf(dir)).toEqual(contentsOf(finished));
});

onPosix("a write that is cut short, as on a full disk, changes no score, and stops uploads", () => {
  const dir = copyOfFinished();
  const limited = ['ulimit -f 4 && exec "$@"', "sh", process.execPath, bin, ...call(dir, "--seed", "2")];
  const { status, stderr } = spawnSync("sh", ["-c", ...limited], { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/rollcall: cannot write .*too large/)]);
  expect(contentsOf(join(dir, "scores"))).toEqual(contentsOf(join(finished, "scores")));
  expect(upload(dir)).toMatchObject({ status: 2, stderr: expect.stringContaining("has not finished") });
});

onPosix.each([1, 4, 9])(
  "a regrade killed at its save number %i is not uploaded, and the next run completes it",
  (count) => {
    const killer = `const fs = require("node:fs"), { renameSync } = fs; let left = ${count};
    fs.renameSync = (...paths) => (left-- === 0 ? process.kill(process.pid, "SIGKILL") : renameSync(...paths));`;
    const dir = copyOfFinished();
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(fileWith(killer, "killer.cjs"))}` };
    expect(rollcall(call(dir, "--seed", "2"), { env }).status).toBeNull();
    expect(upload(dir)).toMatchObject({ status: 2, stderr: expect.stringContaining("has not finished") });
    expect(rollcall(call(dir)).status).toBe(0);
    expect(contentsOf(dir)).toEqual(contentsOf(finished));
    expect(upload(dir).status).toBe(0);
  },
);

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
