import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { saveClassDecision } from "../../src/classroom/decisions/decide";
import { gradesCsv } from "../../src/report/grades-csv";
import { checksIn } from "../../src/score/signs";
import { rollcall, root, scratch } from "../support/cli";
import { ONLY_CARDS, RIGHT } from "./cards";
import { contentsOf, fileWith, review, standing, totals } from "./fake-class";

/** Five invented students of `examples/class`, as commit 97e6222 graded them. */
const RELEASED = join(root, "graders/tests/fixtures/released-class");

function released() {
  const dir = scratch();
  cpSync(RELEASED, dir, { recursive: true });
  return dir;
}

test("a class folder that commit 97e6222 saved opens whole", () => {
  const { students } = review(RELEASED);
  const csv = gradesCsv({ students: students.map((each) => ({ ...each, sources: [] })), notices: [] });
  expect(csv).toBe(contentsOf(RELEASED)["grades.csv"]);
  expect(standing(RELEASED, "1007")).toMatchObject({ points: 90, concerns: [] });
});

test("a check of that folder can be waived, and a mistake given back, though its scores have no ids", () => {
  const dir = released();
  const assignment = "playing-card";
  const lost = checksIn(standing(dir, "1004").automatic?.criteria ?? []).filter(
    ({ check }) => check.status === "failed",
  );
  const [{ id, hint }, waived] = lost.map(({ check }) => check);
  const given = saveClassDecision(review(dir), {
    kind: "mistake",
    id: "m",
    assignment,
    signs: [{ check: `${id}`, hint }],
    points: 1,
  });
  const { students } = saveClassDecision(given, { kind: "waiver", assignment, check: `${waived.id}` });
  expect(students).toEqual(review(dir).students);
  expect(totals(dir)[1004]).toBeCloseTo(93.68 + 1 + waived.maxScore);
});

test("a chosen file and an e-mailed one count at once, outlast a regrade, and are undone", () => {
  const dir = released();
  const decide = (...args: string[]) => rollcall(["decide", dir, ...args]);
  expect(decide("1012", "--file", "MyCardFinal.ts").stdout).toContain("playing-card  100 / 100");
  expect(decide("1004", "--use", fileWith(RIGHT, "final.ts"), "--reason", "By e-mail").status).toBe(0);

  const download = scratch();
  const examples = join(root, "examples/class/submissions");
  for (const name of readdirSync(examples).filter((each) => /_10(04|12)_/.test(each)))
    cpSync(join(examples, name), join(download, name));
  expect(rollcall(["class", download, "--out", dir, ...ONLY_CARDS, "--jobs", "1"]).status).toBe(0);
  expect(totals(dir)).toMatchObject({ 1004: 100, 1012: 100 });
  expect(standing(dir, "1004")).toMatchObject({ late: true, concerns: [] });
  expect(contentsOf(join(dir, "sources/1004"))).toEqual({ "final.ts": RIGHT });

  expect(decide("1012", "--undo").stdout).toContain("waits for a look by staff");
});

test("the later of --excuse and --grade replaces the earlier", () => {
  const dir = released();
  const decide = (...args: string[]) => rollcall(["decide", dir, "1004", ...args]).stdout;
  decide("--excuse");
  expect(decide("--grade", "60", "--reason", "Agreed")).toContain("playing-card  60 / 100");
  expect(decide("--excuse")).toContain("playing-card  excused");
  expect(decide("--undo")).toContain("playing-card  93.68 / 100");
});

test.each([
  [["1019", "--excuse"], 'no student has the id "1019"'],
  [["1001", "--grade", "+8", "--reason", "Bonus"], "reads as a change"],
  [["1001", "--use", join(RELEASED, "roster.csv")], "not clearly the work for playing-card"],
  [["1007", "--undo"], "no decision about 1007"],
])("decide %j is refused, and changes nothing", (args, cause) => {
  const dir = released();
  expect(rollcall(["decide", dir, ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(contentsOf(dir)).toEqual(contentsOf(RELEASED));
});
