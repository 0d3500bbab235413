import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "../base/text-encoding";
import { writeWhole } from "../base/write-file";
import type { Assignment } from "../kit/kit";
import type { Limits } from "../kit/rubric";

export const limitsField = ({ steps, memoryMb }: Limits): string =>
  `"limits": { "steps": ${steps}, "memoryMb": ${memoryMb} }`;

/** Sets the limits in an assignment's rubric file, and leaves the rest as it was typed. */
export function writeLimits({ root, rubric }: Assignment, limits: Limits): void {
  const path = join(root, "assignments", rubric.id, "rubric.json");
  const { text } = decodeText(readFileSync(path));
  const field = limitsField(limits);
  writeWhole(
    path,
    rubric.limits
      ? text.replace(/"limits"\s*:\s*\{[^}]*\}/, field)
      : text.replace(/(\s*)"criteria"\s*:/, `$1${field},$&`),
  );
}
