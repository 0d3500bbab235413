import { existsSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { causeOf, InputError } from "../../base/input-error";
import type { Grader } from "../../grading/grader";
import { SUITE_LIMITS } from "../../grading/limits";
import type { SuiteResult } from "../../grading/run-checks";
import { readSubmission } from "../../intake/read-submission";
import { type Assignment, loadAssignment } from "../../kit/assignment";
import type { Limits, Rubric } from "../../kit/rubric";
import { createFiles } from "../../release/create-files";
import { json } from "../../release/files";
import { neededLimits } from "../../verify/needed-limits";
import type { Plan } from "./plan-files";

/** What one Jest file makes of the solution and of the stubs. */
export type Proof =
  | { failures: Failure[]; somePass?: boolean }
  | { run: SuiteResult; limits: Limits; switchedOn: number; stubsPass: number; stubsFault?: string };

export interface Failure {
  message: string;
  /** Its titles, joined by spaces. Absent if the whole file failed. */
  test?: string;
  isGap?: boolean;
}

const SEED = 1;

export function rubricOf(id: string, title: string, plan: Plan, limits: Limits, criteria: Rubric["criteria"]): Rubric {
  const { written: files, provided, setup, leaveOut } = plan;
  return {
    schemaVersion: 1,
    id,
    title,
    files,
    ...(provided.length > 0 && { provided }),
    ...(setup.length > 0 && { setup }),
    runSkipped: true,
    ...(leaveOut && { leaveOut }),
    limits,
    criteria,
  };
}

/** Tries each Jest file on its own, in a scratch kit that has the packages of the kit in `root`. */
export async function prove(grader: Grader, id: string, plan: Plan, root: string): Promise<Proof[]> {
  const folder = mkdtempSync(join(tmpdir(), "rollcall-new-"));
  try {
    const criteria = plan.suites.map(({ name, hidden }, at) => ({
      id: `file-${at}`,
      title: name,
      points: 1,
      publicPoints: hidden ? 0 : 1,
      suite: name,
    }));
    const rubric = json(rubricOf(id, id, plan, SUITE_LIMITS, criteria));
    createFiles(folder, new Map([...plan.files, [`assignments/${id}/rubric.json`, rubric]]));
    for (const place of ["node_modules", "student-template/node_modules"])
      if (existsSync(join(root, place))) symlinkSync(resolve(root, place), join(folder, place), "junction");
    const whole = loadAssignment(folder, id);
    const [solution, stubs] = await Promise.all(
      ["reference", "student-template"].map((side) => readSubmission(join(folder, side))),
    );

    async function proveOne(assignment: Assignment): Promise<Proof> {
      const settings = { seed: SEED, scope: "full", limits: SUITE_LIMITS } as const;
      const { limits, runs } = await neededLimits(grader, assignment, solution, SEED);
      const [run] = runs ?? [];
      if (!run) {
        const inspected = await grader.inspect(solution, assignment, settings);
        const [tried] = ("status" in inspected && inspected.tried) || [];
        if (tried && !tried.blocked) return failuresIn(tried);
        const isGap = "status" in inspected && inspected.status === "needs-review";
        return { failures: [{ message: reasonOf(inspected) ?? "", isGap }] };
      }
      if (run.blocked) return { failures: [{ message: run.blocked.failure?.message ?? "" }] };
      const lost = failuresIn(run);
      if (lost.failures.length > 0) return lost;
      const asShipped = { ...assignment, rubric: { ...assignment.rubric, runSkipped: false } };
      const onStubs = await grader.inspect(stubs, assignment, settings);
      // A stub that throws inside a `describe` keeps the tests from being listed.
      const lists = "status" in onStubs || onStubs.runs[0].blocked ? solution : stubs;
      const shipped = await grader.inspect(lists, asShipped, { ...settings, limits });
      const skipped = (each: SuiteResult | undefined): number =>
        each?.tests?.filter((test) => test.skipped).length ?? 0;
      return {
        run,
        limits,
        switchedOn: "status" in shipped ? 0 : Math.max(0, skipped(shipped.runs[0]) - skipped(run)),
        stubsPass:
          "status" in onStubs ? 0 : [...onStubs.runs[0].outcomes.values()].filter(({ failure }) => !failure).length,
        stubsFault: reasonOf(onStubs),
      };
    }
    return await Promise.all(
      plan.suites.map(({ name }) =>
        proveOne({ ...whole, suites: whole.suites.filter((suite) => suite.name === name) }).catch((error): Proof => {
          const cause = causeOf(error);
          if (!/does not support|not installed/.test(cause))
            throw new InputError(`${cause.replace(/\.$/, "")}. Nothing was written.`);
          const advice = /not installed/.test(cause)
            ? ". Install it in the course's student-template, then import again"
            : "";
          return { failures: [{ message: cause + advice, isGap: true }] };
        }),
      ),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function failuresIn({ outcomes, tests }: SuiteResult): Extract<Proof, { failures: unknown }> {
  const failures = [...outcomes].flatMap(([at, { failure, lacking }]) => {
    const message = lacking ? `The code uses ${lacking}, which the sandbox does not have` : failure?.message;
    return failure
      ? [{ message: message ?? "", test: tests?.[at].titles.join(" "), isGap: lacking !== undefined }]
      : [];
  });
  return { failures, somePass: failures.length < outcomes.size };
}

function reasonOf(inspected: Awaited<ReturnType<Grader["inspect"]>>): string | undefined {
  return "status" in inspected ? inspected.notes.map(({ message }) => message).join(" ") : undefined;
}
