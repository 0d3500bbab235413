import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { readDecided } from "../../src/classroom/decisions/decision-files";
import { reviewApp } from "../../src/review/app";
import { Desk, keyFor } from "../../src/review/desk";
import { failed, passed, scoreWith } from "../report/scores";
import { classFolder, STYLE_POLICY } from "./class";

const HOST = "127.0.0.1:7000";
const wrong = scoreWith(passed({ id: "push.1" }), failed({ id: "push.2", title: "grows", hint: "Count again." }));
const right = scoreWith(passed({ id: "push.1" }), passed({ id: "push.2", title: "grows" }));
const [ada, ben] = ["ada", "ben"].map(keyFor);

/** Requests go straight to the application, with no socket. */
function serve(dir = classFolder({ ada: wrong, ben: wrong, cy: right }, { "policy.yaml": STYLE_POLICY })) {
  const reports = { writeSoon: () => {} };
  const app = reviewApp({
    desk: new Desk(dir),
    reports,
    token: "right",
    port: () => 7000,
    by: "marker",
  });
  const request = (path: string, headers = {}, body?: string) =>
    app.request(path, { method: body === undefined ? "GET" : "POST", headers: { Host: HOST, ...headers }, body });
  const get = async (path: string, query = "") => (await request(`/api/${path}?token=right&${query}`)).json();
  const save = async (...changes: object[]) => {
    const response = await request("/api/changes?token=right", {}, JSON.stringify({ changes }));
    return { status: response.status, ...(await response.json()) };
  };
  const points = async () => (await get("class")).rows.map(({ cells }) => cells[0].points);
  return { dir, request, get, save, points };
}

const mark = (student: string, points: number, was = null) => ({
  student,
  was,
  now: { kind: "mark", assignment: "stack", criterion: "style", points },
});

describe("the server refuses", () => {
  const { request, points } = serve();

  test.each(["/", "/page.js", "/api/class", `/api/students/${ada}`, `/feedback/${ada}`, "/other"])(
    "%s with no token or a wrong one",
    async (path) => {
      for (const query of ["", "?token=", "?token=wrong"]) expect((await request(path + query)).status).toBe(403);
    },
  );

  test.each([
    { Host: "example.test:7000" },
    { Host: "127.0.0.1:7001" },
    { Origin: "http://example.test" },
    { Origin: "http://127.0.0.1:7001" },
    { Origin: "null" },
  ])("%j, even with the token", async (headers) => {
    expect((await request("/api/class?token=right", headers)).status).toBe(403);
    const body = JSON.stringify({ changes: [mark(ada, 1)] });
    expect((await request("/api/changes?token=right", headers, body)).status).toBe(403);
    expect(await points()).toEqual([null, null, null]);
  });

  test.each(["/policy.yaml", "/feedback/..%2Fpolicy.yaml", "/api/students/..%2F..%2Fscores%2Fada"])(
    "to serve a file by its path, as in %s",
    async (path) => expect([404, 422]).toContain((await request(`${path}?token=right`)).status),
  );

  test.each([
    ["{", "not a list of changes"],
    [JSON.stringify({ changes: [{ was: null, now: null }] }), "one decision"],
    [JSON.stringify({ changes: [mark(ada, 6)] }), "from 0 to 5"],
    [JSON.stringify({ changes: [mark("nobody", 1)] }), "not in the class"],
    [JSON.stringify({ changes: [{ was: null, now: mark(ada, 1).now }] }), "cannot be saved"],
    [" ".repeat(2 << 20), "over 1 MB"],
  ])("bad change %#, and says why", async (body, cause) => {
    expect((await (await request("/api/changes?token=right", {}, body)).json()).error).toContain(cause);
  });
});

test("a mark is on the disk, with who and when, by the time of the answer", async () => {
  const { dir, save } = serve();
  const { rows } = await save(mark(ada, 4));
  expect(rows).toMatchObject([{ id: "ada", cells: [{ points: 9, unmarked: false }] }]);
  expect(readDecided(dir).students.get("ada")?.decisions).toMatchObject([
    { points: 4, by: "marker", at: expect.stringMatching(/^\d{4}-/) },
  ]);
});

test("a change that would replace one that its maker has not seen is refused, even from another server", async () => {
  const first = serve();
  const second = serve(first.dir);
  await first.save(mark(ada, 4));
  const { status, found } = await second.save(mark(ada, 2));
  expect([status, found]).toMatchObject([409, [{ points: 4 }]]);
  await second.save(mark(ada, 2, found[0]));
  expect(await first.points()).toEqual([7, null, null]);
});

test("a set grade and an excuse replace each other, and conflict between two tabs", async () => {
  const first = serve();
  const second = serve(first.dir);
  const grade = { kind: "grade", assignment: "stack", score: 3, reason: "Agreed" };
  await first.save({ student: ada, was: null, now: { kind: "excuse", assignment: "stack" } });
  const { status, found } = await second.save({ student: ada, was: null, now: grade });
  expect([status, found]).toMatchObject([409, [{ kind: "excuse" }]]);
  const { changes } = await second.save({ student: ada, was: found[0], now: grade });
  expect(await first.points()).toEqual([3, null, null]);
  await first.save({ student: ada, was: changes[0].now, now: found[0] });
  expect((await second.get(`students/${ada}`)).decisions).toEqual(found);
});

test("a class's decision that another server has changed is a conflict, and another is kept", async () => {
  const first = serve();
  const second = serve(first.dir);
  const reusable = (id: string, text: string) => ({ was: null, now: { kind: "reusable", id, text } });
  await first.save(reusable("a", "First"));
  await second.save(reusable("b", "Other"));
  expect(await second.save(reusable("a", "Second"))).toMatchObject({ status: 409, found: [{ text: "First" }] });
  expect((await first.get("class")).decisions).toMatchObject([{ text: "First" }, { text: "Other" }]);
});

test("two servers that change different things about one student keep both", async () => {
  const first = serve();
  const second = serve(first.dir);
  await first.save(mark(ada, 4));
  await second.save({
    student: ada,
    was: null,
    now: { kind: "comment", id: "c", assignment: "stack", text: "Long.", points: -1 },
  });
  expect(await first.points()).toEqual([8, null, null]);
});

test("a mark made on source that a regrade has replaced is refused, and an earlier one is flagged", async () => {
  const { dir, get, save } = serve();
  const { changes } = await save(mark(ada, 4));
  const student = await get(`students/${ada}`);
  writeFileSync(join(dir, "sources/ada/src/Stack.ts"), "other();");
  writeFileSync(join(dir, "scores/ada.json"), `${readFileSync(join(dir, "scores/ada.json"))}\n`);
  expect(await save({ ...mark(ada, 2, changes[0].now), work: student.work })).toMatchObject({ status: 409 });
  expect((await get("class")).rows[0].cells).toMatchObject([{ points: 9, concern: "Source changed" }]);
});

test("a save can be sent twice, and turned round to undo it", async () => {
  const { save, points } = serve();
  await save(mark(ada, 4));
  const { status, changes } = await save(mark(ada, 4));
  expect(status).toBe(200);
  await save({ student: ada, was: changes[0].now, now: null });
  expect(await points()).toEqual([null, null, null]);
});

test("a save that the disk refuses changes nothing, and can be tried again", async () => {
  const { dir, save, points } = serve();
  writeFileSync(join(dir, "decisions"), "in the way");
  expect(await save(mark(ada, 4))).toMatchObject({ status: 422, error: expect.stringContaining("decisions") });
  rmSync(join(dir, "decisions"));
  expect(await points()).toEqual([null, null, null]);
  await save(mark(ada, 4));
  expect(await points()).toEqual([9, null, null]);
});

test("marks copied in from another folder, and a changed policy, are taken up", async () => {
  const [mine, theirs] = [serve(), serve()];
  await mine.save(mark(ada, 4));
  await theirs.save(mark(ben, 3));
  cpSync(join(theirs.dir, "decisions"), join(mine.dir, "decisions"), { recursive: true });
  expect(await mine.points()).toEqual([9, 8, null]);
  rmSync(join(mine.dir, "policy.yaml"));
  expect(await mine.points()).toEqual([5, 5, 10]);
});

test("points given back for a mistake reach exactly the students who are listed under it", async () => {
  const { get, save, points } = serve(classFolder({ ada: wrong, ben: wrong, cy: right }));
  const { mistakes, checks } = await get("mistakes", "assignment=stack");
  const [{ id, symptoms, students }] = mistakes;
  expect([students, checks]).toMatchObject([[ada, ben], [{ title: "grows", failed: 2 }]]);
  await save({ was: null, now: { kind: "mistake", id, assignment: "stack", signs: symptoms[0].signs, points: 2 } });
  expect(await points()).toEqual([7, 7, 10]);
});

test("with names hidden, the overview has none", async () => {
  const { get } = serve(classFolder({ ada: { ...wrong, student: { name: "Ada Invented" } } }));
  expect(await get("overview")).toContain("Ada Invented");
  expect(await get("overview", "anonymous=1")).not.toMatch(/\bada\b|Invented/i);
});

test("the overview has the reports' similar pairs, and a feedback page reveals what theirs do", async () => {
  const secret = scoreWith(failed({ visibility: "hidden", call: "secret()" }));
  const { dir, get, request } = serve(classFolder({ ada: secret, ben: wrong }));
  const feedback = async () => (await request(`/feedback/${ada}?token=right`)).text();
  expect(await feedback()).not.toContain("secret()");
  const side = (id: string) => ({ id, shared: [{ file: "src/Stack.ts", from: 2, to: 2 }] });
  const similar = ["ben", "gone"].map((id) => ({ assignment: "stack", similarity: 0.9, a: side("ada"), b: side(id) }));
  writeFileSync(join(dir, "records/reports.json"), JSON.stringify({ revealHidden: true, similar }));
  expect(await feedback()).toContain("secret()");
  expect(await get("overview")).toMatch(/Similar work \(1 pair\).*class="shared">statement\(2\)/s);
  expect(await get("overview", "anonymous=1")).not.toMatch(/\b(ada|ben)\b/);
});

test("the reports are behind once another copy's marks have come in", async () => {
  const [dir, theirs] = [classFolder({ ada: wrong }, { "policy.yaml": STYLE_POLICY }), serve()];
  writeFileSync(join(dir, "report.html"), "");
  expect(new Desk(dir).isAheadOfReports()).toBe(false);
  await theirs.save(mark(ada, 1));
  // The disk's clock ticks every few milliseconds.
  await setTimeout(20);
  cpSync(join(theirs.dir, "decisions"), join(dir, "decisions"), { recursive: true });
  expect(new Desk(dir).isAheadOfReports()).toBe(true);
});
