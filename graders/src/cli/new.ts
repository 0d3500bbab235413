import type { Command } from "commander";
import { printableLine } from "../base/printable";
import { kitOption } from "./options";

export function addNewCommand(program: Command): void {
  program
    .command("new")
    .description("add a small working assignment to edit; with an empty --kit folder, start a course")
    .argument("<id>", "lower-case words joined by hyphens, such as bank-account")
    .addOption(kitOption())
    .action(runNew);
}

async function runNew(id: string, { kit }: { kit?: string }): Promise<void> {
  const { newAssignment } = await import("../scaffold/new-assignment");
  const { paths, startedCourse } = newAssignment(id, kit);
  const kitFlag = kit === undefined ? "" : ` --kit ${/^[\w./:-]+$/.test(kit) ? kit : `"${kit}"`}`;
  const lines = [
    ...(startedCourse ? [`Started a course in ${kit}. Its README.md lists the commands.`] : []),
    `Added ${id}, a small working assignment:`,
    ...paths.map((path) => `  ${path}`),
    `Edit these into your own, then prove the checks with: rollcall verify --assignment ${id}${kitFlag}`,
  ];
  for (const line of lines) console.log(printableLine(line));
}
