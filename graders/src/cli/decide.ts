import { type Command, Option } from "commander";
import { assignmentOption, wholeNumber } from "./options";
import type { DecideCall } from "./run-decide";

export function addDecideCommand(program: Command): void {
  program
    .command("decide")
    .description("make, list or undo staff's decisions about a student; they outlast every regrade")
    .argument("<dir>", "a class folder")
    .argument("[student]", "the student's id; without it, every decision is listed")
    .option("--use <path>", "grade this file, folder or zip, such as an e-mailed one, in place of the download's")
    .option("--file <path>", "of the files that the student handed in, grade this one")
    .option("--attempt <n>", "grade this attempt, counted from the earliest", wholeNumber(1, 1000))
    .option("--repair [deduct]", "count the repaired score, less these points (default: the policy's, or 0)")
    .option("--extension <date>", 'move the due date, as in "2026-10-05 23:59"')
    .option("--time <date>", "say when the work was handed in")
    .option("--partner <id>", "give the student the work and the grade of this one")
    .option("--mark <criterion=points...>", "mark a hand-marked criterion")
    .option("--grade <points>", "set the final grade; needs --reason")
    .addOption(new Option("--excuse", "give no grade").conflicts("grade"))
    .option("--seen", 'take the student off "Needs a look", with the grade as it is')
    .option("--drop", "leave the student out of the class")
    .option("--add [name]", "add a student who is in neither the download nor the roster")
    .option("--undo [what]", 'undo a decision, named as its flag is, such as "use"; or "all"')
    .option("--reason <text>", "why; the student sees that of --grade, --excuse and --use")
    .addOption(assignmentOption("the assignment that it is about; repeatable (default: every one that it fits)"))
    .option("--by <name>", "who decided (default: your login name)")
    .option("--kit <dir>", "where the course is (default: where it was when the class was graded)")
    .action(async (dir: string, student: string | undefined, call: DecideCall) => {
      const { runDecide } = await import("./run-decide");
      await runDecide(dir, student, call);
    });
}
