import { Command, CommanderError } from "commander";
import { version } from "../../../package.json";
import { causeOf, InputError } from "../base/input-error";
import { printableLine } from "../base/printable";
import { addClassCommand } from "./class";
import { addDecideCommand } from "./decide";
import { EXIT } from "./exit-status";
import { addFeedbackCommand } from "./feedback";
import { addGradeCommand } from "./grade";
import { addGradebookCommand } from "./gradebook";
import { guardConsole } from "./guard-console";
import { addNewCommand } from "./new";
import { addReleaseCommand } from "./release";
import { addReportCommand } from "./report";
import { addReviewCommand } from "./review";
import { addVerifyCommand } from "./verify";

// Dates in student code and in reports must not depend on where the grader runs.
process.env.TZ = "UTC";
guardConsole();

const program = new Command("rollcall")
  .description("Grades TypeScript assignments in a sandbox.")
  .version(version)
  .exitOverride()
  .configureOutput({
    outputError: (text, write) => write(`rollcall: ${text.replace(/^error: /, "").replace(/\n(?=.)/g, " ")}`),
  });

addGradeCommand(program);
addClassCommand(program);
addReviewCommand(program);
addDecideCommand(program);
addReportCommand(program);
addGradebookCommand(program);
addFeedbackCommand(program);
addReleaseCommand(program);
addVerifyCommand(program);
addNewCommand(program);

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => {});
// Node ignores this signal, so that a file too large is an error to report. The atomic write's clean-up would undo that.
process.on("SIGXFSZ", () => {});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
    return;
  }
  const ours = !(error instanceof InputError);
  console.error(`rollcall: ${ours ? "internal error: " : ""}${printableLine(causeOf(error))}`);
  if (ours && process.env.ROLLCALL_DEBUG) console.error(error);
  process.exitCode = ours ? EXIT.graderError : EXIT.badInput;
});
