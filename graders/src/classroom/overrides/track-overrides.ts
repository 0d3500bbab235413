import { rmSync } from "node:fs";
import { join } from "node:path";
import { groupBy } from "../../base/group-by";
import { compareText } from "../../people/ids";
import type { Override } from "../../score/standing";
import type { ClassAssignment } from "../assignments";
import type { ClassFolder } from "../folder/class-folder";
import { LAYOUT } from "../folder/layout";
import { entryIn, OVERRIDE_RECORDS, type OverrideRecord, readOverrideRecord } from "../folder/records";
import { replaceFiles } from "../folder/replace-files";
import { hashedName } from "../folder/safe-name";
import { storedJson, storedStems, unlessDamaged } from "../folder/stored-json";
import type { ClassFacts } from "../review-class";
import { type OverrideRow, readOverrides } from "./read-overrides";

// The staff's file is never written, so each row is remembered in a record with the submission that it first met.
// A row whose score or reason is edited is a new row, which is how staff clear its flag.

type Entry = OverrideRecord["overrides"][number];

const NOTHING_HANDED_IN = "none";

const rememberedFor = (dir: string, id: string): Entry[] =>
  unlessDamaged(() => readOverrideRecord(dir, hashedName(id)))?.overrides ?? [];

const isRow = (entry: Entry, { assignment, score, reason }: Omit<OverrideRow, "id">): boolean =>
  entry.assignment === assignment && entry.score === score && entry.reason === reason;

/** A row's record if it were first met just now. */
function entryFor(
  { graded }: ClassFolder,
  id: string,
  { assignment, score, reason, outOf }: Omit<Override, "stale">,
): Entry {
  const stored = graded.get(id);
  const from = entryIn(stored?.record, assignment);
  const automatic = stored?.score.assignments.find((each) => each.id === assignment)?.score ?? null;
  const { fingerprint = NOTHING_HANDED_IN, documents } = from ?? {};
  return { assignment, score, reason, fingerprint, documents, automatic, outOf };
}

/** Gives each student's overrides, flagged where the submission is no longer the one that they were made for. */
export function recallOverrides(
  folder: ClassFolder,
  ids: readonly string[],
  assignments: ClassAssignment[],
): { overrides: Map<string, Override[]>; faults: string[] } {
  // With no score there are no assignments to hold the rows against, as in an empty shard.
  if (folder.graded.size === 0) return { overrides: new Map(), faults: [] };
  const { rows, faults } = readOverrides(join(folder.dir, LAYOUT.overrides), ids, assignments);
  const overrides = [...groupBy(rows, (row) => row.id)].map(([id, own]): [string, Override[]] => {
    const remembered = rememberedFor(folder.dir, id);
    const recalled = own.map((row): Override => {
      const outOf = assignments.find((each) => each.id === row.assignment)?.maxScore;
      const now = entryFor(folder, id, { ...row, outOf });
      const { fingerprint, documents, ...override } = { ...now, ...remembered.find((entry) => isRow(entry, row)) };
      return { ...override, stale: fingerprint !== now.fingerprint || documents !== now.documents };
    });
    return [id, recalled.sort((a, b) => compareText(a.assignment, b.assignment))];
  });
  return { overrides: new Map(overrides), faults };
}

/** Records the rows that are new, and forgets those that are gone. Call it before any score is replaced. */
export function rememberOverrides({ folder, overrides, members, faults }: ClassFacts): void {
  const { dir } = folder;
  if (folder.graded.size === 0) return;
  const unused = new Set(storedStems(dir, OVERRIDE_RECORDS));
  for (const [id, own] of overrides) {
    unused.delete(hashedName(id));
    // Someone who is still to be graded has no submission yet for the row to meet.
    if (!members.has(id)) continue;
    const remembered = rememberedFor(dir, id);
    const entries = own.map((row) => ({ ...entryFor(folder, id, row), ...remembered.find((old) => isRow(old, row)) }));
    // A row that cannot be read just now must not lose its flag.
    const unread = faults.length === 0 ? [] : remembered.filter((old) => !own.some((row) => isRow(old, row)));
    const record: OverrideRecord = { overrides: [...entries, ...unread] };
    replaceFiles(dir, [[`${OVERRIDE_RECORDS}/${hashedName(id)}.json`, storedJson(record)]], { flush: true });
  }
  if (faults.length === 0)
    for (const stem of unused) rmSync(join(dir, OVERRIDE_RECORDS, `${stem}.json`), { force: true });
}
