import { cpSync, mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../src/base/write-file";
import { ROLLCALL } from "./contenders";
import type { Entry } from "./submissions";
import { node } from "./timed";

export const STUDENTS = 2000;
/** This many are graded, and the rest are copies of their results. */
const ORIGINALS = 40;

/** A class folder of students `s0`, `s1` and so on, who have each handed in every assignment. */
export async function largeClass(scratch: string, make: (count: number) => Entry[]): Promise<string> {
  const folder = mkdtempSync(join(scratch, "large-"));
  const [download, dir] = [join(folder, "download"), join(folder, "class")];
  const perStudent = new Set(make(ORIGINALS).map(({ id }) => id)).size;
  for (const [index, { className, text }] of make(ORIGINALS * perStudent).entries())
    writeWhole(join(download, `s${Math.floor(index / perStudent)}`, `${className}.ts`), text, { flush: false });
  await node([ROLLCALL, "class", download, "--out", dir], scratch);
  for (let number = ORIGINALS; number < STUDENTS; number++) {
    const [from, to] = [`s${number % ORIGINALS}`, `s${number}`];
    cpSync(join(dir, "sources", from), join(dir, "sources", to), { recursive: true });
    for (const part of ["scores", "records/students"]) {
      const text = readFileSync(join(dir, part, `${from}.json`), "utf8").replaceAll(`"${from}"`, `"${to}"`);
      writeWhole(join(dir, part, `${to}.json`), text, { flush: false });
    }
  }
  return dir;
}
