import { InputError } from "../../base/input-error";
import type { Grader } from "../../grading/grader";
import { SUITE_LIMITS } from "../../grading/limits";
import type { Limits } from "../../kit/rubric";
import { type Files, json, readFile } from "../../release/files";
import { counted } from "../../report/wording";
import { limitsField } from "../../verify/write-limits";
import { draftRubric } from "./draft-rubric";
import { findLayout, type Layout, type LayoutFlags } from "./find-layout";
import { describeGap, gapIn } from "./gaps";
import { handoutIn, nameIn, type Plan, planFiles } from "./plan-files";
import { type Failure, type Proof, prove, rubricOf } from "./prove";

export interface Imported {
  files: Files;
  /** What was found and proved, for the instructor to read over. */
  account: string[];
  /** Tests that cannot work in the sandbox, and were left out. */
  warnings: string[];
}

type Proved = Extract<Proof, { run: unknown }>;

/** Turns a folder of Jest tests and a solution into an assignment's files, for the kit in `root`. Writes nothing. */
export async function importAssignment(
  grader: Grader,
  id: string,
  root: string,
  from: string,
  flags: LayoutFlags,
): Promise<Imported> {
  let layout = findLayout(from, flags);
  let plan = planFiles(id, layout);
  let proofs = await prove(grader, id, plan, root);

  const warnings: string[] = [];
  const causes = new Set<string>();
  const leaveOut: NonNullable<Plan["leaveOut"]> = {};
  const working = layout.tests.filter((test, at) => {
    const proof = proofs[at];
    if ("run" in proof) return true;
    const gaps = proof.failures.map((failure) => gapOf(layout, test, failure));
    if (proof.somePass) leaveOut[plan.suites[at].name] = proof.failures.flatMap((failure) => failure.test ?? []);
    const part = (gap: string): string => `${counted(gaps.filter((each) => each === gap).length, "test")} of `;
    for (const gap of new Set(gaps)) {
      causes.add(gap);
      warnings.push(`left out ${proof.somePass ? part(gap) : ""}${nameIn(layout, test)}: ${gap}`);
    }
    return proof.somePass;
  });
  if (working.length === 0) throw new InputError(`${[...causes].join(" ")} Nothing was written.`);
  const proveAgain = async (next: Layout): Promise<void> => {
    layout = next;
    plan = { ...planFiles(id, layout), leaveOut: Object.keys(leaveOut).length > 0 ? leaveOut : undefined };
    proofs = await prove(grader, id, plan, root);
    for (const [at, proof] of proofs.entries())
      if ("failures" in proof)
        throw new InputError(`${gapOf(layout, layout.tests[at], proof.failures[0])} Nothing was written.`);
  };
  if (warnings.length > 0)
    await proveAgain({ ...findLayout(from, { ...flags, suite: working }), passedOver: layout.passedOver });

  // What passes every test of its file is a second solution, and must not reach students as a stub.
  const solved = proofs.flatMap((proof, at) =>
    "run" in proof && proof.stubsPass === proof.run.outcomes.size ? plan.suites[at].imports : [],
  );
  const isSolved = ({ path, stub }: Layout["written"][number]): boolean => stub !== undefined && solved.includes(path);
  if (layout.written.some(isSolved))
    await proveAgain({
      ...layout,
      written: layout.written.map((file) => (isSolved(file) ? { ...file, stub: undefined } : file)),
    });

  const proved = proofs as Proved[];
  const criteria = draftRubric(proved.map(({ run: { suite, tests = [] } }) => ({ suite, tests })));
  const points = sum(criteria.map((criterion) => criterion.points));
  const stubsPass = sum(proved.map((proof) => proof.stubsPass));
  const stubsFault = proved.find((proof) => proof.stubsFault)?.stubsFault;
  if (points === 0) throw new InputError("the Jest files hold no test that can run. Nothing was written.");
  if (stubsFault) throw new InputError(`the stubs cannot be graded. ${stubsFault} Nothing was written.`);
  if (stubsPass === points)
    throw new InputError(
      "the stubs pass every test, so the tests do not tell a solution from none. Nothing was written.",
    );

  const most = (name: keyof Limits): number => Math.max(...proved.map(({ limits }) => limits[name]));
  const rubric = rubricOf(id, titleOf(id), plan, { steps: most("steps"), memoryMb: most("memoryMb") }, criteria);
  const handout = handoutIn(layout.dir);
  const files = new Map([
    [`assignments/${id}/README.md`, handout ? readFile(handout) : Buffer.from(plainHandout(rubric.title, plan))],
    [`assignments/${id}/rubric.json`, json({ $schema: "../../graders/schemas/rubric.schema.json", ...rubric })],
    ...plan.files,
  ]);
  const switchedOn = sum(proved.map((proof) => proof.switchedOn));
  const todo = proved.flatMap(({ run }) => run.tests ?? []).length - points - Object.values(leaveOut).flat().length;
  const account = [
    ...layoutLines(layout, plan),
    `${counted(points, "test")} in ${counted(criteria.length, "criterion", "criteria")}, a point each.` +
      (switchedOn > 0
        ? ` ${switchedOn} of them ${switchedOn === 1 ? "is" : "are"} skipped in the files, and switched on for grading.`
        : "") +
      (todo > 0 ? ` ${counted(todo, "todo")} not counted.` : ""),
    `The solution scores ${points}/${points}, and the stubs ${stubsPass}/${points}.`,
    ...(most("steps") > SUITE_LIMITS.steps || most("memoryMb") > SUITE_LIMITS.memoryMb
      ? [
          `The solution is heavy, so the rubric has ${limitsField(rubric.limits as Limits)}. An endless loop runs that far too.`,
        ]
      : []),
  ];
  return { files, account, warnings };
}

/** Why a test or its file cannot work in the sandbox. Throws if the solution fails it for another reason. */
function gapOf(layout: Layout, test: string, { message: failure, test: title, isGap }: Failure): string {
  const { imports } = planFiles("", { ...layout, tests: [test] }).suites[0];
  const solutions = layout.written.filter(({ path }) => imports.includes(path)).map(({ solution }) => solution);
  const gap = gapIn(solutions, failure) ?? (/ is not defined/.test(failure) ? gapIn([test], failure) : undefined);
  if (gap) return describeGap(nameIn(layout, gap.path), gap);
  const reason = `${failure.split("\n").slice(0, 4).join(" ").replace(/\.$/, "")}.`;
  if (isGap) return reason;
  const names = solutions.map((path) => nameIn(layout, path)).join(", ");
  const what = title ? `fails "${title}" in ${nameIn(layout, test)}` : `cannot run ${nameIn(layout, test)}`;
  throw new InputError(
    `${names}, taken for the solution, ${what}: ${reason} If the solution is elsewhere, name it with --solution. Nothing was written.`,
  );
}

function layoutLines(layout: Layout, { suites, provided }: Plan): string[] {
  const name = (path: string): string => nameIn(layout, path);
  const rows = [
    ...layout.tests.map((test, at) => [
      "tests",
      name(test) + (suites[at].hidden ? " (hidden, since it imports a model answer)" : ""),
    ]),
    ...layout.written.map(({ path, solution, stub }) => {
      const start = !stub
        ? "a stub made from the solution"
        : stub === path
          ? "the stub as it is"
          : `the stub ${name(stub)}`;
      return [
        "students write",
        `${name(path)}, from ${start}${solution === path ? "" : `; the solution is ${name(solution)}`}`,
      ];
    }),
    ...provided.map((path) => ["provided", path.split("/").slice(2).join("/")]),
    ...[...new Set(suites.flatMap(({ own }) => own))].map((path) => ["the tests' own", name(path)]),
    ...layout.setup.map((path) => ["setup", name(path)]),
    ...layout.passedOver.map(({ path, reason }) => ["passed over", `${name(path)}: ${reason}`]),
  ];
  return rows.map(([label, text]) => `  ${label.padEnd(15)} ${text}`);
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

const titleOf = (id: string): string => id[0].toUpperCase() + id.slice(1).replaceAll("-", " ");

function plainHandout(title: string, { written }: Plan): string {
  return `# ${title}\n\nMake the tests pass by finishing these files, and hand them in:\n\n${written.map((path) => `- \`${path}\`\n`).join("")}`;
}
