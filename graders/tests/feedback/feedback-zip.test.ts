import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeFeedback } from "../../src/feedback/describe-feedback";
import { type FeedbackOptions, feedbackZip } from "../../src/feedback/feedback-zip";
import { ONLY_CARDS, RIGHT } from "../classroom/cards";
import { decide, type FakeStudent, gradeFake, review, student } from "../classroom/fake-class";
import { readZipped } from "../intake/samples";
import { rollcall, scratch } from "../support/cli";
import { unzipped, zip } from "../support/zip";

const textsIn = async (bytes: Buffer) =>
  Object.fromEntries([...(await unzipped(bytes))].map(([name, content]) => [name, String(content)]));

async function packed(dir: string, options: FeedbackOptions = {}) {
  const result = await feedbackZip(review(dir), options);
  return { files: await textsIn(result.bytes), printed: describeFeedback(result, "out") };
}

/** A student with the addresses that this entry of a download gives. */
async function from(entry: string, results: FakeStudent["results"] = { cards: 90 }) {
  const { id, name, returnTo } = (await readZipped({ [entry]: "" })).students[0];
  return { id, name, returnTo, results };
}

test("a Canvas class gets each upload back in a form that its name suits", async () => {
  const wrong = RIGHT.replace("13", "14");
  const cwd = scratch({
    "download.zip": zip({
      "sampleada_LATE_11_901_PlayingCard-1.ts": wrong,
      "mockupben_12_902_work.zip": zip({ "PlayingCard.ts": RIGHT }),
      "examplejo_13_903_hw.pdf": "%PDF-\xff",
      "dummydee_14_text.html": "Sorry.",
    }),
  });
  rollcall(["class", "download.zip", "--out", "out", "--jobs", "1", ...ONLY_CARDS], { cwd });
  const { status, stdout } = rollcall(["feedback", "out", "--out", "back.zip"], { cwd });
  expect(status).toBe(0);
  expect(stdout).toMatch(/Cannot be reached this way \(2\)\n +13 .*hw\.pdf.*13\.html\n +14 .*no file on Canvas/);
  const files = await unzipped(readFileSync(join(cwd, "back.zip")));
  expect([...files.keys()]).toEqual(["sampleada_LATE_11_901_PlayingCard-1.ts", "mockupben_12_902_work.zip"]);
  const [source, inner] = files.values();
  expect(String(source).replace(/^ *\/\/ \|.*\n/gm, "")).toBe(`\n${wrong}`);
  expect((await textsIn(inner))["feedback.html"]).toBe(readFileSync(join(cwd, "out/feedback/12.html"), "utf8"));

  const { criteria } = JSON.parse(readFileSync(join(cwd, "out/scores/11.json"), "utf8")).assignments[0];
  const hidden = criteria
    .flatMap(({ checks }) => checks)
    .filter(({ visibility, status }) => visibility === "hidden" && status === "failed");
  const shows = (text: string) => hidden.some(({ call }) => text.includes(call));
  expect(shows(String(source))).toBe(false);
  expect(shows(Object.values((await packed(join(cwd, "out"), { revealHidden: true })).files)[0])).toBe(true);

  expect(readFileSync(join(cwd, "out/sources/13/hw.pdf"), "utf8")).toBe("%PDF-\xff");
  expect(readFileSync(join(cwd, "out/report.html"), "utf8")).toMatch(/href="sources\/13\/hw\.pdf".*Sorry\./s);
  expect(rollcall(["feedback", "out", "--out", "out/grades.csv"], { cwd }).status).toBe(2);
  expect(existsSync(join(cwd, "out/grades.csv"))).toBe(true);
});

describe("a source that goes back", () => {
  const files = { "cards.ts": "const a = 1;\nconst b = 2;\n" };

  test("has the grade's steps and each comment, at its line where it has one", async () => {
    const ada = { ...(await from("sampleada_40011_900001_cards.ts")), files, submittedAt: "2026-10-03T10:00:00" };
    const { dir } = await gradeFake([ada], { platform: "canvas" });
    writeFileSync(join(dir, "policy.yaml"), "timezone: UTC\ndue: 2026-10-02 23:59\nlate: { percentPerDay: 10 }\n");
    const comment = { kind: "comment", assignment: "cards" } as const;
    decide(
      dir,
      "40011",
      { ...comment, id: "a", text: "Name this.", file: "cards.ts", line: 1, points: -2 },
      { ...comment, id: "b", text: "Tidy\nwork." },
    );
    const [text] = Object.values((await packed(dir)).files);
    expect(text).toMatch(/Cards: 78 \/ 100\n.*Automatic score: 90.*1 day late: -10.*Comment: Tidy\n.*work\./s);
    expect(text).toContain("const a = 1;\n// | Comment (line 1, -2): Name this.\nconst b = 2;\n");
  });

  test.each([
    ["team_2_40011_900001_cards.ts", "team_n2_40011_900001_cards.ts"],
    ["sampleada_40011_900001_linked.ts", "sampleada_40011_900001_my-linked.ts"],
    ["LATE_anon_k3Pq9_900001_cards.ts", "LATE_anon_k3Pq9_900001_cards.ts"],
  ])("from %s is named %s", async (entry, name) => {
    const { dir } = await gradeFake([await from(entry)], { platform: "canvas" });
    expect(Object.keys((await packed(dir)).files)).toEqual([name]);
  });

  test("is for one download at a time", async () => {
    const { dir } = await gradeFake([await from("a_40011_900001_cards.ts")], { platform: "canvas" });
    await gradeFake([await from("a_40011_900002_dice.ts", { dice: 50 })], { platform: "canvas", dir });
    await expect(packed(dir)).rejects.toThrow("Choose with --assignment");
    expect((await packed(dir, { assignment: ["dice"] })).files).toEqual({
      "a_40011_900002_dice.ts": expect.not.stringContaining("Cards"),
    });
  });
});

test.each([
  ["moodle", "Ada_B Sample_5501_assignsubmission_file_/a.ts", "Ada B Sample_5501_assignsubmission_file/feedback.html"],
  [
    "moodle",
    "Ada Sample_5501_assignsubmission_onlinetext/a.html",
    "Ada Sample_5501_assignsubmission_file/feedback.html",
  ],
  ["brightspace", "70412-9001 - Ada Sample - Oct 9, 2026 1141 PM/a.ts", "70412-9001 - Ada Sample/feedback.html"],
  ["blackboard", "A_ada_attempt_2026-10-09-23-41-07_a.ts", "ada.html"],
  ["plain", "ada/a.ts", "ada.html"],
] as const)("from %s, %s gets %s", async (platform, entry, name) => {
  const { dir } = await gradeFake([await from(entry, { cards: 90, dice: "missing" })], { platform });
  const { files } = await packed(dir);
  expect(files).toEqual({ [name]: expect.stringContaining("90 / 100") });
  expect(files[name]).not.toContain("Dice");
});

test("a Moodle group gets nothing, since its number may be a stranger's", async () => {
  const roster =
    'Identifier,"Full name",Status,Group,Grade,"Maximum Grade"\n"Participant 5501","Ada Sample",x,Owls,,20\n';
  const group = (name: string) => from(`${name}_5501_assignsubmission_file/a.ts`);
  for (const [name, given] of [
    ["Owls", roster],
    ["Team B", undefined],
  ] as const) {
    const { files, printed } = await packed(
      (await gradeFake([await group(name)], { platform: "moodle", roster: given })).dir,
    );
    expect(files).toEqual({});
    expect(printed).toContain("it is a group's work");
  }
});

test("a folder that holds no ids says how to get them, unless the platform needs none", async () => {
  const ada = student("11", 90, { name: "Ada Sample" });
  for (const platform of ["canvas", "brightspace"] as const)
    await expect(packed((await gradeFake([ada], { platform })).dir)).rejects.toThrow(
      'run "rollcall class" on the download again',
    );
  const { files } = await packed((await gradeFake([ada], { platform: "moodle" })).dir);
  expect(Object.keys(files)).toEqual(["Ada Sample_11_assignsubmission_file/feedback.html"]);
});

test("those who wait for a grade, or handed in nothing, are named", async () => {
  const { dir } = await gradeFake([student("ada", "needs-review")], { roster: "id\nada\nben\n" });
  expect((await packed(dir)).printed).toMatch(
    /no final grade yet \(1\)\n +ada .*reached this way \(1\)\n +ben +they handed in nothing/s,
  );
});
