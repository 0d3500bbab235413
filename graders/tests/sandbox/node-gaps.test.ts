import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratch } from "../support/cli";
import { gradeWithSuite } from "../support/grader";

test("every global, module and member that this Node has is in the sandbox, or is known to be lacking", async () => {
  const file = join(scratch(), "names.json");
  execFileSync(process.execPath, ["--no-warnings", join(__dirname, "../fixtures/node-names.cjs"), file]);
  const names: Record<string, string[]> = JSON.parse(readFileSync(file, "utf8"));
  expect(names["Buffer.prototype"]).toContain("equals");
  // The sandbox's formatters carry their methods themselves.
  const owner = (name: string) => name.replace(/^(Intl\.\w+)\.prototype$/, "instanceOf($1)");
  const rows = Object.entries(names).map(
    ([name, members]) => `[${JSON.stringify(name)}, () => ${owner(name)}, ${JSON.stringify(members)}]`,
  );
  await gradeWithSuite(
    `const instanceOf = (Formatter) => ("unknown" in Formatter ? Formatter : new Formatter());
    export const unaccounted = () => [${rows}].flatMap(([name, find, members]) => {
      const owner = find();
      return members.filter((member) => !(member in owner)).map((member) => name + "." + member);
    }).join(" ");`,
    `test("t", () => { require("fs").writeFileSync(${JSON.stringify(file)}, student.unaccounted()); });`,
  );
  expect(readFileSync(file, "utf8")).toBe("");
});
