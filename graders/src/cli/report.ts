import { type Command, Option } from "commander";
import { kitOption } from "./options";

export const revealHiddenOption = (): Option =>
  new Option("--reveal-hidden", "show hidden checks in full on the students' feedback pages");

export function addReportCommand(program: Command): void {
  program
    .command("report")
    .description("rebuild a class folder's reports and apply its overrides and policy, with no regrading")
    .argument("<dir>", "a class folder")
    .addOption(revealHiddenOption())
    .addOption(kitOption())
    .action(async (dir: string, { revealHidden = false }: { revealHidden?: boolean }) => {
      const { runReport } = await import("./run-report");
      await runReport(dir, revealHidden);
    });
}
