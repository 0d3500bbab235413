import { type StudentResult, standingIn } from "../score/class-results";
import type { Standing, Concern as StandingConcern } from "../score/standing";
import type { AssignmentOutline } from "./class-outline";
import { criterionPassed } from "./findings";

export interface Distribution {
  /** Ten bands of a tenth of the points each, then full marks. */
  bands: number[];
  count: number;
  median: number;
  mean: number;
}

export function distributionOf(points: (number | null)[], maxScore: number | null): Distribution | undefined {
  const sorted = points.filter((each) => each !== null).sort((a, b) => a - b);
  const count = sorted.length;
  if (count === 0 || !maxScore) return undefined;
  const bands = new Array<number>(11).fill(0);
  for (const each of sorted) {
    bands[Math.min(10, Math.floor((Math.round(each * 100) * 10) / Math.round(maxScore * 100)))]++;
  }
  const median = (sorted[(count - 1) >> 1] + sorted[count >> 1]) / 2;
  const mean = sorted.reduce((sum, each) => sum + each, 0) / count;
  return { bands, count, median: Number(median.toFixed(2)), mean: Number(mean.toFixed(1)) };
}

export interface PassRates {
  /** The submissions whose checks ran. */
  graded: number;
  criteria: { title: string; passed: number }[];
}

export function passRatesOf(students: StudentResult[], { id, criteria }: AssignmentOutline): PassRates {
  const graded = students
    .flatMap((student) => standingIn(student, id).automatic ?? [])
    .filter(({ status }) => status === "graded");
  const all = graded.flatMap((assignment) => assignment.criteria);
  return {
    graded: graded.length,
    criteria: [...criteria].map(([criterion, title]) => ({
      title,
      passed: all.filter((each) => each.id === criterion && criterionPassed(each)).length,
    })),
  };
}

export interface Concern extends StandingConcern {
  /** Its title. */
  assignment: string;
}

/** Why staff should look at a student's work. */
export function concernsOf({ standings }: Pick<StudentResult, "standings">): Concern[] {
  return standings.flatMap(({ title, concerns }) => concerns.map((concern) => ({ ...concern, assignment: title })));
}

/** The grade waits for a hand-marked criterion. */
export function isUnmarked({ state, handMarks }: Standing): boolean {
  return state === "waiting" && handMarks.some(({ score }) => score === null);
}
