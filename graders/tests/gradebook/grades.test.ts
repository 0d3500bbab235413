import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scaled } from "../../src/gradebook/scale";
import { decide, fileWith, gradeFake, student } from "../classroom/fake-class";
import { rollcall } from "../support/cli";
import { CANVAS, fill, MOODLE } from "./fill";

const withCell = (cell: string) => CANVAS.replace("4.00,,", `4.00,${cell},`);

describe("a grade", () => {
  test.each([
    [92.5, 100, 20, 18.5],
    [100.5, 200, 2, 1.01],
    [200, 300, 10, 6.67],
    [100, 100, 6.666, 6.66],
  ])("of %d out of %d, in a column of %d, is %d", (score, maxScore, points, grade) => {
    expect(scaled(score, maxScore, { points, mark: "." })).toBe(grade);
  });

  test("is never made from a null score, and a zero is one", async () => {
    const students = [student("11", "needs-review"), student("12", "compile-error")];
    expect((await fill("canvas", students, CANVAS, { overwrite: true })).grades).toEqual({ 12: "0.00" });
  });

  test.each(["EX", "N/A", "12.00", "0"])("replaces %s only with --overwrite", async (cell) => {
    const kept = await fill("canvas", [student("11", 90)], withCell(cell));
    expect(kept.grades).toEqual({});
    expect(kept.printed).toContain(`has ${cell}; Rollcall gives 18.00`);
    const replaced = await fill("canvas", [student("11", 90)], withCell(cell), { overwrite: true });
    expect(replaced.grades).toEqual({ 11: "18.00" });
    expect(replaced.printed).toContain(`${cell} -> 18.00`);
  });

  test("that is there already is not sent again", async () => {
    const { grades, printed } = await fill("canvas", [student("11", 90)], withCell("18"));
    expect(grades).toEqual({});
    expect(printed).toContain("Already right (1)");
  });

  test("is not lowered for lateness, which is reported", async () => {
    const { printed } = await fill("canvas", [student("11", 100, { late: true })], CANVAS);
    expect(printed).toContain("20.00  late, nothing deducted");
  });
});

describe("a standing", () => {
  test("that is excused is EX on Canvas, until it is undone, and is named elsewhere", async () => {
    const { dir } = await gradeFake([student("11", 90)], { platform: "canvas" });
    decide(dir, "11", { kind: "excuse", assignment: "cards" });
    expect((await fill("canvas", [student("11", 90)], CANVAS, { dir })).grades).toEqual({ 11: "EX" });
    rmSync(join(dir, "decisions"), { recursive: true });
    expect((await fill("canvas", [student("11", 90)], withCell("EX"), { dir })).grades).toEqual({ 11: "18.00" });

    const moodle = await gradeFake([student("11", 90)], { platform: "moodle" });
    decide(moodle.dir, "11", { kind: "excuse", assignment: "cards" });
    expect(await fill("moodle", [student("11", 90)], MOODLE, { dir: moodle.dir })).toMatchObject({
      grades: {},
      printed: expect.stringContaining("Excused; mark them in Moodle"),
    });
  });

  test("with a late deduction says so, and that Canvas could charge again", async () => {
    const late = [student("11", 100, { submittedAt: "2026-10-03T10:00:00" })];
    const { dir } = await gradeFake(late, { platform: "canvas" });
    writeFileSync(join(dir, "policy.yaml"), "timezone: UTC\ndue: 2026-10-02 23:59\nlate: { percentPerDay: 10 }\n");
    expect((await fill("canvas", late, CANVAS, { dir })).printed).toMatch(/18\.00 +1 day late\n.*charged twice/s);
  });
});

describe("after a regrade", () => {
  const again = (dir: string, score: number, cell: string, exported = withCell(cell)) =>
    fill("canvas", [student("11", score)], exported, { dir });

  test("Rollcall replaces its own grade, and keeps EX and a typed one", async () => {
    const { dir } = await fill("canvas", [student("11", 90)], CANVAS);
    for (const cell of ["EX", "17.00"]) expect((await again(dir, 95, cell)).grades).toEqual({});
    expect((await again(dir, 95, "18")).printed).toContain("18 -> 19.00");
  });

  test("an upload that was never imported changes nothing", async () => {
    const { dir } = await fill("canvas", [student("11", 90)], CANVAS);
    await again(dir, 95, "18.00");
    expect((await again(dir, 100, "18.00")).grades).toEqual({ 11: "20.00" });
  });

  test("an old grade that comes back was typed by someone", async () => {
    const { dir } = await fill("canvas", [student("11", 90)], CANVAS);
    await again(dir, 95, "18.00");
    await again(dir, 95, "19.00");
    expect((await again(dir, 95, "18.00")).grades).toEqual({});
  });

  test("a typed grade that happened to agree, or one in another column, is not Rollcall's", async () => {
    const agreed = await fill("canvas", [student("11", 90)], withCell("18.00"));
    expect((await again(agreed.dir, 95, "18.00")).grades).toEqual({});
    const { dir } = await fill("canvas", [student("11", 90)], CANVAS);
    expect((await again(dir, 95, "", withCell("18.00").replace("(8)", "(9)"))).grades).toEqual({});
  });
});

describe("the column", () => {
  const both = [{ id: "11", results: { cards: 100, dice: 50 } }];

  test("is found by the assignment's name, with or without a number, and is never guessed", async () => {
    const named = (title: string) => fill("canvas", [student("11", 100)], CANVAS.replace("Cards", title));
    expect((await named("Lab 3: cards")).grades).toEqual({ 11: "20.00" });
    await expect(named("Cards quiz")).rejects.toThrow(/no column named after cards.*"Quiz \(7\)", "Cards quiz \(8\)"/);
  });

  test("may be named, with its id where two share a name", async () => {
    const exported = CANVAS.replace("Quiz", "Cards");
    await expect(fill("canvas", both, exported, { column: "cards" })).rejects.toThrow(/several columns named "cards"/);
    expect((await fill("canvas", both, exported, { column: "Cards (8)", points: 10 })).grades).toEqual({ 11: "10.00" });
  });

  test("settles which of several assignments is meant, or else Rollcall asks", async () => {
    expect((await fill("canvas", both, CANVAS)).grades).toEqual({ 11: "20.00" });
    await expect(fill("canvas", both, CANVAS.replace("Quiz", "Dice"))).rejects.toThrow(
      /cards, dice\. Choose one with --assignment/,
    );
  });

  test("takes the only assignment that anyone handed in", async () => {
    const students = [{ id: "12", results: { cards: "missing", dice: 50 } } as const];
    expect((await fill("canvas", students, CANVAS, { column: "Quiz" })).grades).toEqual({ 12: "2.50" });
  });

  test("takes the sum of several assignments", async () => {
    expect((await fill("canvas", both, CANVAS, { assignment: ["cards", "dice"], column: "Cards" })).grades).toEqual({
      11: "15.00",
    });
  });
});

test("--out never replaces the export or a file of the class folder", async () => {
  const { dir } = await gradeFake([student("11", 90)], { platform: "canvas" });
  const exported = fileWith(CANVAS);
  symlinkSync(exported, join(dir, "link.csv"));
  for (const out of [exported, join(dir, "link.csv"), join(dir, "overrides.csv")])
    expect(rollcall(["gradebook", dir, exported, "--out", out])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("would overwrite"),
    });
  expect(readFileSync(exported, "utf8")).toBe(CANVAS);
});
