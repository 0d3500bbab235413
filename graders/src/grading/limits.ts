import type { Limits } from "../kit/rubric";

/** For an assignment whose rubric sets none. */
export const ASSIGNMENT_LIMITS: Limits = { steps: 10_000_000, memoryMb: 64 };

/** For any Jest file. Nothing is known of the exercise, and stopping right code is worse than waiting for wrong code. */
export const SUITE_LIMITS: Limits = { steps: 200_000_000, memoryMb: 256 };

/** Each limit is taken from the last layer that sets it. */
export function layered(defaults: Limits, ...layers: (Partial<Limits> | undefined)[]): Limits {
  return layers.reduce<Limits>(
    (below, layer) => ({ steps: layer?.steps ?? below.steps, memoryMb: layer?.memoryMb ?? below.memoryMb }),
    defaults,
  );
}
