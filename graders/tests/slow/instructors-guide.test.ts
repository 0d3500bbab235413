import { cpSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { rollcall, root, scratch } from "../support/cli";

const guide = ["instructors", "decisions", "class-folder"]
  .map((page) => readFileSync(join(root, `docs/${page}.md`), "utf8"))
  .join("");

test("the instructor's guide's commands run, and print what it shows", () => {
  const cwd = scratch();
  for (const path of ["examples/class", "reference/src"])
    cpSync(join(root, path), join(cwd, path), { recursive: true });
  const steps = [...guide.matchAll(/```sh\n(.*?)\n```(?:\n\n```text\n(.*?)```)?/gs)];
  expect(steps).toHaveLength(8);
  for (const [, commands, shown = ""] of steps) {
    let printed = "";
    for (const [program, ...args] of commands
      .split("\n")
      .map((line) => (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', "")))) {
      if (program === "cp") {
        const [from, to] = args.slice(-2).map((path) => join(cwd, path));
        cpSync(from, to, { recursive: true });
        continue;
      }
      const { status, stdout, stderr } = rollcall(args, { cwd });
      expect([program, status, stderr]).toEqual(["rollcall", 0, expect.not.stringContaining("warning")]);
      printed = stdout.replaceAll(sep, "/");
    }
    for (const excerpt of shown.split(/^ *\.\.\.\n/m)) expect(printed).toContain(excerpt.trimEnd());
  }
});

test("the overrides that the guide shows are the example's", () => {
  expect(guide).toContain(readFileSync(join(root, "examples/class/overrides.csv"), "utf8"));
});
