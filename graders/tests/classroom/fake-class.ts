import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { saveDecisions } from "../../src/classroom/decisions/decide";
import { openClassFolder } from "../../src/classroom/folder/class-folder";
import type { Course } from "../../src/classroom/regrade/course";
import { gradeClass } from "../../src/classroom/regrade/grade-class";
import type { Scorer } from "../../src/classroom/regrade/scorer";
import { reviewClass } from "../../src/classroom/review-class";
import { readRoster } from "../../src/classroom/roster";
import type { Shard } from "../../src/classroom/shard";
import { type Submission, submissionOf, TEXT_ENTRY } from "../../src/intake/submission";
import type { Platform } from "../../src/platforms/download";
import type { Identity } from "../../src/platforms/handed-in";
import type { Choice } from "../../src/score/decisions";
import { total } from "../../src/score/points";
import type { AssignmentScore, Status } from "../../src/score/score";
import type { Standing } from "../../src/score/standing";
import { scratch } from "../support/cli";

/** A total, the points for the criteria `logic` (of 80) and `style` (of 20), or a status. */
type Result = number | [number, number] | Exclude<Status, "graded">;

export interface FakeStudent extends Identity {
  /** By assignment id. */
  results: Record<string, Result>;
  /** By default, a file for each assignment. */
  files?: Record<string, string>;
  textEntry?: string;
  /** The time and the result of each attempt before the last, newest first, in `cards`. */
  earlier?: [string, Result][];
  /** The watchdog stopped a check. */
  unsettled?: boolean;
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

interface FakeRun {
  dir?: string;
  platform?: Platform;
  roster?: string;
  shard?: Shard;
  regradeAll?: boolean;
  course?: Partial<Course>;
  onGraded?: () => void;
}

const filesOf = (texts: Record<string, string>) => Object.entries(texts).map(([path, text]) => ({ path, text }));

/**
 * Grades into a real class folder, with a grader that gives each student their stated results.
 * A file that says "earns 70" earns that instead.
 */
export async function gradeFake(students: FakeStudent[], options: FakeRun = {}) {
  const { dir = join(scratch(), "class"), platform = "plain", roster, course, onGraded = () => {}, ...rest } = options;
  const entries = students.map(({ results, files, earlier, unsettled, textEntry, ...identity }) => {
    const texts = files ?? Object.fromEntries(Object.keys(results).map((id) => [`${id}.ts`, `// ${id}`]));
    const read = async () => ({
      ...submissionOf(identity.id, filesOf(texts)),
      documents: filesOf(textEntry ? { [TEXT_ENTRY]: textEntry } : {}),
    });
    const attempts = earlier?.map(([submittedAt, result]) => ({
      submittedAt,
      read: async () => submissionOf(identity.id, filesOf({ "cards.ts": `// earns ${result}` })),
    }));
    return { ...identity, notes: [], read, earlier: attempts };
  });
  const ids = [...new Set(students.flatMap(({ results }) => Object.keys(results)))];
  const stated = (name: string) => students.find(({ id }) => id === name);
  const scorers = ids.map((id): Scorer => {
    const own = ({ files }: Submission) =>
      files.filter(({ path }) => !ids.some((other) => other !== id && path === `${other}.ts`));
    const resultOf = (submission: Submission) => {
      const earns = /earns (\d+)/.exec(own(submission)[0]?.text)?.[1];
      return earns ? Number(earns) : (stated(submission.name)?.results[id] ?? "missing");
    };
    return {
      id,
      seed: 1,
      keyOf: (submission) => JSON.stringify([own(submission), resultOf(submission)]),
      async grade(submission) {
        const score = assignmentScore(id, resultOf(submission));
        const unsettled = score.status === "grader-error" || Boolean(stated(submission.name)?.unsettled);
        return { score, sources: own(submission), unsettled };
      },
      choose: (submission, path) => ({ ...submission, files: submission.files.filter((file) => file.path === path) }),
      filesIn: () => [`${id}.ts`],
    };
  });
  const { errors, graded, kept } = await gradeClass({
    ...rest,
    dir,
    download: { platform, students: entries, unused: [], close: async () => {} },
    roster: roster === undefined ? undefined : readRoster(fileWith(roster)),
    course: { offered: ["cards", "dice"], assignments: [], ...course },
    settings: { seed: 1, limits: {} },
    scorers,
    width: 2,
    onStart: () => onGraded,
  });
  return { dir, errors, graded, kept };
}

/** Adds decisions about a student to those that there are. */
export function decide(dir: string, id: string, ...choices: Choice[]) {
  const before = review(dir);
  return saveDecisions(before, { id }, [...(before.decided.students.get(id)?.decisions ?? []), ...choices], {
    by: "ta",
  });
}

export const standing = (dir: string, id: string) =>
  review(dir).students.find((each) => each.id === id)?.standings[0] as Standing;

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
