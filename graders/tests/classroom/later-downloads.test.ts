import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { rollcall, scratch } from "../support/cli";
import { ONLY_CARDS, RIGHT, TYPE_ERROR } from "./cards";
import { contentsOf, decide, gradeFake, review, standing, student, totals } from "./fake-class";

const assignment = "cards";
const POLICY = "timezone: America/Toronto\ndue: 2026-10-02 23:59\nlate: { percentPerDay: 10, maxDays: 3 }\n";
const labelsOf = (dir, id) => standing(dir, id).concerns.map(({ label }) => label);

test("whole projects in next week's download leave last week's times and grades alone, on any run", () => {
  const names = ["Ada Sample", "Ben Mockup", "Cy Madeup"];
  const download = (folder, day, filesOf) =>
    scratch(
      Object.fromEntries(
        names.flatMap((name, at) =>
          Object.entries(filesOf(at)).map(([file, text]) => [
            `70${at}-${folder} - ${name} - Oct ${day}, 2026 100 PM/${file}`,
            text,
          ]),
        ),
      ),
    );
  const dir = scratch({ "policy.yaml": POLICY.replace("2026-10-02 23:59", "{ playing-card: 2026-10-02 23:59 }") });
  rollcall([
    "class",
    download(90, 2, (at) => ({
      "PlayingCard.ts": at ? RIGHT : TYPE_ERROR,
      ...(at === 2 && { "BoggleDie.ts": "export class BoggleDie { begun = true }" }),
    })),
    "--out",
    dir,
  ]);
  const next = download(91, 16, () => ({ "PlayingCard.ts": RIGHT, "BoggleDie.ts": "export class BoggleDie {}" }));
  for (const _run of ["first", "again"]) {
    expect(rollcall(["class", next, "--out", dir]).stdout).toContain(
      "Left playing-card as it was: this download is another assignment's, though 1 student changed their code for it.",
    );
    const cards = review(dir).students.map(({ standings }) =>
      standings.find((each) => each.assignment === "playing-card"),
    );
    expect(cards.map(({ points }) => points)).toEqual([95, 100, 100]);
  }
});

describe("Moodle's numbers", () => {
  const numbered = (...names) => names.map((name, at) => student(`50${at}`, 90, { name }));
  const [ada, ben, cy, di] = ["Ada Sample", "Ben Mockup", "Cy Madeup", "Di Invented"];

  test.each([
    ["two students swap them", [ben, ada, cy, di]],
    ["one goes to a stranger, and its owner has another", ["Ed Dummy", ben, cy, di, ada]],
    ["most belong to strangers", ["Ed Dummy", "Fay Fake", "Gus Unreal", di]],
  ])("are refused when %s, and nothing changes", async (_, names) => {
    const { dir } = await gradeFake(numbered(ada, ben, cy, di), { platform: "moodle" });
    const before = contentsOf(dir);
    await expect(gradeFake(numbered(...names), { dir, platform: "moodle" })).rejects.toThrow(
      `500 is Ada Sample in ${dir}, and ${names[0]} in this download`,
    );
    expect(contentsOf(dir)).toEqual(before);
  });

  test.each([
    ["one student has a new name", [ada, ben, cy], ["Ada Married", ben, cy]],
    ["identities are revealed", ["Participant", "Participant", "Participant"], [ada, ben, cy]],
    ["numbered identities are revealed", ["Participant 500", "Participant 501"], [ada, ben]],
    ["a student changes group", ["Owls", "Owls", "Jays"], ["Owls", "Jays", "Jays"]],
  ])("are kept when %s", async (_, before, after) => {
    const { dir } = await gradeFake(numbered(...before), { platform: "moodle" });
    await gradeFake(numbered(...after), { dir, platform: "moodle" });
    expect(review(dir).students.map(({ name }) => name)).toEqual(after);
  });
});

test.each([
  ["the last attempt", []],
  ["the later attempts", [["2026-10-04T10:00:00", 50]]],
])("a chosen attempt still counts when a download holds only %s", async (_, earlier) => {
  const first = student("a", 50, { submittedAt: "2026-10-04T10:00:00", earlier: [["2026-10-01T10:00:00", 70]] });
  const { dir } = await gradeFake([first]);
  decide(dir, "a", { kind: "attempt", assignment, number: 1 });
  const later = student("a", 40, { submittedAt: "2026-10-09T10:00:00", earlier, files: { "cards.ts": "third" } });
  for (const _run of ["first", "again"]) {
    await gradeFake([later], { dir });
    expect(standing(dir, "a")).toMatchObject({ points: 70, submittedAt: "2026-10-01T10:00:00" });
  }
  decide(dir, "a", { kind: "attempt", assignment, number: 3 });
  await gradeFake([later], { dir });
  expect(standing(dir, "a")).toMatchObject({ points: 40, submittedAt: "2026-10-09T10:00:00" });
});

test("attempts with one time keep their numbers", async () => {
  const submittedAt = "2026-10-01T10:00:00";
  const both = student("a", 50, { submittedAt, earlier: [[submittedAt, 70]] });
  const { dir } = await gradeFake([both]);
  decide(dir, "a", { kind: "attempt", assignment, number: 1 });
  for (const later of [both, student("a", 50, { submittedAt })]) {
    await gradeFake([later], { dir });
    expect(totals(dir)).toEqual({ a: 70 });
  }
});

describe("a time that stays the same when the work changes", () => {
  const changed = { files: { "cards.ts": "new" } };
  const times = (day) => `id,submitted_at\na,2026-10-0${day} 10:00\nb,2026-10-01 10:00\nc,2026-10-01 10:00\n`;

  test("in times.csv needs a look until it is renewed, unless the platform says on time", async () => {
    const onTime = ["a", "b", "c"].map((id) => student(id, 90, { late: false }));
    const { dir } = await gradeFake(onTime, { platform: "canvas" });
    writeFileSync(join(dir, "policy.yaml"), POLICY);
    writeFileSync(join(dir, "times.csv"), times(1));
    const next = [{ ...onTime[0], ...changed, late: true }, { ...onTime[1], ...changed }, onTime[2]];
    for (const _run of ["first", "again"]) {
      await gradeFake(next, { dir, platform: "canvas" });
      expect(["a", "b", "c"].map((id) => labelsOf(dir, id))).toEqual([["Handed in again"], [], []]);
    }
    writeFileSync(join(dir, "times.csv"), times(3));
    expect(standing(dir, "a")).toMatchObject({ points: 80, concerns: [] });
  });

  test("in Moodle's worksheet needs a look until a newer one is given", async () => {
    const worksheet = (day) =>
      `Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade)
Participant 1,Ada Sample,Submitted for grading,,20.00,Yes,"${day} October 2026, 9:00 AM",-\n`;
    const [ada, platform] = [student("1", 90, { name: "Ada Sample" }), "moodle"];
    const { dir } = await gradeFake([ada], { platform, roster: worksheet("Thursday, 1") });
    writeFileSync(join(dir, "policy.yaml"), POLICY);
    await gradeFake([{ ...ada, ...changed }], { dir, platform });
    expect(labelsOf(dir, "1")).toEqual(["Handed in again"]);
    await gradeFake([{ ...ada, ...changed }], { dir, platform, roster: worksheet("Saturday, 3") });
    expect(standing(dir, "1")).toMatchObject({ points: 80, concerns: [] });
  });
});

test("a group has its longest extension, and needs a look if only some members have it", async () => {
  const granted = "Submitted for grading - Extension granted until: Monday, 5 October 2026, 11:59 PM";
  const rows = [
    ["Owls", "Submitted for grading"],
    ["Owls", granted],
    ["Jays", granted],
    ["Jays", granted],
  ].map(
    ([group, status], at) =>
      `Participant ${at + 1},Invented ${at + 1},"${status}",${group},,20.00,Yes,"Sunday, 4 October 2026, 9:00 AM",-\n`,
  );
  const header =
    "Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade)\n";
  const groups = [student("8", 90, { name: "Owls" }), student("9", 90, { name: "Jays" })];
  const { dir } = await gradeFake(groups, { platform: "moodle", roster: header + rows.join("") });
  writeFileSync(join(dir, "policy.yaml"), POLICY);
  expect(totals(dir)).toEqual({ 8: 90, 9: 90 });
  expect([labelsOf(dir, "8"), labelsOf(dir, "9")]).toEqual([["Extensions differ"], []]);
});

test("a time that staff give for a partner is the partner's alone", async () => {
  const late = student("a", 90, { submittedAt: "2026-10-03T10:00:00" });
  const { dir } = await gradeFake([late], { roster: "id,name\na,Ada Sample\nb,Ben Mockup\n" });
  writeFileSync(join(dir, "policy.yaml"), POLICY);
  decide(dir, "b", { kind: "partner", assignment, of: "a" });
  decide(dir, "b", { kind: "time", assignment, submittedAt: "2026-10-01T10:00:00" });
  expect(totals(dir)).toEqual({ a: 80, b: 90 });
});

test("work sent under a roster's id follows the student to the download's id", () => {
  const ada = { "701-90 - Ada Sample - Oct 2, 2026 100 PM/PlayingCard.ts": RIGHT };
  const cwd = scratch({ "roster.csv": "id,name\n001,Ada Sample\n002,Ben Mockup\n", "PlayingCard.ts": TYPE_ERROR });
  const dir = join(cwd, "out");
  rollcall(["class", scratch(ada), "--out", dir, "--roster", join(cwd, "roster.csv"), ...ONLY_CARDS]);
  rollcall(["decide", dir, "002", "--use", join(cwd, "PlayingCard.ts")]);
  const both = scratch({ ...ada, "702-90 - Ben Mockup - Oct 3, 2026 100 PM/PlayingCard.ts": RIGHT });
  rollcall(["class", both, "--out", dir, ...ONLY_CARDS]);
  expect(totals(dir)).toEqual({ 701: 100, 702: 95 });
  expect(labelsOf(dir, "702")).toEqual(["Handed in again"]);
  expect(Object.keys(contentsOf(dir)).filter((path) => /^(scores|feedback)\/002/.test(path))).toEqual([]);
});
