import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { locate } from "../intake/locate";
import { readSubmission } from "../intake/read-submission";
import { type Submission, submissionOf } from "../intake/submission";
import type { Assignment } from "../kit/kit";

/** A solution whose grade is known beforehand. */
export interface Sample {
  /** Such as `wrong/off-by-one.ts`. */
  name: string;
  kind: "right" | "wrong" | "template";
  submission: Submission;
  /** For a wrong solution, from its `// Loses:` and `// At most:` lines. */
  loses: string[];
  atMost?: number;
}

/** The reference, the template and the assignment's calibration solutions. */
export async function readSamples(assignment: Assignment): Promise<Sample[]> {
  const { root, rubric, fileName, stub } = assignment;
  const reference = join(root, "reference");
  const samples: Sample[] = [
    {
      name: "reference",
      kind: "right",
      submission: existsSync(reference) ? await readSubmission(reference) : submissionOf("", []),
      loses: [],
    },
    {
      name: "template",
      kind: "template",
      submission: submissionOf("", stub === undefined ? [] : [{ path: `src/${fileName}`, text: stub }]),
      loses: [],
    },
  ];
  for (const kind of ["right", "wrong"] as const) {
    const folder = join(root, "graders/calibration", rubric.id, kind);
    const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
    for (const name of entries
      .filter((entry) => entry.isDirectory() || entry.name.endsWith(".ts"))
      .map((entry) => entry.name)
      .sort()) {
      const read = await readSubmission(join(folder, name));
      const submission = read.single
        ? submissionOf(
            name,
            read.files.map(({ text }) => ({ path: `src/${fileName}`, text })),
          )
        : read;
      const located = locate(submission, assignment);
      samples.push({
        name: `${kind}/${name}`,
        kind,
        submission,
        ...expectation(located.kind === "found" ? located.file.text : ""),
      });
    }
  }
  return samples;
}

function expectation(text: string): Pick<Sample, "loses" | "atMost"> {
  const loses = /^\/\/\s*Loses:(.*)$/im.exec(text)?.[1].match(/[\w-]+/g) ?? [];
  const atMost = /^\/\/\s*At most:\s*(\d+(?:\.\d+)?)/im.exec(text)?.[1];
  return { loses, atMost: atMost === undefined ? undefined : Number(atMost) };
}
