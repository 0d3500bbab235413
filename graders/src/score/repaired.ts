import type { AssignmentScore } from "./score";

/** The results that an assignment's repaired file earns, in the shape that every renderer takes. */
export function repairedResults({ repair, location: _, ...assignment }: AssignmentScore): AssignmentScore | undefined {
  return (
    repair && { ...assignment, status: "graded", score: repair.score, notes: repair.notes, criteria: repair.criteria }
  );
}
