import { applyPatch, parsePatch } from "diff";
import { type Submission, submissionOf } from "../intake/submission";

interface Base {
  /** Such as `right/plain.ts`, `right/with-helper` or `reference`. */
  name: string;
  submission: Submission;
}

/** The solution that a unified diff makes of a right one. Throws the reason if it makes none. */
export function applyDiff(text: string, bases: Base[]): Base {
  const patches = parsePatch(recounted(text)).filter(({ hunks }) => hunks.length > 0);
  const pathOf = (name = ""): string => name.replaceAll("\\", "/").replace(/^.*?\b(?=(right|reference)\/)/, "");
  const first = pathOf(patches[0]?.oldFileName);
  const base = bases.find(({ name }) => first === name || first.startsWith(`${name}/`));
  if (!base)
    throw new Error(
      `its "---" line must name a right solution, such as "--- right/plain.ts", and a change must follow`,
    );

  const files = base.submission.files.map((file) => ({ ...file }));
  for (const patch of patches) {
    const path = pathOf(patch.oldFileName);
    const file = path === base.name ? files[0] : files.find((own) => `${base.name}/${own.path}` === path);
    if (!file) throw new Error(`${path} is no file of ${base.name}`);
    const changed = applyPatch(file.text, patch, {
      compareLine: (_at, line, _op, wanted) => line?.trim() === wanted.trim(),
    });
    if (changed === false) throw new Error(`the lines that it changes are not in ${path}. Make the diff again`);
    file.text = changed;
  }
  return { name: base.name, submission: submissionOf(base.submission.name, files) };
}

/** Fills in each `@@` line, so that a diff can be written or edited by hand. */
function recounted(text: string): string {
  const diff = `${text.slice(Math.max(0, text.search(/^--- /m))).trimEnd()}\n`;
  const headed = diff.replace(/^(--- .*\n)(?!\+\+\+ )/gm, "$1+++ wrong\n");
  return headed.replace(/^@@(?: -(\d+))?.*\n((?:(?!@@|--- |diff ).*\n)*)/gm, (_, start = 1, body: string) => {
    const lines = body.split("\n").slice(0, -1);
    const count = (other: string): number => lines.filter((line) => line[0] !== other && line[0] !== "\\").length;
    return `@@ -${start},${count("+")} +${start},${count("-")} @@\n${lines.map((line) => `${line || " "}\n`).join("")}`;
  });
}
