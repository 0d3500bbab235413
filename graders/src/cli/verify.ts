import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { printableLine } from "../base/printable";
import { Grader } from "../grading/grader";
import { EXIT } from "./exit-status";
import { assignmentOption, kitOption, seedOption, wholeNumber } from "./options";

interface VerifyCall {
  assignment?: string[];
  seed: number;
  seeds: number;
  setLimits?: boolean;
  kit?: string;
}

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .description("prove the suites on the reference, the template and the calibration solutions")
    .addOption(assignmentOption("verify this assignment; repeatable (default: all)"))
    .addOption(seedOption())
    .option(
      "--seeds <n>",
      "grade the right solutions with this many seeds, counting up from --seed",
      wholeNumber(1, 100_000),
      1,
    )
    .option("--set-limits", "if a right solution is stopped, put the limits that it needs in the rubric")
    .addOption(kitOption())
    .action(async (call: VerifyCall) => {
      process.exitCode = await runVerify(call);
    });
}

async function runVerify({ assignment: ids, seed, seeds, setLimits, kit }: VerifyCall): Promise<number> {
  const [{ loadAssignments, openKit }, { verify }, { limitsField, writeLimits }] = await Promise.all([
    import("../kit/kit"),
    import("../verify/verify"),
    import("../verify/write-limits"),
  ]);
  const course = openKit(kit);
  const assignments = loadAssignments(course, ids ?? course.ids);
  const grader = new Grader({ jobs: Math.min(availableParallelism(), 8) });
  let status: number = EXIT.ok;
  try {
    for (const assignment of assignments) {
      const { id } = assignment.rubric;
      let result = await verify(grader, assignment, seed, seeds);
      if (result.limits && setLimits) {
        writeLimits(assignment, result.limits);
        console.log(`Set ${limitsField(result.limits)} in assignments/${id}/rubric.json.`);
        result = await verify(grader, loadAssignments(course, [id])[0], seed, seeds);
      }
      const { right, wrong, checks, faults, limits } = result;
      if (limits)
        faults.push(
          `The right solutions finish with ${limitsField(limits)} in the rubric. --set-limits puts that there.`,
        );
      const solutions = `${right} right${seeds > 1 ? ` (${seeds} seeds each)` : ""} and ${wrong} wrong solutions, ${checks} checks`;
      console.log(`${faults.length > 0 ? "✗" : "✓"} ${id}: ${solutions}`);
      for (const fault of faults) console.log(`    ${printableLine(fault)}`);
      if (faults.length > 0) status = EXIT.failed;
    }
  } finally {
    await grader.close();
  }
  return status;
}
