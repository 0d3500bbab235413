import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { forgetMoves, movesIn } from "../../src/classroom/moves";
import { noticesOf } from "../../src/classroom/notices";
import { classSummary } from "../../src/classroom/summary";
import { scratch } from "../support/cli";
import { contentsOf, gradeFake, review, student, totals } from "./fake-class";

const summaryOf = (dir: string) => classSummary(review(dir), movesIn(review(dir)));
const stopAtOnce = () => {
  throw new Error("stopped");
};

describe("a regrade", () => {
  test("lists who moved and on which criterion, drops first", async () => {
    const { dir } = await gradeFake([
      student("a", 50),
      student("b", 90),
      student("c", 100),
      student("d", 70),
      student("e", [70, 10]),
    ]);
    await gradeFake(
      [student("a", 60), student("b", 85), student("c", [50, 15]), student("d", 70), student("e", [75, 5])],
      { dir },
    );
    expect(summaryOf(dir)).toContain(
      [
        "Moved in this regrade, drops first (4)",
        "  c  cards 100 -> 65: logic 80 -> 50, style 20 -> 15",
        "  b  cards 90 -> 85: style 10 -> 5",
        "  e  cards 80 -> 80: style 10 -> 5, logic 70 -> 75",
        "  a  cards 50 -> 60: logic 50 -> 60",
      ].join("\n"),
    );
    forgetMoves(dir);
    expect(summaryOf(dir)).not.toContain("Moved");
  });

  test("that was interrupted still lists every move once it is completed", async () => {
    const ids = ["a", "b", "c", "d", "e"];
    const { dir } = await gradeFake(ids.map((id) => student(id, 90)));
    const lower = ids.map((id) => student(id, 60));
    await expect(gradeFake(lower, { dir, onGraded: stopAtOnce })).rejects.toThrow("stopped");
    expect(totals(dir)).toMatchObject({ a: 60, e: 90 });
    await gradeFake(lower, { dir });
    expect(movesIn(review(dir)).map(({ before, after }) => [before.score, after.score])).toEqual(
      ids.map(() => [90, 60]),
    );
  });

  test("that fails keeps the earlier score and its source, and says so", async () => {
    const { dir } = await gradeFake([student("a", 90, { files: { "cards.ts": "old" } })]);
    const before = contentsOf(dir);
    const { errors } = await gradeFake(
      [student("a", "grader-error", { files: { "cards.ts": "new" } }), student("b", "grader-error")],
      { dir },
    );
    expect(errors).toHaveLength(2);
    expect(contentsOf(dir)).toMatchObject({ "scores/a.json": before["scores/a.json"], "sources/a/cards.ts": "old" });
    expect(totals(dir)).toEqual({ a: 90, b: null });
    expect(noticesOf(review(dir))).toEqual(["The last regrade failed, so earlier scores stand (1 student): a."]);
    await gradeFake([student("a", 95), student("b", 10)], { dir });
    expect(noticesOf(review(dir))).toEqual([]);
  });

  test("that fails in one assignment takes the other's new score", async () => {
    const { dir } = await gradeFake([{ id: "a", results: { cards: 90, dice: 40 } }]);
    await gradeFake([{ id: "a", results: { cards: "grader-error", dice: 50 } }], { dir });
    expect(totals(dir)).toEqual({ a: 140 });
  });

  test("of one assignment keeps the other's score and source, and drops its own old files", async () => {
    const { dir } = await gradeFake([student("a", 90, { files: { "cards.ts": "cards" } })]);
    await gradeFake([{ id: "a", results: { dice: 40 }, files: { "dice.ts": "1", "old/helper.ts": "1" } }], { dir });
    await gradeFake([{ id: "a", results: { dice: 50 }, files: { "dice.ts": "2" } }], { dir });
    expect(review(dir).students[0].score).toMatchObject({ score: 140, maxScore: 200 });
    expect(contentsOf(join(dir, "sources"))).toEqual({ "a/cards.ts": "cards", "a/dice.ts": "2" });
  });

  test("from another platform is refused, but a folder named by the platform's id is that student", async () => {
    const { dir } = await gradeFake([student("11", 90, { name: "Ada" })], { platform: "canvas" });
    await expect(gradeFake([student("11", 10)], { dir, platform: "moodle" })).rejects.toThrow(
      /from Canvas.*from Moodle/,
    );
    await gradeFake([student("11", 95)], { dir });
    expect(review(dir).students).toMatchObject([{ name: "Ada", total: 95, known: { platform: "canvas" } }]);
  });

  test("keeps and names a student who is not in the new download", async () => {
    const { dir } = await gradeFake([student("a", 90), student("b", 70)]);
    await gradeFake([student("a", 90)], { dir });
    expect(totals(dir)).toEqual({ a: 90, b: 70 });
    expect(noticesOf(review(dir))).toEqual(["Not in the latest download, so earlier scores stand (1 student): b."]);
  });
});

describe("a class folder", () => {
  test("that a stopped run left names who is missing, and is completed by the next run", async () => {
    const students = ["a", "b", "c", "d"].map((id) => student(id, 90));
    const dir = scratch();
    await expect(gradeFake(students, { dir, onGraded: stopAtOnce })).rejects.toThrow("stopped");
    expect(noticesOf(review(dir))[1]).toMatch(/not graded.*: c, d\.$/);
    writeFileSync(join(dir, "scores/a.json.3271655012"), '{ "half');
    await gradeFake(students, { dir });
    expect(contentsOf(dir)).toEqual(contentsOf((await gradeFake(students)).dir));
  });

  test("with a damaged score stops reports, and grading replaces it", async () => {
    const { dir } = await gradeFake([student("a", 90)]);
    writeFileSync(join(dir, "scores/._a.json"), "\0");
    writeFileSync(join(dir, "scores/a.json"), "{");
    expect(() => review(dir)).toThrow(/a\.json cannot be used: it is not valid JSON/);
    await gradeFake([student("a", 90)], { dir });
    expect(totals(dir)).toEqual({ a: 90 });
  });

  test("from a newer release is not graded over", async () => {
    const dir = scratch({ "records/download.json": '{ "schemaVersion": 2 }' });
    await expect(gradeFake([student("a", 90)], { dir })).rejects.toThrow(/written by a newer Rollcall/);
  });

  test("can be read from its score files alone", async () => {
    const { dir } = await gradeFake([student("a", 90, { name: "Ada" })]);
    for (const folder of ["records", "sources"]) rmSync(join(dir, folder), { recursive: true });
    expect(review(dir).students).toMatchObject([{ id: "a", name: "Ada", total: 90 }]);
  });
});
