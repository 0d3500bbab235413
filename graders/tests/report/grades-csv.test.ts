import { parse } from "csv-parse/sync";
import { gradesCsv } from "../../src/report/grades-csv";
import type { StudentResult } from "../../src/score/class-results";
import { criterion, failed, graded, passed, scoreOf, scoreWith, ungraded } from "./scores";
import { studentWith } from "./students";

const csv = (...students: StudentResult[]) => gradesCsv({ students, notices: [] });
const rows = (...students: StudentResult[]) => parse(csv(...students), { bom: true, columns: true });
const half = scoreWith(passed(), failed());
const queue = { id: "queue", title: "Queue" };

test("criteria follow the five fixed columns, and are told apart by assignment", () => {
  const score = scoreOf([graded([criterion("Push", passed())]), graded([criterion("Push", failed())], queue)]);
  const text = csv(studentWith("007", score, { name: "Sample, Zoë" }));
  expect(text).toMatch(/^\ufeffid,name,status,score,max_score,stack\/push,queue\/push,automatic_score,/);
  expect(text).toContain('\r\n007,"Sample, Zoë",graded,5,10,5,0,5,');
});

test("an override, even of zero, is the score and stands beside the automatic one", () => {
  const overrides = [{ assignment: "stack", score: 0, reason: "Copied", stale: false }];
  expect(rows(studentWith("a", half, { overrides, total: 0 }))).toMatchObject([
    {
      score: "0",
      automatic_score: "5",
      stack_automatic_score: "5",
      stack_override: "0",
      stack_override_reason: "Copied",
    },
  ]);
});

test("an undecided score and a student who handed in nothing are blank, not zero", () => {
  expect(rows(studentWith("a", scoreOf([ungraded("needs-review", "Two files.")])), studentWith("b"))).toMatchObject([
    { id: "a", status: "needs-review", score: "", "stack/push": "" },
    { id: "b", status: "not-submitted", score: "", max_score: "10", "stack/push": "" },
  ]);
});

test.each([
  ["missing", "graded"],
  ["compile-error", "compile-error"],
  ["grader-error", "grader-error"],
] as const)("with one assignment graded and another %s, the row is %s", (second, status) => {
  const score = scoreOf([...half.assignments, ungraded(second, "Why.", queue)]);
  expect(rows(studentWith("a", score))).toMatchObject([{ status, stack_status: "graded", queue_status: second }]);
});

test("lateness is reported", () => {
  const score = { ...half, student: { late: true, submittedAt: "2026-10-09T23:41:07" } };
  expect(rows(studentWith("a", score))).toMatchObject([
    { score: "5", late: "yes", submitted_at: "2026-10-09T23:41:07" },
  ]);
});

test.each(["=1+1", "+1", "-1", "@SUM(A1)", "\t=1"])("%j is not a formula", (text) => {
  expect(rows(studentWith(text, half, { name: text }))).toMatchObject([{ id: `'${text}`, name: `'${text}` }]);
});

test("quotes, separators and line breaks stay in their cell", () => {
  const name = 'a "b";\nc,d';
  expect(rows(studentWith("a", half, { name }))).toMatchObject([{ name, status: "graded" }]);
});
