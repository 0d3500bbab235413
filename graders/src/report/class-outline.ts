import type { StudentResult } from "../score/class-results";

/** An assignment as the whole class met it. */
export interface AssignmentOutline {
  id: string;
  title: string;
  maxScore: number | null;
  /** Titles by id, in the rubric's order. */
  criteria: Map<string, string>;
}

/** Every assignment, and every criterion that any student was scored on. */
export function outlineOf(students: StudentResult[]): AssignmentOutline[] {
  const outlines = new Map<string, AssignmentOutline>();
  for (const { assignment: id, title, maxScore, automatic } of students.flatMap(({ standings }) => standings)) {
    const outline = outlines.get(id) ?? { id, title, maxScore: 0, criteria: new Map() };
    outline.maxScore = Math.max(outline.maxScore ?? 0, maxScore);
    for (const criterion of automatic?.criteria ?? []) outline.criteria.set(criterion.id, criterion.title);
    outlines.set(id, outline);
  }
  return [...outlines.values()];
}
