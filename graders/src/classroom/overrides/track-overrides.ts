import { rmSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../base/group-by";
import { compareText } from "../../people/ids";
import type { Override } from "../../score/class-results";
import type { ClassFolder } from "../folder/class-folder";
import { OVERRIDE_RECORDS, type OverrideRecord, readOverrideRecord } from "../folder/records";
import { replaceFiles } from "../folder/replace-files";
import { marked } from "../folder/safe-name";
import { storedJson, storedStems, unlessDamaged } from "../folder/stored-json";
import type { OverrideFile } from "./read-overrides";

const NOTHING_HANDED_IN = "none";

/**
 * Gives each student's overrides, flagged where the submission is no longer the one that they were made for.
 * The staff's file is never written, so each row is remembered in a record with the submission that it first met.
 * A row whose score or reason is edited is a new row, which is how staff clear the flag.
 */
export function trackOverrides({ dir, graded }: ClassFolder, { rows, faults }: OverrideFile): Map<string, Override[]> {
  const overrides = new Map<string, Override[]>();
  const unused = new Set(storedStems(dir, OVERRIDE_RECORDS));
  for (const [id, own] of groupBy(rows, (row) => row.id)) {
    const stem = marked(id);
    const remembered = unlessDamaged(() => readOverrideRecord(dir, stem))?.overrides ?? [];
    const current = (assignment: string): string =>
      graded.get(id)?.record.assignments.find((entry) => entry.assignment === assignment)?.fingerprint ??
      NOTHING_HANDED_IN;
    const entries = own
      .toSorted((a, b) => compareText(a.assignment, b.assignment))
      .map(({ assignment, score, reason }) => {
        const met = remembered.find(
          (old) => old.assignment === assignment && old.score === score && old.reason === reason,
        );
        return met ?? { assignment, score, reason, fingerprint: current(assignment) };
      });
    // A row that cannot be read just now must not lose its flag.
    const unread = faults.length === 0 ? [] : remembered.filter((old) => !entries.includes(old));
    const record: OverrideRecord = { overrides: [...entries, ...unread] };
    replaceFiles(dir, [[`${OVERRIDE_RECORDS}/${stem}.json`, storedJson(record)]]);
    unused.delete(stem);
    overrides.set(
      id,
      entries.map(({ fingerprint, ...override }) => ({
        ...override,
        stale: fingerprint !== current(override.assignment),
      })),
    );
  }
  if (faults.length === 0)
    for (const stem of unused) rmSync(join(dir, OVERRIDE_RECORDS, `${stem}.json`), { force: true });
  return overrides;
}
