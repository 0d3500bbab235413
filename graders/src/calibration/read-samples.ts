import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { causeOf, InputError } from "../base/input-error";
import { decodeText } from "../base/text-encoding";
import { readSubmission } from "../intake/read-submission";
import { type Submission, submissionOf } from "../intake/submission";
import type { Assignment } from "../kit/kit";
import { applyDiff } from "./apply-diff";

/** A solution whose grade is known beforehand. */
export interface CalibrationSample {
  /** Such as `wrong/off-by-one.diff`. */
  name: string;
  kind: "right" | "wrong" | "template";
  submission: Submission;
  /** For a wrong solution, from its `// Loses:` and `// At most:` lines. */
  loses: string[];
  atMost?: number;
  /** For a diff, the name of the right solution that it changes. */
  base?: string;
}

/** The reference, the template and the assignment's calibration solutions. */
export async function readSamples(assignment: Assignment): Promise<CalibrationSample[]> {
  const { root, rubric, files } = assignment;
  const solutionsIn = async (name: string): Promise<Submission> =>
    existsSync(join(root, name)) ? readSubmission(join(root, name)) : submissionOf("", []);
  const samples: CalibrationSample[] = [
    {
      name: "reference",
      kind: "right",
      submission: await solutionsIn("reference"),
      loses: [],
    },
    {
      name: "template",
      kind: "template",
      submission: await solutionsIn("student-template"),
      loses: [],
    },
  ];
  for (const kind of ["right", "wrong"] as const) {
    const folder = join(root, "graders/calibration", rubric.id, kind);
    const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
    for (const name of entries
      .filter((entry) => entry.isDirectory() || /\.([cm]?[jt]s|diff)$/.test(entry.name))
      .map((entry) => entry.name)
      .sort()) {
      if (name.endsWith(".diff")) {
        const bases = samples.filter((sample) => sample.kind === "right");
        samples.push({ name: `${kind}/${name}`, kind, ...readDiff(join(folder, name), bases) });
        continue;
      }
      const read = await readSubmission(join(folder, name));
      // A single file stands for the first of the assignment's files, and the others are the reference's.
      const others = samples[0].submission.files.filter(({ path }) =>
        files.slice(1).some((file) => file.path === path),
      );
      const submission = read.single
        ? submissionOf(name, [...read.files.map(({ text }) => ({ path: files[0].path, text })), ...others])
        : read;
      samples.push({
        name: `${kind}/${name}`,
        kind,
        submission,
        ...expectation(submission.files.map(({ text }) => text).join("\n")),
      });
    }
  }
  return samples;
}

function readDiff(path: string, bases: CalibrationSample[]): Omit<CalibrationSample, "name" | "kind"> {
  try {
    const { text } = decodeText(readFileSync(path));
    const { name, submission } = applyDiff(text, bases);
    return { base: name, submission, ...expectation(text) };
  } catch (error) {
    throw new InputError(`cannot use ${path}: ${causeOf(error)}.`);
  }
}

function expectation(text: string): Pick<CalibrationSample, "loses" | "atMost"> {
  const loses = /^\/\/\s*Loses:(.*)$/im.exec(text)?.[1].match(/[\w-]+/g) ?? [];
  const atMost = /^\/\/\s*At most:\s*(\d+(?:\.\d+)?)/im.exec(text)?.[1];
  return { loses, atMost: atMost === undefined ? undefined : Number(atMost) };
}
