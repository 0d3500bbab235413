import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gradesCsv } from "../../src/report/grades-csv";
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

test.each([
  [["1019", "--excuse"], 'no student has the id "1019"'],
  [["1001", "--grade", "+8", "--reason", "Bonus"], "reads as a change"],
  [["1007", "--undo"], "no decision about 1007"],
])("decide %j is refused, and changes nothing", (args, cause) => {
  const dir = released();
  expect(rollcall(["decide", dir, ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(contentsOf(dir)).toEqual(contentsOf(RELEASED));
});
