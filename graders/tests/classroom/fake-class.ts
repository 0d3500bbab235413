import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { openClassFolder } from "../../src/classroom/folder/class-folder";
import { gradeClass } from "../../src/classroom/grade-class";
import { reviewClass } from "../../src/classroom/review-class";
import { isInShard, type Shard } from "../../src/classroom/shard";
import type { Platform } from "../../src/intake/platforms/download";
import type { Identity } from "../../src/intake/platforms/handed-in";
import { type Submission, submissionOf } from "../../src/intake/submission";
import { total } from "../../src/score/points";
import type { AssignmentScore, Status } from "../../src/score/score";
import { scratch } from "../support/cli";

/** A total, the points for the criteria `logic` (of 80) and `style` (of 20), or a status. */
type Result = number | [number, number] | Exclude<Status, "graded">;

export interface FakeStudent extends Identity {
  /** By assignment id. */
  results: Record<string, Result>;
  /** By default, a file for each assignment. */
  files?: Record<string, string>;
}

export const student = (id: string, cards: Result, more: Partial<FakeStudent> = {}): FakeStudent => ({
  id,
  results: { cards },
  ...more,
});

function assignmentScore(id: string, result: Result): AssignmentScore {
  const status = typeof result === "string" ? result : "graded";
  const none = status === "missing" || status === "compile-error" ? 0 : null;
  const points =
    typeof result === "string"
      ? [none, none]
      : typeof result === "number"
        ? [Math.min(result, 80), Math.max(result - 80, 0)]
        : result;
  const criteria = ["logic", "style"].map((criterion, index) => ({
    id: criterion,
    title: criterion,
    score: points[index],
    maxScore: [80, 20][index],
    checks: [],
  }));
  const title = id[0].toUpperCase() + id.slice(1);
  return { id, title, status, file: `${id}.ts`, score: total(points), maxScore: 100, notes: [], criteria };
}

/** Grades into a real class folder, with a grader that gives each student their stated results. */
export async function gradeFake(
  students: FakeStudent[],
  options: { dir?: string; platform?: Platform; roster?: string; shard?: Shard; onGraded?: () => void } = {},
) {
  const { dir = join(scratch(), "class"), platform = "plain", roster, shard, onGraded = () => {} } = options;
  const entries = students.map(({ results, files, ...identity }) => {
    const texts = files ?? Object.fromEntries(Object.keys(results).map((id) => [`${id}.ts`, `// ${id}`]));
    const sources = Object.entries(texts).map(([path, text]) => ({ path, text }));
    return { ...identity, notes: [], read: async () => submissionOf(identity.id, sources) };
  });
  const grade = async ({ name, files }: Submission) => {
    const { results } = students.find(({ id }) => id === name) as FakeStudent;
    const assignments = Object.entries(results).map(([id, result]) => assignmentScore(id, result));
    const totals = { score: total(assignments.map(({ score }) => score)), maxScore: assignments.length * 100 };
    const score = { schemaVersion: 1, submission: name, seed: 1, scope: "full", ...totals } as const;
    return { score: { ...score, uncheckedPoints: 0, assignments }, sources: files };
  };
  const errors = await gradeClass({
    dir,
    download: { platform, students: entries, unused: [], close: async () => {} },
    students: entries.filter(({ id }) => isInShard(id, shard)),
    roster: roster === undefined ? undefined : Buffer.from(roster),
    jobs: 1,
    grade,
    onGraded,
  });
  return { dir, errors };
}

export const review = (dir: string) => reviewClass(openClassFolder(dir));

export const totals = (dir: string) => Object.fromEntries(review(dir).students.map(({ id, total }) => [id, total]));

export const fileWith = (content: string | Buffer, name = "file.csv") => join(scratch({ [name]: content }), name);

/** Every file under a folder, with its text. */
export function contentsOf(dir: string) {
  const paths = (readdirSync(dir, { recursive: true }) as string[]).filter((path) =>
    statSync(join(dir, path)).isFile(),
  );
  return Object.fromEntries(
    paths.sort().map((path) => [path.replaceAll("\\", "/"), readFileSync(join(dir, path), "utf8")]),
  );
}
