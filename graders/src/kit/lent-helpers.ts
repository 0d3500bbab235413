import { join } from "node:path";
import { installRoot } from "../base/install-root";

/** Where Rollcall keeps each folder of helpers that checks may import from `student-template/tests` without having it. */
export const LENT_HELPERS: Record<string, string> = {
  helpers: join(installRoot, "student-template/tests/helpers"),
  // The helpers that name each call themselves, such as `expectValue`. No built-in check needs them.
  support: join(installRoot, "graders/scaffold/tests/support"),
};

/** Rollcall's own copy of a path in one of those folders. */
export function lentPath(path: string): string | undefined {
  const [, folder, rest = ""] = /[\\/]student-template[\\/]tests[\\/](helpers|support)([\\/].*)?$/.exec(path) ?? [];
  return folder && join(LENT_HELPERS[folder], rest);
}
