import { randomUUID } from "node:crypto";
import { readSamples } from "../src/calibration/read-samples";
import { loadAssignments, openKit } from "../src/kit/kit";

export interface Entry {
  name: string;
  id: string;
  className: string;
  text: string;
}

/**
 * Returns a function that makes submissions of one assignment each, in turn, from the single-file calibration
 * solutions, right and wrong. No two have the same code, so no cache has seen any of them.
 */
export async function submissionMaker(): Promise<(count: number) => Entry[]> {
  const pools = await Promise.all(
    loadAssignments(openKit()).map(async (assignment) => ({
      rubric: assignment.rubric,
      samples: (await readSamples(assignment)).filter(
        ({ kind, submission }) => kind !== "template" && submission.files.length === 1,
      ),
    })),
  );
  return (count) =>
    Array.from({ length: count }, (_, index) => {
      const { rubric, samples } = pools[index % pools.length];
      // A prime stride spreads a short list over right and wrong solutions alike.
      const { submission } = samples[(Math.floor(index / pools.length) * 101) % samples.length];
      const text = `${submission.files[0].text}\nexport const handIn = "${randomUUID()}";\n`;
      return { name: `s${index}`, id: rubric.id, className: rubric.export as string, text };
    });
}
