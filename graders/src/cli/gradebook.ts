import { type Command, InvalidArgumentError } from "commander";
import { assignmentOption, kitOption } from "./options";
import type { GradebookCall } from "./run-gradebook";

function points(text: string): number {
  if (/^\d+([.,]\d\d?)?$/.test(text) && /[1-9]/.test(text)) return Number(text.replace(",", "."));
  throw new InvalidArgumentError("It must be a number above 0 with at most two decimals.");
}

export function addGradebookCommand(program: Command): void {
  program
    .command("gradebook")
    .description("fill a Canvas, Moodle, Blackboard or Brightspace export with a class's scores")
    .argument("<dir>", "a class folder")
    .argument("<export>", "a fresh export of the gradebook")
    .requiredOption("--out <file>", "where the file to upload goes")
    .addOption(assignmentOption("the assignment to export; repeat it to add several up"))
    .option("--column <name>", "the column to fill (default: the one named after the assignment)")
    .option("--overwrite", "replace EX and grades that Rollcall did not write")
    .option("--map <csv>", "a file of id,gradebook_id rows for students who cannot be matched")
    .option("--points <n>", "what the column is out of (default: as the export says)", points)
    .option("--id-column <name>", "the column of Moodle's Identifier or Blackboard's Username, if it is not found")
    .option("--max-column <name>", "the column of Moodle's Maximum Grade, if it is not found")
    .addOption(kitOption())
    .action(async (dir: string, exportPath: string, call: GradebookCall) => {
      const { runGradebook } = await import("./run-gradebook");
      runGradebook(dir, exportPath, call);
    });
}
