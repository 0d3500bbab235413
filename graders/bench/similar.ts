import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { measured } from "./contenders";
import { largeClass, STUDENTS } from "./large-class";
import type { Entry } from "./submissions";

const OPERATORS = ["+", "-", "*", "%", "&", "|", "<<"];
const term = fc.tuple(fc.constantFrom(...OPERATORS), fc.oneof(fc.nat(99), fc.constant("own")));

/** Times the whole of `report`, which compares everyone, and fails unless it puts a planted copy first. */
export async function similarWork(scratch: string, make: (count: number) => Entry[]): Promise<void> {
  const dir = await largeClass(scratch, make);
  const names = readdirSync(join(dir, "sources/s0"));
  const source = (student: number, name: string): string => join(dir, "sources", `s${student}`, name);
  const terms = fc.sample(fc.array(term, { minLength: 40, maxLength: 40 }), {
    numRuns: STUDENTS,
    seed: 1,
    unbiased: true,
  });
  for (const [student, own] of terms.entries())
    for (const name of names)
      appendFileSync(source(student, name), `function extra(own: number) { return own ${own.flat().join(" ")}; }\n`);
  writeFileSync(source(1, names[0]), readFileSync(source(0, names[0]), "utf8").replace(/\bown\b/g, "mine"));

  const { seconds, peakMb } = await measured(["report", dir], scratch);
  const [, first] = readFileSync(join(dir, "similar.csv"), "utf8").split("\r\n");
  if (!first.includes(",s0,s1,")) throw new Error(`the planted copy is not first in similar.csv: ${first}`);
  console.log(
    `\nreport, with similar work, for ${STUDENTS} students and ${names.length} assignments: ${seconds.toFixed(1)} s and ${peakMb.toFixed(0)} MB.`,
  );
}
