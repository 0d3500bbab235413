import { join } from "node:path";
import { InputError } from "../base/input-error";
import { installRoot } from "../base/install-root";
import { type Files, readFiles } from "./files";

export const BOILERPLATE_FOLDER = "graders/scaffold";

/**
 * One folder of `graders/scaffold`, with each `__key__` in its paths and texts filled in. Its files end in `.tpl`, which
 * keeps linters away from them and keeps npm from dropping `.gitignore` and `.npmrc`.
 */
export function boilerplate(
  name: "assignment" | "course" | "gradescope" | "project" | "student",
  values: Record<string, string> = {},
): Files {
  const files = readFiles(join(installRoot, BOILERPLATE_FOLDER, name));
  if (files.size === 0) throw new InputError("this copy of Rollcall can only grade. Use the instructor's copy.");
  const fill = (text: string): string => text.replace(/__([a-z]+)__/gi, (mark, key: string) => values[key] ?? mark);
  return new Map(
    [...files].map(([path, content]) => [fill(path.replace(/\.tpl$/, "")), Buffer.from(fill(content.toString()))]),
  );
}
