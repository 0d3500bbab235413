import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Grader } from "../../src/grading/grader";
import { suiteAssignment } from "../../src/grading/suite-assignment";
import { type Submission, submissionOf } from "../../src/intake/submission";
import { loadAssignments, openKit } from "../../src/kit/kit";
import type { AssignmentScore } from "../../src/score/score";
import { root, scratch } from "./cli";

export const grader = new Grader({ jobs: 1 });
afterAll(() => grader.close());

export const submission = (files: Record<string, string>) =>
  submissionOf(
    "sample",
    Object.entries(files).map(([path, text]) => ({ path, text })),
  );

export const reference = (name: string) => readFileSync(join(root, "reference/src", `${name}.ts`), "utf8");

/** A short right PlayingCard, with code added at the start of its methods, among its members or around it. */
export function card({ before = "", build = "", value = "", text = "", members = "", after = "" } = {}) {
  return `${before}
export class PlayingCard {
  static readonly JOKER = 0; static readonly CLUBS = 1; static readonly SPADES = 2;
  static readonly HEARTS = 3; static readonly DIAMONDS = 4;
  private value: number; private suit: number;
  constructor(value: number, suit: number) { ${build}
    const valid = value % 1 === 0 && value >= 1 && value <= 13 && suit % 1 === 0 && suit >= 1 && suit <= 4;
    this.value = valid ? value : 0; this.suit = valid ? suit : 0;
  }
  getValue(): number { ${value} return this.value; }
  getSuit(): number { return this.suit; }
  toString(): string { ${text}
    const names: Record<number, string> = { 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" };
    return this.value ? \`\${names[this.value] ?? this.value} of \${["", "Clubs", "Spades", "Hearts", "Diamonds"][this.suit]}\` : "Joker";
  }
  ${members}
}
${after}`;
}

export async function gradeFiles(id: string, files: Record<string, string>, scope: "full" | "public" = "full") {
  const { score } = await grader.grade(submission(files), {
    assignments: loadAssignments(openKit(), [id]),
    seed: 1,
    scope,
  });
  return score.assignments[0];
}

export const gradeCard = (text: string, others = {}) =>
  gradeFiles("playing-card", { "src/PlayingCard.ts": text, ...others });

export const gradeWithFile = (work: Submission, suite: string, options: { seed: number; limits?: object }) =>
  grader.grade(work, { ...options, assignments: [suiteAssignment([suite])], scope: "full" });

/** Grades `code` with a Jest file in which it is imported as `student`. */
export async function gradeWithSuite(code: string, tests: string, limits = {}) {
  const folder = scratch({ "work.test.ts": `import * as student from "./work";\n${tests}` });
  const { score } = await gradeWithFile(submission({ "work.ts": code }), join(folder, "work.test.ts"), {
    seed: 1,
    limits,
  });
  return score.assignments[0];
}

export const checksOf = (score: AssignmentScore) => score.criteria.flatMap(({ checks }) => checks);
export const failuresOf = (score: AssignmentScore) => checksOf(score).filter(({ status }) => status !== "passed");
export const lostCriteria = (score: AssignmentScore) =>
  score.criteria.filter((part) => part.score !== part.maxScore).map(({ id }) => id);
export const needsReview = (score: AssignmentScore) => score.notes.some(({ level }) => level === "review");
