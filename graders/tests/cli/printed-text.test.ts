import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { jsonText } from "../../src/base/json-text";
import { rollcall, scratch } from "../support/cli";

test("half a character is spelled out in JSON, and whole ones and commands keep their value", () => {
  const text = jsonText({ cut: ["🂡🂡".slice(0, 3), "🂡".slice(1)], name: "##[error]" });
  expect(JSON.parse(text)).toEqual({ cut: ["🂡\\ud83c", "\\udca1"], name: "##[error]" });
  expect(text).not.toContain("##[");
});

test("no command about a class prints a student's text as a CI runner's command", () => {
  const cwd = scratch({ "in/::error::a/##[error]b.pdf": "", "in/##[group]c/x.rar": "" });
  for (const call of [
    ["class", "in", "--out", "out"],
    ["report", "out"],
    ["decide", "out", "##[group]c"],
  ]) {
    const { stdout, stderr } = rollcall(call, { cwd });
    expect(stdout).toContain("## [group]c");
    expect(`${stdout}\n${stderr}`).not.toMatch(/##\[|^\s*::/m);
  }
  const ids = readdirSync(join(cwd, "out/scores")).map(
    (name) => JSON.parse(readFileSync(join(cwd, "out/scores", name), "utf8")).submission,
  );
  expect(ids.sort()).toEqual(["##[group]c", "::error::a"]);
});
