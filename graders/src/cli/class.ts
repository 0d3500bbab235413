import { type Command, InvalidArgumentError } from "commander";
import type { Shard } from "../classroom/shard";
import { assignmentOption, kitOption, limitOptions, seedOption, suiteOptions, wholeNumber } from "./options";
import { revealHiddenOption } from "./report";
import type { ClassCall } from "./run-class";

function shard(text: string): Shard {
  const [index, count] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("It must be K/N with K from 1 to N, such as 2/4.");
}

export function addClassCommand(program: Command): void {
  const command = program
    .command("class")
    .description("grade a whole class")
    .argument("<path>", "a folder of submissions, or a learning platform's zip as downloaded")
    .requiredOption("--out <dir>", "the class folder to write")
    .addOption(assignmentOption("an assignment to grade; repeatable (default: all)"))
    .option("--roster <csv>", "who is in the class: a file of ids and names, or a gradebook export")
    .option("--jobs <n>", "how many submissions to run at once (default: one per core)", wholeNumber(1, 256))
    .option("--shard <k/n>", "grade only part K of N", shard)
    .option("--regrade-all", "grade everyone again, even where nothing has changed")
    .addOption(seedOption())
    .addOption(revealHiddenOption())
    .addOption(kitOption())
    .action(async (path: string, call: ClassCall) => {
      const { runClass } = await import("./run-class");
      process.exitCode = await runClass(path, call);
    });
  for (const option of [...suiteOptions(), ...limitOptions()]) command.addOption(option);
}
