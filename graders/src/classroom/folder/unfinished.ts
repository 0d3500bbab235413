import { rmSync } from "node:fs";
import { join } from "node:path";
import { schemaChecker } from "../../base/schema-checker";
import { LAYOUT } from "./layout";
import { replaceFiles } from "./replace-files";
import { readStored, storedJson } from "./stored-json";

/** The students whom a run set out to grade in one assignment. It is on the disk from before the run's first change. */
export interface Undertaking {
  assignment: string;
  platform: string;
  ids: string[];
}

const UNFINISHED = `${LAYOUT.records}/unfinished.json`;

const run = { type: "object", required: ["assignment", "platform", "ids"], properties: { ids: { type: "array" } } };
const fault = schemaChecker({
  type: "object",
  required: ["runs"],
  properties: { runs: { type: "array", items: run } },
});

export const readUnfinished = (dir: string): Undertaking[] =>
  readStored<{ runs: Undertaking[] }>(join(dir, UNFINISHED), fault)?.runs ?? [];

export function saveUnfinished(dir: string, runs: Undertaking[]): void {
  if (runs.length > 0) replaceFiles(dir, [[UNFINISHED, storedJson({ runs })]], { flush: true });
  else rmSync(join(dir, UNFINISHED), { force: true });
}

/** What is still owed once `done` have finished. Nothing is owed to a student who has left the platform's download. */
export function stillOwed(earlier: Undertaking[], done: Undertaking[], inDownload: Set<string>): Undertaking[] {
  return earlier.flatMap((owed) => {
    const again = done.find(({ assignment }) => assignment === owed.assignment);
    if (!again) return owed;
    const graded = new Set(again.ids);
    const ids = owed.ids.filter((id) => !graded.has(id) && (inDownload.has(id) || again.platform !== owed.platform));
    return ids.length > 0 ? { ...owed, ids } : [];
  });
}
