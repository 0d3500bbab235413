import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { withTyped } from "../../src/classroom/decisions/typed-choices";
import { readTime } from "../../src/classroom/rules/read-time";
import { classSummary } from "../../src/classroom/summary";
import { writeReports } from "../../src/classroom/write-reports";
import { contentsOf, decide, gradeFake, review, standing, student, totals } from "./fake-class";

const POLICY =
  "timezone: America/Toronto\ndue: 2026-10-02 23:59\nlate: { graceMinutes: 15, percentPerDay: 10, maxDays: 3 }\n";
const STUDENTS = [
  student("a", 90, { submittedAt: "2026-10-04T09:00:00" }),
  student("b", 90, { submittedAt: "2026-10-04T09:00:00" }),
  student("c", 90, { late: true }),
];

async function classWith(files: Record<string, string>, students = STUDENTS) {
  const { dir } = await gradeFake(students);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
  return dir;
}

test("a policy, an extension and a time reach the summary and grades.csv, each with its reason", async () => {
  const dir = await classWith({
    "policy.yaml": POLICY,
    "extensions.csv": "id,due\nb,2026-10-04\n",
    "times.csv": "Student ID;Submitted at\nC;Oct 3, 2026 1:00 PM\n",
  });
  expect(totals(dir)).toEqual({ a: 70, b: 90, c: 80 });
  const reason = "2 days late: -20 (Handed in 2026-10-04 09:00, due 2026-10-02 23:59; 10% of 100 points a day)";
  writeReports(review(dir), [], false);
  expect(classSummary(review(dir))).toContain(reason);
  expect(contentsOf(dir)["grades.csv"]).toContain(reason);
});

test("one date in a column settles whether the others give the day or the month first", async () => {
  const policy = POLICY.replaceAll("\n", "\r").replace(": ", ":\u00a0");
  const dir = await classWith({
    "policy.yaml": policy,
    "times.csv": "id,submitted_at\na,10/3/26 9:30\nb,9/30/26 9:30\n",
  });
  expect(totals(dir)).toMatchObject({ a: 80, b: 90 });
});

test("each assignment has its own due date, and keeps the time of its own download", async () => {
  const dir = await classWith({
    "policy.yaml": POLICY.replace(/due: .*/, "due:\n  cards: 2026-10-05\n  dice: 2026-11-01 12:00"),
  });
  await gradeFake([{ id: "a", results: { dice: 50 }, submittedAt: "2026-11-01T13:00:00" }], { dir });
  expect(review(dir).students[0].standings.map(({ points }) => points)).toEqual([90, 40]);
});

test("an extension never brings a due date forward, nor makes one where there is none", async () => {
  const dir = await classWith({ "policy.yaml": POLICY, "extensions.csv": "id,due\na,2026-09-20\n" });
  expect(totals(dir)).toMatchObject({ a: 70, b: 70 });
  writeFileSync(join(dir, "policy.yaml"), POLICY.replace(/due: .*/, "due: { dice: 2026-09-10 }"));
  expect(totals(dir)).toMatchObject({ a: 90, b: 90 });
});

test("an extension in Moodle's worksheet counts, unless extensions.csv has another", async () => {
  const row = (id: number, status: string) =>
    `Participant ${id},Invented ${id},"${status}",,20.00,Yes,"Sunday, 4 October 2026, 9:00 AM",-\n`;
  const granted = "Submitted for grading - Extension granted until: Monday, 5 October 2026, 11:59 PM";
  const header =
    "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade)\n";
  const roster = header + row(1, granted) + row(2, granted) + row(3, "Submitted for grading - 1 day 9 hours late");
  const students = ["1", "2", "3"].map((id) => student(id, 90, { name: `Invented ${id}` }));
  const { dir } = await gradeFake(students, { platform: "moodle", roster });
  writeFileSync(join(dir, "policy.yaml"), POLICY);
  writeFileSync(join(dir, "extensions.csv"), "id,due\n2,2026-10-03\n");
  expect(totals(dir)).toEqual({ 1: 90, 2: 80, 3: 70 });
});

test("with no zone, a wall clock is compared with a wall clock and never with an offset", async () => {
  const times = "id,submitted_at\nb,2026-10-04T09:00Z\n";
  const policy = POLICY.replace(/timezone.*/, "");
  const dir = await classWith({ "policy.yaml": policy, "times.csv": times });
  expect(totals(dir)).toMatchObject({ a: 70, b: 90 });
  expect(standing(dir, "b").concerns).toMatchObject([{ label: "No time zone" }]);
  writeFileSync(join(dir, "policy.yaml"), policy.replace("23:59", "23:59 -10:00"));
  expect(totals(dir)).toMatchObject({ a: 90, b: 80 });
});

test("the time of one download is not charged to an assignment from another", async () => {
  const dir = await classWith({
    "policy.yaml": POLICY.replace(/due: .*/, "due:\n  cards: 2026-10-05\n  dice: 2026-11-01 12:00"),
    "times.csv": "id,submitted_at\na,2026-11-01 13:00\n",
  });
  await gradeFake([{ id: "a", results: { dice: 50 } }], { dir });
  expect(review(dir).faults).toEqual([expect.stringContaining("line 2: a handed in cards and dice separately")]);
  expect(totals(dir).a).toBe(140);
  writeFileSync(join(dir, "times.csv"), "id,assignment,submitted_at\na,dice,2026-11-01 13:00\n");
  expect([review(dir).faults, totals(dir).a]).toEqual([[], 130]);
});

test("a decision about this week's assignment does not reach last week's unasked", async () => {
  const dir = await classWith({
    "policy.yaml": POLICY.replace(/due: .*/, "due: { cards: 2026-10-02, dice: 2026-11-01 }"),
    "extensions.csv": "id,due\na,2026-11-03\nb,2026-10-05\n",
  });
  expect(review(dir).faults).toEqual([expect.stringContaining("line 2: that date would extend cards and dice")]);
  expect(totals(dir)).toMatchObject({ a: 70, b: 90 });
  await gradeFake([{ id: "a", results: { dice: 50 } }], { dir });
  for (const typed of [{ partner: "a" }, { excuse: true as const }, { extension: "2026-11-03" }]) {
    await expect(withTyped(review(dir), "b", typed)).rejects.toThrow("needs an --assignment");
    expect(await withTyped(review(dir), "b", { ...typed, assignment: ["dice"] })).toHaveLength(1);
  }
});

test("an extension given under a roster's id holds when the work comes in under the download's", async () => {
  const platform = "brightspace";
  const roster = "id,name\n001,Ada Sample\n002,Ben Mockup\n003,Cy Madeup\n";
  const everyone = ["Ada Sample", "Ben Mockup", "Cy Madeup"].map((name, index) =>
    student(`70${index}`, 90, { name, submittedAt: "2026-10-04T09:00:00" }),
  );
  const { dir } = await gradeFake(everyone.slice(0, 1), { platform, roster });
  writeFileSync(join(dir, "policy.yaml"), POLICY);
  writeFileSync(join(dir, "extensions.csv"), "id,due\n002,2026-10-05\n");
  decide(dir, "003", { kind: "extension", assignment: "cards", due: "2026-10-05T23:59:00" });
  await gradeFake(everyone, { dir, platform });
  expect(totals(dir)).toEqual({ 700: 70, 701: 90, 702: 90 });
  decide(dir, "702", { kind: "seen", assignment: "cards" });
  expect(review(dir).decided.students.get("702")?.decisions).toHaveLength(2);
});

test("a grade that was set before the assignment's points changed needs a look", async () => {
  const dir = await classWith({ "overrides.csv": "id,assignment,score,reason\nb,cards,100,Unfair check\n" });
  writeReports(decide(dir, "a", { kind: "grade", assignment: "cards", score: 100, reason: "Unfair check" }), [], false);
  writeFileSync(join(dir, "policy.yaml"), "handMarked: [{ id: style, title: Style, points: 10 }]\n");
  const labels = () => ["a", "b"].map((id) => standing(dir, id).concerns.map(({ label }) => label));
  writeReports(review(dir), [], false);
  expect(labels()).toEqual([["Points changed"], ["Points changed"]]);
  decide(dir, "a", { kind: "seen", assignment: "cards" });
  writeFileSync(join(dir, "overrides.csv"), "id,assignment,score,reason\nb,cards,110,Unfair check\n");
  expect(labels()).toEqual([[], []]);
});

test("a hand-marked criterion adds to the points, and holds the grade back", async () => {
  const dir = await classWith({ "policy.yaml": "handMarked:\n  - { id: names, title: Naming, points: 10 }\n" });
  expect(review(dir).students[0]).toMatchObject({ state: "waiting", total: null, maxScore: 110 });
  expect(classSummary(review(dir))).toContain("3 still to mark by hand");
});

test.each([
  ["policy.yaml", POLICY.replace("Toronto", "Torronto"), 'line 1: "America/Torronto" is not a time zone'],
  ["policy.yaml", POLICY.replace("10-02", "02-30"), 'line 2: "2026-02-30 23:59" is not a date'],
  ["policy.yaml", POLICY.replace("maxDays", "maxdays"), 'line 3: late has the unknown key "maxdays"'],
  ["policy.yaml", POLICY.replace(": 10,", ": 10%,"), 'line 3: late.percentPerDay must be a number, not "10%"'],
  ["policy.yaml", `${POLICY}\nslip: { deduct: 5 }`, 'line 5: the file has the unknown key "slip"'],
  ["policy.yaml", `${POLICY}due: 2026-10-03`, "line 4: this is not valid YAML"],
  ["policy.yaml", "timezone: UTC\ndue:\n  crads: 2026-10-02", 'line 3: no assignment "crads"'],
  ["policy.yaml", "# Rules\nlate: { percentPerDay: 5 }", "line 2: late work needs a due date"],
  ["extensions.csv", "id,due\na,2026-10-05\nzed,2026-10-05", 'line 3: no student has the id "zed"'],
  ["extensions.csv", "id,due\na,2026-10-05\na,2026-10-06", "line 3: line 2 gives a another date"],
  ["extensions.csv", "id,due\na,10/05/2026 23:59", 'line 2: "10/05/2026 23:59" could be 2026-10-05 or 2026-05-10'],
  ["times.csv", "id,submitted_at\na,2026-10-05", 'line 2: "2026-10-05" has no time of day'],
])("a fault in %s is named with its line, and stops grading before any write (%#)", async (name, text, fault) => {
  const dir = await classWith({ [name]: text });
  const before = contentsOf(dir);
  await expect(gradeFake([student("a", 10)], { dir })).rejects.toThrow(`${name} ${fault}`);
  expect(contentsOf(dir)).toEqual(before);
});

test.each([
  ["2026-10-13T23:59", ""],
  ["2026/10/13 23:59:00", ""],
  ["10/13/2026 11:59 PM", ""],
  ["13/10/26 23:59", ""],
  ["13.10.2026 23:59", ""],
  ["Tuesday, 13 October 2026, 11:59\u202fpm", ""],
  ["Oct. 13th, 2026 at 11:59 p.m.", ""],
  ["2026-10-13 23:59:00 -0400", "-0400"],
  ["2026-10-13T23:59:00.000Z", "Z"],
])("%s is read as a time", (text, offset) => {
  expect(readTime(text, "moment")).toBe(`2026-10-13T23:59:00${offset}`);
});

test.each(["", "soon", "46308.99", "2026-10-13 25:00", "2026-10-13 13:00 pm", "Oct 13 23:59", "2026-10-13 23:59 EST"])(
  "%j is refused as a time",
  (text) => expect(() => readTime(text, "deadline")).toThrow("Write it as in"),
);
