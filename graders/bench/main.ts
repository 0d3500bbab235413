// `npm run bench [-- NAME...]`. docs/speed.md gives the method and the current figures.
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { JestProject, rollcallClass, rollcallOne } from "./contenders";
import { ownTests } from "./own-tests";
import { reviewPage } from "./review";
import { similarWork } from "./similar";
import { type Entry, submissionMaker } from "./submissions";
import { timed } from "./timed";
import { assertAgreement } from "./verdicts";

const CLASS_SIZE = 300;
const COLD_RUNS = 12;
/** Of the class, this many get a Jest process each, and the time is scaled up. */
const SAMPLE = 24;
const RESUBMISSIONS = 5;
/** One regrade is short enough to fall within a single busy or quiet spell of the machine. */
const REGRADES = 5;
const WARM_UP = 6;

const cores = availableParallelism();
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "rollcall-bench-")));

type Make = (count: number) => Entry[];

function row(what: string, ours: number, against: string, theirs: number): void {
  console.log(
    `| ${what} | ${ours.toFixed(2)} s | ${against} | ${theirs.toFixed(2)} s | ${(theirs / ours).toFixed(2)} |`,
  );
}

async function cold(make: Make): Promise<void> {
  const project = new JestProject(scratch, "ts-jest");
  for (const entry of make(WARM_UP)) await Promise.all([project.one(entry), rollcallOne(scratch, entry)]);
  let [ours, theirs] = [0, 0];
  for (const entry of make(COLD_RUNS)) {
    const [grader, jest] = [await rollcallOne(scratch, entry), await project.one(entry)];
    assertAgreement(entry.name, jest.result, grader.result);
    ours += grader.seconds / COLD_RUNS;
    theirs += jest.seconds / COLD_RUNS;
  }
  row("One submission, cold", ours, "Jest + ts-jest with type checking", theirs);
}

async function wholeClass(make: Make): Promise<void> {
  const batched = new JestProject(scratch, "swc");
  const projects = Array.from({ length: cores }, () => new JestProject(scratch, "ts-jest"));
  await batched.batch(make(WARM_UP), cores);
  await rollcallClass(scratch, make(WARM_UP), cores);
  await Promise.all(
    projects.map(async (project) => {
      for (const entry of make(3)) await project.one(entry);
    }),
  );

  const entries = make(CLASS_SIZE);
  const before = await rollcallClass(scratch, entries, cores);
  const batch = await batched.batch(entries, cores);
  const waiting = entries.slice(0, SAMPLE).entries();
  const each = await timed(() =>
    Promise.all(
      projects.map(async (project) => {
        for (const [index, entry] of waiting)
          assertAgreement(entry.name, (await project.one(entry)).result, before.result[index]);
      }),
    ),
  );
  // The machine's speed drifts, so Rollcall runs on both sides of the baselines.
  const after = await rollcallClass(scratch, entries, cores);
  const grader = { ...after, seconds: (before.seconds + after.seconds) / 2 };
  const what = `A class of ${CLASS_SIZE}`;
  row(
    what,
    grader.seconds,
    `A Jest + ts-jest process each (${SAMPLE}, scaled up)`,
    (each.seconds * CLASS_SIZE) / SAMPLE,
  );
  row(what, grader.seconds, "One Jest + swc run and one tsc", batch.seconds);
  await regrade(make, grader);
  for (const [index, { name }] of entries.entries()) assertAgreement(name, batch.result[index], grader.result[index]);
}

async function regrade(make: Make, earlier?: Awaited<ReturnType<typeof rollcallClass>>): Promise<void> {
  if (!earlier) await rollcallClass(scratch, make(WARM_UP), cores);
  const first = earlier ?? (await rollcallClass(scratch, make(CLASS_SIZE), cores));
  let again = 0;
  for (let run = 0; run < REGRADES; run++)
    again += (await rollcallClass(scratch, make(RESUBMISSIONS), cores, first.folder)).seconds / REGRADES;
  row(`The class again, ${RESUBMISSIONS} resubmitted`, again, "Its first run", first.seconds);
}

async function scale(make: Make): Promise<void> {
  await rollcallClass(scratch, make(WARM_UP), 2);
  const [small, large] = [
    await rollcallClass(scratch, make(CLASS_SIZE), 2),
    await rollcallClass(scratch, make(10 * CLASS_SIZE), 2),
  ];
  const describe = ({ seconds, peakMb, result }: typeof small): string =>
    `${result.length} take ${seconds.toFixed(1)} s and ${peakMb.toFixed(0)} MB`;
  console.log(
    `\nWith two workers, ${describe(small)}; ${describe(large)}: ${(large.seconds / small.seconds).toFixed(1)} times as long.`,
  );
}

async function main(): Promise<void> {
  const parts: Record<string, (make: Make) => Promise<void>> = {
    cold,
    class: wholeClass,
    regrade,
    scale,
    similar: (make) => similarWork(scratch, make),
    tests: () => ownTests(scratch, CLASS_SIZE),
    review: (make) => reviewPage(scratch, make),
  };
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : ["cold", "class"];
  const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`no benchmark "${unknown}". Choose from ${Object.keys(parts).join(", ")}.`);
  console.log(`Node ${process.version}, ${cores} cores of ${cpus()[0]?.model}\n`);
  if (chosen.some((name) => ["cold", "class", "regrade"].includes(name)))
    console.log("| | Rollcall | Against | Its time | Ratio |\n|---|---|---|---|---|");
  const make = await submissionMaker();
  for (const name of chosen) await parts[name](make);
}

main()
  .catch((error: Error) => {
    console.error(`bench: ${error.message}`);
    process.exitCode = 1;
  })
  .finally(() => rmSync(scratch, { recursive: true, force: true }));
