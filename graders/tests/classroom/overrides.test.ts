import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rememberOverrides } from "../../src/classroom/overrides/track-overrides";
import { rollcall } from "../support/cli";
import { contentsOf, fileWith, gradeFake, review, student, totals } from "./fake-class";

const HEADER = "id,assignment,score,reason\n";
const override = (dir: string, text: string) => writeFileSync(join(dir, "overrides.csv"), text);
const stale = (dir: string) =>
  review(dir).students.flatMap(({ id, overrides }) => overrides.filter((each) => each.stale).map(() => id));
const withText = (text: string) => student("ada", 50, { files: { "cards.ts": text } });

describe("an override", () => {
  test("replaces a score, even a null, in reports and never in scores/", async () => {
    const { dir } = await gradeFake([student("ada", "needs-review"), student("ben", 70)]);
    const scores = contentsOf(join(dir, "scores"));
    override(dir, `${HEADER}ada,cards,92.5,Chose the second file\nben,cards,0,Copied\n`);
    expect(rollcall(["report", dir, "--kit", "no-such-kit"])).toMatchObject({ status: 0, stderr: "" });
    expect(readFileSync(join(dir, "grades.csv"), "utf8")).toMatch(
      /^ada,,needs-review,92\.5,100,.*\r\nben,,graded,0,100,/m,
    );
    expect(contentsOf(join(dir, "scores"))).toEqual(scores);
  });

  test.each([
    "Overrides\n\nID;Assignment;Score;Reason\nADA;Cards;92,5;late, but excused\n",
    `${HEADER}ada,cards,92.50,late, but excused\n`,
    'reason,score,id\n"late, but excused","92,5",ada\n',
  ])("is read as people type it (%#)", async (text) => {
    const { dir } = await gradeFake([student("ada", 50)]);
    override(dir, text);
    expect(review(dir).students[0].overrides).toEqual([
      { assignment: "cards", score: 92.5, reason: "late, but excused", stale: false, automatic: 50, outOf: 100 },
    ]);
  });

  test.each([
    ["zed,cards,50,x", 'line 2: no student has the id "zed"'],
    ["7,cards,50,x", "dropped the zeros of 007"],
    ["007,dice,50,x", 'no assignment "dice" was graded. Choose from cards.'],
    ["007,cards,100.5,x", 'from 0 to 100 with at most two decimals, not "100.5"'],
    ["007,cards,-1,x", 'not "-1"'],
    ["007,cards,,x", 'not ""'],
    ["007,cards,92,5,typed with a comma", "the score may be 92 or 92,5"],
    ["007,cards,50,x\n007,Cards,50,y", "line 3: line 2 already overrides cards for 007"],
  ])("%j is a fault", async (rows, fault) => {
    const { dir } = await gradeFake([student("007", 50)]);
    override(dir, `${HEADER}${rows}\n`);
    expect(review(dir).faults).toEqual([expect.stringContaining(fault)]);
  });

  test("at fault stops report and gradebook before they write, and never grading", async () => {
    const { dir } = await gradeFake([student("ada", 50)]);
    override(dir, `${HEADER}zed,cards,50,x\n`);
    const before = contentsOf(dir);
    for (const args of [
      ["report", dir],
      ["gradebook", dir, fileWith(""), "--out", join(dir, "upload.csv")],
    ])
      expect(rollcall(args)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/^rollcall: .*line 2.*"zed".*\n$/),
      });
    expect(contentsOf(dir)).toEqual(before);
    await gradeFake([student("ada", 60)], { dir });
    expect(totals(dir)).toEqual({ ada: 60 });
  });

  test("is flagged when the submission changes, until its row is edited", async () => {
    const { dir } = await gradeFake([withText("first")]);
    override(dir, `${HEADER}ada,cards,80,Nearly\n`);
    await gradeFake([{ ...withText("first"), results: { cards: 55 } }], { dir });
    expect(stale(dir)).toEqual([]);
    await gradeFake([withText("second")], { dir });
    expect([stale(dir), totals(dir)]).toEqual([["ada"], { ada: 80 }]);
    override(dir, "id;assignment;score;reason\r\nada;cards;80,00;Nearly\r\n");
    expect(stale(dir)).toEqual(["ada"]);
    override(dir, `${HEADER}ada,cards,80,Nearly; checked again\n`);
    expect(stale(dir)).toEqual([]);
  });

  test("is flagged when only a text entry changes", async () => {
    const typed = (textEntry: string) => [student("ada", "needs-review", { files: {}, textEntry })];
    const { dir } = await gradeFake(typed("first"));
    override(dir, `${HEADER}ada,cards,80,Read by eye\n`);
    await gradeFake(typed("first"), { dir });
    expect(stale(dir)).toEqual([]);
    await gradeFake(typed("second"), { dir });
    expect(stale(dir)).toEqual(["ada"]);
  });

  test("is flagged even if no report was built between writing it and the change", async () => {
    const { dir } = await gradeFake([withText("first")], { roster: "id\nada\nben\n" });
    override(dir, `${HEADER}ada,cards,80,Nearly\nben,cards,40,Shown in the lab\n`);
    await gradeFake([withText("second"), student("ben", 90)], { dir });
    expect(stale(dir)).toEqual(["ada", "ben"]);
  });

  test("stays flagged through a spell in which the file cannot be read", async () => {
    const { dir } = await gradeFake([withText("first")]);
    override(dir, `${HEADER}ada,cards,80,Nearly\n`);
    rememberOverrides(review(dir));
    override(dir, "oops");
    await gradeFake([withText("second")], { dir });
    override(dir, `${HEADER}ada,cards,80,Nearly\n`);
    expect(stale(dir)).toEqual(["ada"]);
  });

  test("is flagged when a changed submission arrives in a shard's folder", async () => {
    const { dir } = await gradeFake([withText("first")]);
    override(dir, `${HEADER}ada,cards,80,Nearly\n`);
    rememberOverrides(review(dir));
    cpSync((await gradeFake([withText("second")])).dir, dir, { recursive: true });
    expect(stale(dir)).toEqual(["ada"]);
  });
});
