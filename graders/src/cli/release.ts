import { join } from "node:path";
import { type Command, Option } from "commander";
import { printableLine } from "../base/printable";
import { counted } from "../report/wording";
import { assignmentOption, DEFAULT_SEED, kitOption } from "./options";

interface ReleaseCall {
  assignment?: string[];
  gradescope?: boolean;
  update?: boolean;
  kit?: string;
}

export function addReleaseCommand(program: Command): void {
  program
    .command("release")
    .description("write a repository for students, with no solution or hidden check in it")
    .argument("<dir>", "a new or empty folder, or with --update an earlier release")
    .addOption(assignmentOption("release this assignment; repeatable (default: all)"))
    .option("--gradescope", "write Gradescope's autograder zip instead")
    .addOption(
      new Option("--update", "bring a released repository or a clone up to date, leaving src/ alone").conflicts(
        "gradescope",
      ),
    )
    .addOption(kitOption())
    .action(runRelease);
}

async function runRelease(dir: string, call: ReleaseCall): Promise<void> {
  const { assignment: ids, gradescope = false, update: updating = false, kit } = call;
  const [{ openKit }, { AUTOGRADER_ZIP, release }] = await Promise.all([
    import("../kit/kit"),
    import("../release/release"),
  ]);
  const { reference, leftOut, changes } = await release(openKit(kit), dir, {
    ids,
    gradescope,
    updating,
    seed: DEFAULT_SEED,
  });
  const names = reference.assignments.map(({ id }) => id).join(", ");
  const points = counted(reference.maxScore ?? 0, "point");
  const lines = gradescope
    ? [
        `Wrote ${join(dir, AUTOGRADER_ZIP)} for ${names}.`,
        `Upload it to a Gradescope programming assignment worth ${points}.`,
        "It holds the hidden checks, so keep it from students.",
      ]
    : [
        `Wrote a student repository for ${names} to ${dir}.`,
        `Its public checks decide ${points}, and hidden checks ${reference.uncheckedPoints} more.`,
        "Commit the whole folder to a new git repository for students to copy.",
      ];
  const updated = changes?.length
    ? [...changes, `Updated ${dir}. Commit the changes there.`]
    : [`${dir} is up to date.`];
  for (const line of changes ? updated : lines) console.log(printableLine(line));
  for (const path of leftOut)
    console.error(
      `rollcall: warning: left out student-template/${printableLine(path)}, which is not on the allow-list.`,
    );
}
