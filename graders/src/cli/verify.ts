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
    .addOption(kitOption())
    .action(async (call: VerifyCall) => {
      process.exitCode = await runVerify(call);
    });
}

async function runVerify({ assignment: ids, seed, seeds, kit }: VerifyCall): Promise<number> {
  const [{ loadAssignments, openKit }, { verify }] = await Promise.all([
    import("../kit/kit"),
    import("../verify/verify"),
  ]);
  const course = openKit(kit);
  const assignments = loadAssignments(course, ids ?? course.ids);
  const grader = new Grader({ jobs: Math.min(availableParallelism(), 8) });
  let status: number = EXIT.ok;
  try {
    for (const assignment of assignments) {
      const { right, wrong, checks, faults } = await verify(grader, assignment, seed, seeds);
      const solutions = `${right} right${seeds > 1 ? ` (${seeds} seeds each)` : ""} and ${wrong} wrong solutions, ${checks} checks`;
      console.log(`${faults.length > 0 ? "✗" : "✓"} ${assignment.rubric.id}: ${solutions}`);
      for (const fault of faults) console.log(`    ${printableLine(fault)}`);
      if (faults.length > 0) status = EXIT.failed;
    }
  } finally {
    await grader.close();
  }
  return status;
}
