import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { causeOf, InputError } from "../base/input-error";
import { installRoot } from "../base/install-root";
import { type Assignment, loadAssignment } from "./assignment";

export type { Assignment };

/** A course: rubrics, suites, references and the student template, laid out as in Rollcall's own repository. */
export interface Kit {
  root: string;
  /** Sorted. */
  ids: string[];
}

/** Opens the kit in `folder`, or the built-in one. A kit is never discovered, because its suites run unsandboxed. */
export function openKit(folder?: string): Kit {
  const root = folder === undefined ? installRoot : resolve(folder);
  let ids: string[];
  try {
    ids = readdirSync(join(root, "assignments"), { withFileTypes: true })
      .filter((entry) => !entry.name.startsWith(".") && (entry.isDirectory() || entry.isSymbolicLink()))
      .map((entry) => entry.name);
  } catch (error) {
    throw new InputError(`${folder ?? root} is not a kit: cannot read its assignments folder: ${causeOf(error)}.`);
  }
  if (ids.length === 0)
    throw new InputError(`the kit ${folder ?? root} has no assignment. Add one with "rollcall new ID".`);
  return { root, ids: ids.sort() };
}

/** The named assignments, in the kit's order. When none is named, all but those in writing tests. */
export function loadAssignments(kit: Kit, ids: readonly string[] = []): Assignment[] {
  const unknown = ids.find((id) => !kit.ids.includes(id));
  const choices = kit.ids.toSorted((a, b) => Number(a.endsWith("-tests")) - Number(b.endsWith("-tests")));
  if (unknown !== undefined) throw new InputError(`no assignment "${unknown}". Choose from ${choices.join(", ")}.`);
  if (ids.length === 0) return loadAssignments(kit, kit.ids).filter(({ tested }) => !tested);
  return kit.ids.filter((id) => ids.includes(id)).map((id) => loadAssignment(kit.root, id));
}
