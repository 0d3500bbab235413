import { type Command, InvalidArgumentError, Option } from "commander";
import { Grader } from "../grading/grader";
import { assignmentOption, kitOption, limitOptions, seedOption, suiteOptions } from "./options";
import type { GradeCall } from "./run-grade";

function percent(text: string): number {
  const value = /^\d+(\.\d+)?%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (value <= 100) return value;
  throw new InvalidArgumentError("It must be a number from 0 to 100.");
}

export function addGradeCommand(program: Command): void {
  const command = program
    .command("grade")
    .description("grade one submission")
    .argument("<path>", "a folder, a zip or a source file")
    .argument("[ids...]", "the same as --assignment")
    .addOption(
      assignmentOption("grade this assignment; repeatable (default: all, or the one that a single file holds)"),
    )
    .option("--out <file>", "where the score JSON goes (default: ./score.json)")
    .option("--json", "print the score JSON alone, and write no file unless --out is given")
    .option("--watch", "grade again whenever a file is saved")
    .option("--public", "run the public checks only")
    .addOption(
      new Option("--audience <who>", "students see no details of hidden checks")
        .choices(["staff", "student"])
        .default("staff"),
    )
    .addOption(seedOption())
    .option("--fail-under <percent>", "exit with status 1 if the score is below this", percent)
    .option("--junit <file>", "also write JUnit XML")
    .option("--gradescope <file>", "also write Gradescope's results.json")
    .option("--html <file>", "also write a feedback page")
    .option("--github", "in GitHub Actions, annotate the student's lines and write the job summary")
    .addOption(kitOption());
  for (const option of [...suiteOptions(), ...limitOptions()]) command.addOption(option);
  command.action(async (path: string, ids: string[], call: GradeCall) => {
    const grader = new Grader({ jobs: 1 });
    try {
      grader.warmUp();
      const { runGrade } = await import("./run-grade");
      process.exitCode = await runGrade(grader, path, ids, call);
    } finally {
      await grader.close();
    }
  });
}
