import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import { InputError } from "../base/input-error";
import { printableLine } from "../base/printable";
import { Grader } from "../grading/grader";
import type { LayoutFlags } from "../scaffold/import/find-layout";
import { kitOption, repeatable, studentFileOption } from "./options";

interface NewCall extends LayoutFlags {
  kit?: string;
  from?: string;
}

export function addNewCommand(program: Command): void {
  program
    .command("new")
    .description("add a small working assignment to edit, or import one; with an empty --kit folder, start a course")
    .argument("<id>", "lower-case words joined by hyphens, such as bank-account")
    .option("--from <dir>", "make it from a folder of Jest tests and a solution")
    .addOption(repeatable(new Option("--suite <path>", "with --from, use only this Jest file or folder; repeatable")))
    .addOption(repeatable(new Option("--solution <path>", "with --from, the solution's file or folder; repeatable")))
    .addOption(studentFileOption())
    .addOption(kitOption())
    .action(runNew);
}

async function runNew(id: string, call: NewCall): Promise<void> {
  const { kit, from } = call;
  if (from === undefined && (call.suite || call.solution || call.studentFile))
    throw new InputError("--suite, --solution and --student-file say what a folder holds. Name it with --from.");
  const kitFlag = kit === undefined ? "" : ` --kit ${/^[\w./:-]+$/.test(kit) ? kit : `"${kit}"`}`;
  const flags = `--assignment ${id}${kitFlag}`;
  const { startedCourse, lines } =
    from === undefined ? await scaffold(id, kit, flags) : await importFrom(id, from, call, flags);
  if (startedCourse) lines.unshift(`Started a course in ${kit}. Its README.md lists the commands.`);
  for (const line of lines) console.log(printableLine(line));
}

type Done = Promise<{ startedCourse: boolean; lines: string[] }>;

async function scaffold(id: string, kit: string | undefined, flags: string): Done {
  const { newAssignment } = await import("../scaffold/new-assignment");
  const { paths, startedCourse } = newAssignment(id, kit);
  const next = `Edit these into your own, then prove the checks with: rollcall verify ${flags}`;
  return {
    startedCourse,
    lines: [`Added ${id}, a small working assignment:`, ...paths.map((path) => `  ${path}`), next],
  };
}

async function importFrom(id: string, from: string, call: NewCall, flags: string): Done {
  const { placeFor } = await import("../scaffold/new-assignment");
  const { root, startedCourse, add } = placeFor(id, call.kit);
  const grader = new Grader({ jobs: Math.min(availableParallelism(), 4) });
  try {
    grader.warmUp();
    const { importAssignment } = await import("../scaffold/import/import-assignment");
    const { files, account, warnings } = await importAssignment(grader, id, root, from, call);
    add(files);
    for (const warning of warnings) console.error(`rollcall: warning: ${printableLine(warning)}`);
    const next = [
      `Set the points in assignments/${id}/rubric.json, if you want others. Then:`,
      `  rollcall release DIR ${flags}`,
      `  rollcall class DOWNLOAD --out DIR ${flags}`,
    ];
    return { startedCourse, lines: [`Added ${id}, from ${from}:`, ...account, ...next] };
  } finally {
    await grader.close();
  }
}
