import type { Score } from "../src/score/score";

/** A status for each "criterion title" of one submission. */
export type Verdicts = Map<string, string>;

export interface JestFile {
  name: string;
  assertionResults: { fullName: string; status: string }[];
}

export function ofJest(files: JestFile[]): Verdicts {
  return new Map(
    files.flatMap(({ assertionResults }) => assertionResults.map(({ fullName, status }) => [fullName, status])),
  );
}

export function ofScore({ assignments }: Score): Verdicts {
  const criteria = assignments.flatMap((assignment) => assignment.criteria);
  return new Map(criteria.flatMap(({ id, checks }) => checks.map(({ title, status }) => [`${id} ${title}`, status])));
}

/** Throws unless the grader gave each of Jest's verdicts. A closed gate hides a verdict, and Jest has no gates. */
export function assertAgreement(name: string, jest: Verdicts, grader: Verdicts): void {
  if (jest.size === 0) throw new Error(`Jest ran no test for ${name}.`);
  for (const [title, status] of jest) {
    const ours = grader.get(title);
    if (ours !== status && ours !== "blocked")
      throw new Error(`${name}: "${title}" is ${status} under Jest and ${ours} in the grader.`);
  }
}
