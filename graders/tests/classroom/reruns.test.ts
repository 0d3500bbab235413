import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { withLock } from "../../src/classroom/folder/lock";
import { forgetMoves } from "../../src/classroom/moves";
import { forExport } from "../../src/classroom/review-class";
import { root, scratch } from "../support/cli";
import { contentsOf, gradeFake, review, standing, student, totals } from "./fake-class";

const stop = () => {
  throw new Error("stopped");
};

describe("a rerun", () => {
  const students = [student("a", 90), student("b", 70), student("c", 50)];

  test("grades only what changed, and leaves what a fresh run would", async () => {
    const { dir } = await gradeFake(students);
    const changed = students.with(1, student("b", 80, { files: { "cards.ts": "new" } }));
    expect(await gradeFake(changed, { dir })).toMatchObject({ graded: 1, kept: 2 });
    forgetMoves(dir);
    expect(contentsOf(dir)).toEqual(contentsOf((await gradeFake(changed)).dir));
    expect(await gradeFake(changed, { dir, regradeAll: true })).toMatchObject({ graded: 3, kept: 0 });
  });

  test("never keeps a grader error, a watchdog's stop or an edited score", async () => {
    const doubtful = [student("a", 90), student("b", "grader-error"), student("c", 50, { unsettled: true })];
    const { dir } = await gradeFake(doubtful);
    const path = join(dir, "scores/a.json");
    writeFileSync(path, readFileSync(path, "utf8").replaceAll('"score": 90', '"score": 99'));
    expect(await gradeFake(doubtful, { dir })).toMatchObject({ graded: 3, kept: 0 });
    expect(totals(dir).a).toBe(90);
  });

  test("that raises a score above its override asks for a look", async () => {
    const { dir } = await gradeFake(students);
    writeFileSync(join(dir, "overrides.csv"), "id,assignment,score,reason\na,cards,80,Copied\nc,cards,60,Close\n");
    await gradeFake(students.with(2, student("c", 100)), { dir });
    expect(["a", "c"].map((id) => standing(dir, id).concerns.length)).toEqual([0, 1]);
  });

  test("that stopped bars exports until the same students are graded in the same assignment", async () => {
    const { dir } = await gradeFake(students, { platform: "canvas" });
    await expect(gradeFake(students, { dir, platform: "canvas", onGraded: stop })).rejects.toThrow("stopped");
    await gradeFake([{ id: "a", results: { dice: 10 } }], { dir, platform: "canvas" });
    await gradeFake([student("a", 90)], { dir });
    expect(() => forExport(review(dir))).toThrow("has not finished grading cards");
    await gradeFake(students, { dir, platform: "canvas" });
    expect(forExport(review(dir)).students).toHaveLength(3);
  });

  test("with another kit whose assignments only have the same ids is refused", async () => {
    const [kit, work] = [scratch(), [{ id: "a", results: { "playing-card": 90 } }]];
    const { dir } = await gradeFake(work, { course: { kit, offered: ["playing-card"] } });
    const course = { kit: root, offered: ["playing-card"] };
    await expect(gradeFake(work, { dir, course })).rejects.toThrow(`Give --kit ${kit}`);
  });

  test("that leaves out an assignment which nobody handed in takes it out of the totals", async () => {
    const { dir } = await gradeFake([{ id: "a", results: { cards: 90, dice: "missing" } }]);
    writeFileSync(join(dir, "overrides.csv"), "id,assignment,score,reason\na,dice,5,Shown in the lab\n");
    await gradeFake([student("a", 90)], { dir });
    expect(review(dir).students[0]).toMatchObject({ total: 95, maxScore: 200 });
    rmSync(join(dir, "overrides.csv"));
    await gradeFake([student("a", 90)], { dir });
    expect(review(dir).students[0]).toMatchObject({ total: 90, maxScore: 100 });
  });

  test("with another course is refused, and names the kit that the folder needs", async () => {
    const kit = scratch();
    const { dir } = await gradeFake(students, { course: { kit } });
    await expect(gradeFake(students, { dir })).rejects.toThrow(`Give --kit ${kit}`);
    await expect(gradeFake(students, { dir, course: { kit: "/other", offered: ["deck"] } })).rejects.toThrow(kit);
    rmSync(kit, { recursive: true });
    expect(await gradeFake(students, { dir, course: { kit: "/moved" } })).toMatchObject({ kept: 3 });
  });
});

describe("the lock", () => {
  test("refuses a second run and names the first", async () => {
    const dir = scratch();
    await withLock(dir, "rollcall class first", async () => {
      await expect(withLock(dir, "second", async () => 1)).rejects.toThrow(/in use by "rollcall class first"/);
    });
    expect([await withLock(dir, "third", async () => 3), contentsOf(dir)]).toEqual([3, {}]);
  });

  test("waits for a run that grades nothing", async () => {
    const [dir, order] = [scratch(), [] as string[]];
    let second: Promise<unknown> | undefined;
    await withLock(dir, "rollcall report here", async () => {
      second = withLock(dir, "second", async () => order.push("second"));
      order.push("first");
    });
    await second;
    expect(order).toEqual(["first", "second"]);
  });

  test("of a dead run clears itself", async () => {
    const { pid } = spawnSync(process.execPath, ["--version"]);
    const dir = scratch({ ".rollcall.lock.json": JSON.stringify({ command: "dead", pid, host: hostname() }) });
    mkdirSync(join(dir, ".rollcall.lock"));
    expect(await withLock(dir, "next", async () => "ran")).toBe("ran");
  });

  test("leaves no folder behind a refused run", async () => {
    const dir = join(scratch(), "new");
    await expect(withLock(dir, "run", async () => stop())).rejects.toThrow("stopped");
    expect(existsSync(dir)).toBe(false);
  });
});
