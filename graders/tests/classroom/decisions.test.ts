import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Conflict, classRevision, saveClassDecision, saveDecisions } from "../../src/classroom/decisions/decide";
import { studentLogPath } from "../../src/classroom/decisions/decision-files";
import { noticesOf } from "../../src/classroom/notices";
import { writeReports } from "../../src/classroom/write-reports";
import type { Choice } from "../../src/score/decisions";
import { contentsOf, decide, gradeFake, review, standing, student, totals } from "./fake-class";

const assignment = "cards";
const comment = (id: string, points: number): Choice => ({
  kind: "comment",
  assignment,
  id,
  text: "Rename this",
  points,
});
const pair = () => gradeFake([student("a", 90), student("b", 70)]);

test("a decision is a readable file with who and when, and saving the earlier list undoes it", async () => {
  const { dir } = await pair();
  const after = decide(dir, "a", comment("1", -5));
  expect(after.students).toEqual(review(dir).students);
  expect(JSON.parse(Object.values(contentsOf(studentLogPath(dir, "a")))[0]).entries).toMatchObject([
    { decision: { text: "Rename this", by: "ta", at: expect.stringMatching(/^\d{4}-/), source: expect.any(String) } },
  ]);
  expect(totals(dir).a).toBe(85);
  saveDecisions(after, { id: "a" }, []);
  expect(totals(dir).a).toBe(90);
});

test("a save that started from an older revision is refused, and changes nothing", async () => {
  const { dir } = await pair();
  const old = review(dir);
  const now = saveClassDecision(decide(dir, "a", comment("1", -5)), { kind: "reusable", id: "r", text: "One" });
  const before = contentsOf(dir);
  expect(() => saveDecisions(old, { id: "a" }, [comment("2", -1)])).toThrow(Conflict);
  expect(() => saveDecisions(now, { id: "a" }, [], { revision: old.students[0].revision })).toThrow(Conflict);
  expect(() =>
    saveClassDecision(now, { remove: "reusable/r" }, { revision: classRevision(old, "reusable/r") }),
  ).toThrow(Conflict);
  expect(contentsOf(dir)).toEqual(before);
});

test("editing or removing a reusable comment changes it for all who have it", async () => {
  const { dir } = await pair();
  const reusable = { kind: "reusable", id: "r", text: "Too long", points: -2 } as const;
  saveClassDecision(review(dir), reusable);
  const edited = saveClassDecision(decide(dir, "a", { kind: "comment", assignment, id: "1", reusable: "r" }), {
    ...reusable,
    points: -4,
  });
  expect(edited.students.map(({ total }) => total)).toEqual([86, 70]);
  expect(saveClassDecision(edited, { remove: "reusable/r" }).students.map(({ total }) => total)).toEqual([90, 70]);
});

test("a regrade keeps every mark, and flags those whose source changed", async () => {
  const { dir } = await pair();
  for (const id of ["a", "b"]) decide(dir, id, comment("1", -5));
  await gradeFake(
    [student("a", 95, { files: { "cards-1.ts": "// cards" } }), student("b", 70, { files: { "cards.ts": "new" } })],
    { dir },
  );
  expect(standing(dir, "a")).toMatchObject({ points: 90, concerns: [] });
  expect(standing(dir, "b")).toMatchObject({ points: 65, concerns: [{ label: "Source changed" }] });
});

test.each<[Choice, string]>([
  [{ kind: "grade", assignment, score: 101, reason: "r" }, "from 0 to 100"],
  [{ kind: "grade", assignment, score: 50, reason: " " }, "needs a reason"],
  [{ kind: "grade", assignment: "nope", score: 50, reason: "r" }, 'no assignment "nope"'],
  [{ kind: "repair", assignment }, "no repair to accept"],
  [{ kind: "mark", assignment, criterion: "style", points: 1 }, "no hand-marked criterion"],
  [{ kind: "partner", assignment, of: "a" }, "their own partner"],
  [{ kind: "file", assignment, path: "other.ts" }, "Choose from cards.ts"],
  [{ kind: "attempt", assignment, number: 1 }, "no other attempt"],
  [{ kind: "use", assignment, copy: "../elsewhere" }, "cannot be saved"],
])("%j is refused", async (choice, cause) => {
  const { dir } = await pair();
  expect(() => decide(dir, "a", choice)).toThrow(cause);
  expect(review(dir).decided.students.size).toBe(0);
});

test("a damaged file of decisions stops everything, and is never replaced", async () => {
  const { dir } = await pair();
  decide(dir, "a", comment("1", -5));
  const log = studentLogPath(dir, "a");
  const [name] = readdirSync(log);
  writeFileSync(join(log, name), "<<<<<<< HEAD");
  await expect(gradeFake([student("a", 10)], { dir })).rejects.toThrow(
    new RegExp(`${name} cannot be used.*mend it by hand`),
  );
});

test("a dropped student stays gone, with no warning, until that is undone", async () => {
  const { dir } = await pair();
  writeReports(review(dir), [], false);
  decide(dir, "b", { kind: "drop" });
  for (const download of [[student("a", 90)], [student("a", 90), student("b", 75)]]) {
    await gradeFake(download, { dir });
    expect([totals(dir), noticesOf(review(dir))]).toEqual([{ a: 90 }, []]);
  }
  writeReports(review(dir), [], false);
  expect(Object.keys(contentsOf(join(dir, "feedback")))).toEqual(["a.html"]);
  saveDecisions(review(dir), { id: "b" }, []);
  expect(totals(dir)).toEqual({ a: 90, b: 75 });
});

test("a partner has the author's grade, marks and source, on a page of their own", async () => {
  const { dir } = await gradeFake([student("a", 90)], { roster: "id,name\na,Ada Sample\nb,Ben Mockup\n" });
  decide(dir, "b", { kind: "partner", assignment, of: "a" });
  expect(decide(dir, "a", comment("1", -5)).students.map(({ total }) => total)).toEqual([85, 85]);
  writeReports(review(dir), [], false);
  expect(contentsOf(dir)["feedback/b.html"]).toMatch(/Ben Mockup.*cards\.ts/s);
  decide(dir, "a", { kind: "excuse", assignment });
  expect(totals(dir)).toEqual({ a: null, b: 85 });
});

test("a chosen attempt counts with its own time, and a new hand-in after it needs a look", async () => {
  const twice = student("a", 40, { submittedAt: "2026-10-05T10:00:00", earlier: [["2026-10-01T10:00:00", 70]] });
  const { dir } = await gradeFake([twice]);
  decide(dir, "a", { kind: "attempt", assignment, number: 1 });
  expect(standing(dir, "a")).toMatchObject({ points: null, waitsFor: ["a regrade"] });
  await gradeFake([twice], { dir });
  expect(standing(dir, "a")).toMatchObject({ points: 70, submittedAt: "2026-10-01T10:00:00", concerns: [] });
  await gradeFake([{ ...twice, files: { "cards.ts": "third" } }], { dir });
  expect(standing(dir, "a")).toMatchObject({ points: 70, concerns: [{ label: "Handed in again" }] });
});

test("a time that staff gave needs a look once the student hands in again", async () => {
  const { dir } = await pair();
  decide(dir, "a", { kind: "time", assignment, submittedAt: "2026-10-01T10:00:00" });
  expect(standing(dir, "a")).toMatchObject({ submittedAt: "2026-10-01T10:00:00", concerns: [] });
  await gradeFake([student("a", 95, { files: { "cards.ts": "new" } })], { dir });
  expect(standing(dir, "a").concerns).toMatchObject([{ label: "Handed in again" }]);
});

test("reading a class folder writes nothing", async () => {
  const { dir } = await pair();
  writeFileSync(join(dir, "overrides.csv"), "id,assignment,score,reason\na,cards,50,Why\n");
  const before = contentsOf(dir);
  expect(totals(dir).a).toBe(50);
  expect(contentsOf(dir)).toEqual(before);
});
