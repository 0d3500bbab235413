import type { Command } from "commander";
import { assignmentOption, kitOption } from "./options";
import { revealHiddenOption } from "./report";
import type { FeedbackCall } from "./run-feedback";

export function addFeedbackCommand(program: Command): void {
  program
    .command("feedback")
    .description("pack each student's feedback into the zip that Canvas, Moodle or Brightspace takes back")
    .argument("<dir>", "a class folder")
    .requiredOption("--out <file>", "where the zip goes")
    .addOption(assignmentOption("the assignment to return (default: all that were handed in); repeatable"))
    .addOption(revealHiddenOption())
    .addOption(kitOption())
    .action(async (dir: string, call: FeedbackCall) => {
      const { runFeedback } = await import("./run-feedback");
      await runFeedback(dir, call);
    });
}
