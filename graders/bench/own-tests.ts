import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readSamples } from "../src/calibration/read-samples";
import { type Assignment, loadAssignments, openKit } from "../src/kit/kit";
import { ROLLCALL } from "./contenders";
import { node, timed } from "./timed";

/** The model file and its weaker versions in turn. Each is marked, so that no two students' files are the same. */
async function writeClass(folder: string, assignment: Assignment, size: number): Promise<void> {
  const [{ path }] = assignment.files;
  const samples = (await readSamples(assignment)).filter(({ name, base }) => name === "reference" || base);
  for (let student = 0; student < size; student++) {
    const text = samples[student % samples.length].submission.files.find((file) => file.path === path)?.text;
    const file = join(folder, `student-${student}`, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${text}\nexport const student = ${student};\n`);
  }
}

/** Times the grading of students' own tests: one student from a cold start, and then a class. */
export async function ownTests(scratch: string, size: number): Promise<void> {
  const kit = openKit();
  console.log(`| Tests | One student, cold | A class of ${size} |\n|---|---|---|`);
  for (const assignment of loadAssignments(kit, kit.ids).filter(({ tested }) => tested)) {
    const { id } = assignment.rubric;
    const folder = mkdtempSync(join(scratch, "tests-"));
    await writeClass(join(folder, "class"), assignment, size);
    const one = await timed(() => node([ROLLCALL, "grade", "class/student-0", "--assignment", id, "--json"], folder));
    const all = await timed(() => node([ROLLCALL, "class", "class", "--assignment", id, "--out", "results"], folder));
    const scores = [one.result, readFileSync(join(folder, "results/scores/student-0.json"), "utf8")];
    if (scores.some((text) => JSON.parse(text).score !== 100)) throw new Error(`the model for ${id} did not get 100`);
    console.log(`| ${id} | ${one.seconds.toFixed(1)} s | ${all.seconds.toFixed(0)} s |`);
  }
}
