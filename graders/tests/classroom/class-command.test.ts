import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rollcall, root, scratch } from "../support/cli";
import { RIGHT } from "./cards";
import { contentsOf, gradeFake, student } from "./fake-class";

test("a feedback page shows a hidden check's details only with --reveal-hidden, and nothing of another student", async () => {
  const { dir } = await gradeFake([student("a", 0), student("b", 0, { name: "Ben Mockup" })]);
  const score = JSON.parse(readFileSync(join(dir, "scores/a.json"), "utf8"));
  const check = {
    title: "t",
    visibility: "hidden",
    status: "failed",
    score: 0,
    maxScore: 80,
    message: "the secret input",
  };
  score.assignments[0].criteria[0].checks = [check];
  writeFileSync(join(dir, "scores/a.json"), JSON.stringify(score));
  rollcall(["report", dir, "--reveal-hidden"]);
  expect(contentsOf(dir)["feedback/a.html"]).toContain("the secret input");
  rollcall(["report", dir]);
  expect(contentsOf(dir)["feedback/a.html"]).not.toMatch(/the secret input|Ben Mockup/);
  expect(contentsOf(dir)["report.html"]).toContain("the secret input");
});

test("a fault in overrides.csv, and an assignment that nobody handed in, are warnings", () => {
  const submissions = scratch({ "a/PlayingCard.ts": RIGHT, "b/PlayingCard.ts": RIGHT });
  const dir = scratch({ "overrides.csv": "id,assignment,score\nzed,boggle-die,5\n" });
  const { status, stderr } = rollcall(["class", submissions, "--out", dir, "--assignment", "boggle-die"]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/warning: Not applied: overrides\.csv line 2.*\n.*warning: Nobody handed in boggle-die/);
});

test.each([
  [["in", "--out", "in/results"], "submissions are never written to"],
  [["in", "--out", "in/a"], "submissions are never written to"],
  [["old/sources", "--out", "old"], "which grading writes to"],
  [["in", "--out", "mine"], "would replace its grades.csv"],
  [["in", "--out", ""], "--out is empty"],
  [["in", "--out", "broken.zip"], "must be a folder"],
  [["broken.zip", "--out", "old"], "cannot read broken.zip"],
  [["in", "--out", "old", "--roster", "none.csv"], "cannot read none.csv"],
  [["in", "--out", "old", "--shard", "3/2"], "K from 1 to N"],
])("class %j is refused in one line, and changes nothing", async (args, cause) => {
  const cwd = scratch({ "in/a/PlayingCard.ts": RIGHT, "mine/grades.csv": "mine", "broken.zip": "PK\x03\x04" });
  await gradeFake([student("a", 90), student("b", 80)], { dir: join(cwd, "old") });
  const before = contentsOf(cwd);
  const { status, stderr } = rollcall(["class", ...args], { cwd });
  expect([status, stderr.trimEnd().split("\n")]).toEqual([2, [expect.stringContaining(cause)]]);
  expect(contentsOf(cwd)).toEqual(before);
});

test("next week's download, with no assignment named, leaves last week's work, though one student repeats theirs", () => {
  const dir = scratch();
  const DIE = "export class BoggleDie {}";
  const stub = readFileSync(join(root, "student-template/src/PlayingCard.ts"), "utf8");
  const first = { "a/PlayingCard.ts": RIGHT, "b/PlayingCard.ts": RIGHT, "c/PlayingCard.ts": RIGHT };
  rollcall(["class", scratch(first), "--out", dir]);
  const next = { "a/BoggleDie.ts": DIE, "b/BoggleDie.ts": DIE, "b/PlayingCard.ts": stub, "c/PlayingCard.ts": RIGHT };
  expect(rollcall(["class", scratch(next), "--out", dir]).stdout).toContain("Left playing-card as it was");
  const files = contentsOf(dir);
  const scores = JSON.parse(files["scores/a.json"]).assignments.map(({ status, score }) => `${status} ${score}`);
  expect(scores).toEqual(["missing 0", "graded 0", "graded 100"]);
  expect([files["sources/a/PlayingCard.ts"], files["sources/b/PlayingCard.ts"]]).toEqual([RIGHT, RIGHT]);
});

test("whole projects in next week's download do not cost the one who hands in a single file, on any run", () => {
  const dir = scratch();
  const cards = { "a/PlayingCard.ts": RIGHT, "b/PlayingCard.ts": RIGHT };
  const dice = Object.fromEntries(["a", "b", "c"].map((id) => [`${id}/BoggleDie.ts`, "export class BoggleDie {}"]));
  rollcall(["class", scratch({ ...cards, "c/PlayingCard.ts": RIGHT }), "--out", dir]);
  const next = scratch({ ...cards, ...dice });
  for (const _run of ["first", "again"]) {
    expect(rollcall(["class", next, "--out", dir]).stdout).toContain("Left playing-card as it was");
    expect(JSON.parse(contentsOf(dir)["scores/c.json"]).score).toBe(100);
  }
});
