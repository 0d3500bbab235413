// Builders of scores whose points add up, for invented students.

import { addPoints, total } from "../../src/score/points";
import type { AssignmentScore, CheckScore, Score, Status } from "../../src/score/score";

export const passed = (fields: Partial<CheckScore> = {}): CheckScore => ({
  id: fields.title ?? "works",
  title: "works",
  visibility: "public",
  status: "passed",
  score: 5,
  maxScore: 5,
  ...fields,
});

export const failed = (fields: Partial<CheckScore> = {}) => passed({ status: "failed", score: 0, ...fields });

export const wrongValue = (call: string, expected: string, received: string, fields: Partial<CheckScore> = {}) =>
  failed({ call, expected, received, message: `${call} returned ${received}; expected ${expected}.`, ...fields });

export const line = (number: number, text = "return items.pop();", file = "src/Stack.ts") => ({
  file,
  line: number,
  text,
});

export const criterion = (title: string, ...checks: CheckScore[]) => ({
  id: title.toLowerCase().replaceAll(" ", "-"),
  title,
  score: addPoints(checks.map(({ score }) => score)),
  maxScore: addPoints(checks.map(({ maxScore }) => maxScore)),
  checks,
});

export const graded = (criteria: ReturnType<typeof criterion>[], fields: Partial<AssignmentScore> = {}) =>
  ({
    id: "stack",
    title: "Stack",
    status: "graded",
    file: "src/Stack.ts",
    score: addPoints(criteria.map(({ score }) => score)),
    maxScore: addPoints(criteria.map(({ maxScore }) => maxScore)),
    notes: [],
    criteria,
    ...fields,
  }) as AssignmentScore;

export function ungraded(status: Status, cause: string, fields: Partial<AssignmentScore> = {}): AssignmentScore {
  const score = status === "missing" || status === "compile-error" ? 0 : null;
  return {
    id: "stack",
    title: "Stack",
    status,
    score,
    maxScore: 10,
    notes: [{ level: score === null ? "review" : "info", message: cause }],
    criteria: [{ id: "push", title: "Push", score, maxScore: 10, checks: [] }],
    ...fields,
  };
}

export const scoreOf = (assignments: AssignmentScore[], fields: Partial<Score> = {}): Score => ({
  schemaVersion: 1,
  submission: "sample",
  seed: 1,
  scope: "full",
  score: total(assignments.map(({ score }) => score)),
  maxScore: total(assignments.map(({ maxScore }) => maxScore)),
  uncheckedPoints: 0,
  assignments,
  ...fields,
});

/** A score with one criterion, Push. */
export const scoreWith = (...checks: CheckScore[]) => scoreOf([graded([criterion("Push", ...checks)])]);

/** A score with `text` in every field that a student can influence. */
export function saturatedWith(text: string): Score {
  const location = line(1, text, text);
  const notes = [{ level: "review" as const, message: text }];
  const bars = [{ label: text, share: 0.5, expected: 0.25 }];
  const checks = [
    wrongValue(text, text, text, { location, output: text }),
    failed({ title: text, message: text }),
    failed({ call: text, bars, message: `${text}.` }),
  ];
  return scoreOf(
    [
      graded([criterion("Push", ...checks)], { file: text, notes }),
      ungraded("compile-error", text, { id: "queue", title: "Queue", file: text, location }),
    ],
    { submission: text, student: { name: text, submittedAt: text } },
  );
}
