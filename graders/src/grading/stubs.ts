import type { Note } from "../base/note";
import { submissionImports } from "../compile/suite";
import type { Work } from "./gather";
import type { Bench, SuiteResult } from "./run-checks";

export const NOT_HANDED_IN = { failure: { message: "The file under test was not handed in." } };

/** Whether, of the files that students write, a Jest file imports some of `names` and no other. */
export function importsOnly({ assignment }: Bench, { compiled }: Bench["suites"][number], names: string[]): boolean {
  const written = submissionImports(compiled).filter((name) => assignment.files.some(({ path }) => path === name));
  return written.length > 0 && written.every((name) => names.includes(name));
}

/** An imported test may pass on the stub, as it does under Jest. Staff decide whether such points stand. */
export function stubNotes(bench: Bench, runs: SuiteResult[], { untouched, paths }: Work): Note[] {
  const earning = bench.suites.filter(
    (suite, at) =>
      suite.name &&
      importsOnly(bench, suite, untouched) &&
      [...runs[at].outcomes.values()].some(({ failure }) => !failure),
  );
  const imported = earning.flatMap(({ compiled }) => submissionImports(compiled));
  const names = untouched.filter((name) => imported.includes(name)).map((name) => paths.get(name));
  const message = `Some points come from the stub as it was handed out, unchanged: ${names.join(", ")}.`;
  return names.length > 0 ? [{ level: "review", message }] : [];
}
