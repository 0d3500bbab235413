import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { read, readJson } from "../release/folders";
import { bin, root, scratch } from "../support/cli";

const EXAMPLE = "examples/deck-course";
const guide = read(root, "docs/check-authors.md");
const blocks = [...guide.matchAll(/(?:From\s`([^`]+)`:\n\n)?```(\w+)\n(.*?)```/gs)];
const bare = (code: string) => code.replace(/\s/g, "");
const excerptsIn = (text: string) => text.split(/^\.\.\.\n/m);

test("the guide quotes the example as it is", () => {
  const quoted = blocks.filter(([, path]) => path);
  expect(quoted).toHaveLength(4);
  for (const [, path, , text] of quoted) {
    for (const excerpt of excerptsIn(text)) expect(bare(read(root, EXAMPLE, path))).toContain(bare(excerpt));
  }
});

// The guide's commands are for a POSIX shell.
(process.platform === "win32" ? test.skip : test)("the guide's commands run, and print what it shows", () => {
  const cwd = scratch();
  cpSync(join(root, EXAMPLE), join(cwd, EXAMPLE), { recursive: true });
  let printed = "";
  for (const [, , language, text] of blocks) {
    if (language === "text") for (const excerpt of excerptsIn(text)) expect(printed).toContain(excerpt);
    if (language !== "sh") continue;
    const env = { ...process.env, NODE: process.execPath, BIN: bin };
    const script = `rollcall() { "$NODE" "$BIN" "$@"; }\n${text}`;
    const { status, stdout, stderr } = spawnSync("sh", ["-ec", script], { cwd, env, encoding: "utf8" });
    expect({ status, stdout, stderr }).toMatchObject({ status: 0 });
    printed = stdout;
  }
  expect(read(join(cwd, "for-students"), "assignments/deck/README.md")).toContain("shuffle");
});

test("the guide names every helper and every kind of source check", () => {
  const helpers = read(root, "student-template/tests/helpers/index.ts").match(/(?<=[{,]\s+)(?!type )\w+/g) ?? [];
  const { oneOf } = readJson(root, "graders/schemas/rubric.schema.json").definitions.sourceCheck;
  const kinds = oneOf.map((check) => check.properties.kind.const);
  expect(helpers).toContain("hint");
  expect([...helpers, ...kinds].filter((name) => !guide.includes(`\`${name}\``))).toEqual([]);
});
