import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/input-error";
import { decodeText } from "../base/text-encoding";
import type { Assignment } from "../kit/kit";
import { type Files, listFiles } from "./files";

/** The allow-list goes by names. This catches a solution or a hidden suite that was copied under an allowed one. */
export function refuseCopies(files: Files, assignments: Assignment[], kept: Assignment[]): void {
  const given = kept.flatMap(({ provided }) => provided.map(({ text }) => bareCode(Buffer.from(text))));
  const released = [...files]
    .map(([path, content]) => ({ path, code: bareCode(content) }))
    .filter(({ code }) => !given.includes(code));
  for (const assignment of assignments) {
    for (const secret of secretsOf(assignment)) {
      const code = bareCode(readFileSync(join(assignment.root, secret)));
      const copy = code !== "" && released.find((file) => file.code.includes(code));
      if (copy) throw new InputError(`${copy.path} holds a copy of ${secret}, which students must not get. Remove it.`);
    }
  }
}

/** A solution's helper files are not here, since the template may supply the same ones. */
function secretsOf({ root, rubric, files, fileName, suites }: Assignment): string[] {
  const right = `graders/calibration/${rubric.id}/right`;
  const solutions = listFiles(join(root, right))
    .filter((path) => /^[^/]+\.ts$/.test(path) || path.endsWith(`/${fileName}`))
    .map((path) => `${right}/${path}`);
  const hidden = suites.flatMap(({ name, visibility }) => (name && visibility === "hidden" ? name : []));
  const paths = [
    ...files.map(({ path }) => `reference/${path}`),
    ...[`${rubric.id}.test.ts`, ...hidden].map((name) => `graders/suites/${name}`),
    ...solutions,
  ];
  return paths.filter((path) => existsSync(join(root, path)));
}

/** Without what a copy is likely to change: imports, whole-line comments and spacing. */
function bareCode(content: Buffer): string {
  return decodeText(content)
    .text.replace(/^import\s[^"']*["'].*$/gm, "")
    .replace(/\bexport\s*(?:\*|\{[^}]*\})\s*from\s*["'][^"']*["'];?/g, "")
    .replace(/^[ \t]*(?:\/\/|\/\*|\*).*$/gm, "")
    .replace(/\s+/g, "");
}
