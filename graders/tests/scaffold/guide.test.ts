import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { read, readJson, write } from "../release/folders";
import { bin, root, scratch } from "../support/cli";

const guide = read(root, "docs/check-authors.md");

// The guide's commands are for a POSIX shell.
(process.platform === "win32" ? test.skip : test)("the worked example runs, and prints what the guide shows", () => {
  const cwd = scratch();
  const blocks = [...guide.matchAll(/(?:Write\s`([^`]+)`:\n\n)?```(\w+)\n(.*?)```/gs)];
  const statuses = [];
  let printed = "";
  for (const [, path, language, text] of blocks) {
    if (path) write(cwd, path, text);
    else if (language === "sh") {
      const env = { ...process.env, NODE: process.execPath, BIN: bin };
      const script = `rollcall() { "$NODE" "$BIN" "$@"; }\n${text}`;
      const { status, stdout } = spawnSync("sh", ["-ec", script], { cwd, env, encoding: "utf8" });
      statuses.push(status);
      printed = stdout;
    } else for (const excerpt of text.split(/^\.\.\.\n/m)) expect(printed).toContain(excerpt);
  }
  // The first `verify` is meant to find a fault.
  expect(statuses).toEqual([0, 0, 1, 0, 0, 0]);
  expect(read(join(cwd, "for-students"), "assignments/fraction/README.md")).toContain("lowest terms");
});

test("the guide names every helper and every kind of source check", () => {
  const helpers = read(root, "student-template/tests/support/index.ts").match(/(?<=[{,]\s+)(?!type )\w+/g) ?? [];
  const { oneOf } = readJson(root, "graders/schemas/rubric.schema.json").definitions.sourceCheck;
  const kinds = oneOf.map((check) => check.properties.kind.const);
  expect(helpers).toContain("expectValue");
  expect([...helpers, ...kinds].filter((name) => !guide.includes(`\`${name}\``))).toEqual([]);
});
