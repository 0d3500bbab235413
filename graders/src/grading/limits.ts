import type { Assignment } from "../kit/kit";
import type { Limits } from "../kit/rubric";

/** For an assignment whose rubric sets none. */
export const ASSIGNMENT_LIMITS: Limits = { steps: 10_000_000, memoryMb: 64 };

/** For any Jest file. Nothing is known of the exercise, and stopping right code is worse than waiting for wrong code. */
export const SUITE_LIMITS: Limits = { steps: 200_000_000, memoryMb: 256 };

export function limitsFor({ rubric }: Assignment, flags?: Partial<Limits>): Limits {
  const limit = (name: keyof Limits): number => flags?.[name] ?? rubric.limits?.[name] ?? ASSIGNMENT_LIMITS[name];
  return { steps: limit("steps"), memoryMb: limit("memoryMb") };
}
