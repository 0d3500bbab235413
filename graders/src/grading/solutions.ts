import { readSamples } from "../calibration/read-samples";
import type { PublicExport } from "../compile/public-exports";
import { stemOf } from "../intake/file-names";
import type { Assignment } from "../kit/kit";
import type { Solution } from "../trial/pass";
import { gather } from "./gather";
import type { Lane } from "./lane";
import { prepareProgram } from "./prepare";

/** What students' tests are run against. A right solution goes by its name in the rubric, and a wrong one by `wrong/NAME`. */
export interface Solutions {
  /** What the reference exports, which is all that tests can reach of any solution. */
  exports: PublicExport[];
  rights: string[];
  twinOf: Record<string, string>;
  compiled: Record<string, Solution>;
}

const known = new WeakMap<Assignment, Promise<Solutions>>();

/** Compiled once, however many submissions and lanes use them. Rejects, in words for the author, if one is unusable. */
export function solutionsFor(lane: Lane, assignment: Assignment): Promise<Solutions> {
  const solutions = known.get(assignment) ?? compileAll(lane, assignment);
  known.set(assignment, solutions);
  return solutions;
}

const shortName = (name: string): string => name.replace(/^right\/|\.(?:ts|diff)$/g, "");

async function compileAll(lane: Lane, { rubric, tested }: Assignment): Promise<Solutions> {
  if (!tested) throw new Error(`${rubric.id} is not an assignment in writing tests`);
  const samples = new Map((await readSamples(tested)).map((sample) => [shortName(sample.name), sample]));
  const wrongs = rubric.criteria.flatMap(({ mistakes = [] }) => mistakes).flatMap(({ wrong }) => wrong);
  const twinOf = Object.fromEntries(
    wrongs.map((name) => [name, shortName(samples.get(`wrong/${name}`)?.base ?? "reference")]),
  );
  const named = Object.keys(rubric.testsFor?.right ?? {});
  const rights = [...new Set([...(named.length > 0 ? named : ["reference"]), ...Object.values(twinOf)])];

  const compiled: Solutions["compiled"] = {};
  let exports: PublicExport[] = [];
  for (const name of new Set(["reference", ...rights, ...wrongs.map((wrong) => `wrong/${wrong}`)])) {
    const sample = samples.get(name);
    const work = sample && gather(sample.submission, tested, []);
    if (!work || "status" in work) throw new Error(`${tested.rubric.id} has no solution "${name}"`);
    const entries = [...work.paths.values()].flatMap((path) => work.files.find((file) => file.path === path) ?? []);
    const linked = await prepareProgram(lane, { files: work.files, entries, exportName: tested.rubric.export });
    if ("status" in linked) throw new Error(`the solution "${name}" does not compile`);
    const files = Object.fromEntries([...work.paths].map(([known, path]) => [stemOf(known), path]));
    // Source text and maps are left behind: the engine needs neither.
    const modules = [...linked.program].map(
      ([path, module]) => [path, { ...module, source: { path, text: "" }, map: undefined }] as const,
    );
    compiled[name] = { program: new Map(modules), files };
    if (name !== "reference") continue;
    const answer = await lane.compile({ kind: "publicExports", files: entries });
    if (!("result" in answer) || "gaveUp" in answer.result) throw new Error("the reference cannot be read");
    exports = answer.result;
  }
  return { exports, rights, twinOf, compiled };
}
