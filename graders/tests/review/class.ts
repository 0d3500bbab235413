import type { Score } from "../../src/score/score";
import { scoreJson } from "../../src/score/score-file";
import { scratch } from "../support/cli";

export const SOURCE = Array.from({ length: 12 }, (_, index) => `statement(${index + 1});`).join("\n");
export const STYLE_POLICY = "handMarked:\n  - { id: style, title: Style, points: 5 }\n";

/** A class folder of invented students, each of whom handed in `src/Stack.ts`. */
export function classFolder(scores: Record<string, Score>, files: Record<string, string> = {}) {
  const stored = Object.entries(scores).flatMap(([id, score]) => {
    const assignments = [{ assignment: "stack", fingerprint: id, sources: ["src/Stack.ts"] }];
    const student = { id, platform: "plain", name: score.student?.name };
    return [
      [`scores/${id}.json`, scoreJson({ ...score, submission: id })],
      [`records/students/${id}.json`, JSON.stringify({ student, assignments })],
      [`sources/${id}/src/Stack.ts`, SOURCE],
    ];
  });
  return scratch({ ...Object.fromEntries(stored), ...files });
}
