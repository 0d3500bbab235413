// A log is a folder of files that are never rewritten, each with a name of its own. So one copy of it can be laid over
// another, or merged by git, in any order: the result holds what both held, and for each key the latest entry counts.
import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../base/input-error";
import { writeWhole } from "../../base/write-file";
import { type ClassDecision, type Decision, keyOf, type Stamp } from "../../score/decisions";
import { readStored, storedJson, storedStems } from "../folder/stored-json";

type Decidable = Decision | ClassDecision;

/** A decision, or the undoing of the one with a key. The stamp is the save's: a decision that is put back keeps its own. */
export type Entry<Made> = Stamp & ({ decision: Made } | { undone: string });

export interface LogFile<Made> {
  path: string;
  /** The student's, in a student's log. */
  id?: string;
  entries: Entry<Made>[];
}

const REMEDY = "It holds staff's decisions, so mend it by hand or restore it from a copy";

/**
 * The files that this process wrote, which are the only ones that it replaces. If two copies both replaced one file,
 * git would take that for two renamings, and stop at a conflict.
 */
const written = new Set<string>();

const keyIn = (entry: Entry<Decidable>): string => ("undone" in entry ? entry.undone : keyOf(entry.decision));

/** The entry that counts for each key. Of two with one time, that is the later in the list. */
export function latest<Made extends Decidable>(entries: Entry<Made>[]): Entry<Made>[] {
  const byKey = new Map<string, Entry<Made>>();
  for (const entry of entries) {
    const key = keyIn(entry);
    if (entry.at >= (byKey.get(key)?.at ?? "")) byKey.set(key, entry);
  }
  return [...byKey.values()];
}

export const entriesIn = <Made>(files: { entries: Entry<Made>[] }[]): Entry<Made>[] =>
  files.flatMap(({ entries }) => entries);

export const inForce = <Made extends Decidable>(entries: Entry<Made>[]): Made[] =>
  latest(entries).flatMap((entry) => ("decision" in entry ? [entry.decision] : []));

/** The entries that leave only `wanted` in force. Each is later than the one it replaces, whatever this machine's clock says. */
export function entriesFor<Made extends Decidable>(wanted: Made[], read: Entry<Made>[], by: string): Entry<Made>[] {
  const times = new Map(latest(read).map((entry) => [keyIn(entry), Date.parse(entry.at)]));
  const [was, now] = [inForce(read), wanted].map((list) => new Map(list.map((each) => [keyOf(each), each])));
  return [...new Set([...was.keys(), ...now.keys()])].flatMap((key): Entry<Made>[] => {
    const decision = now.get(key);
    if (isDeepStrictEqual(decision, was.get(key))) return [];
    const at = new Date(Math.max(Date.now(), (times.get(key) || 0) + 1)).toISOString();
    return [decision ? { by, at, decision } : { by, at, undone: key }];
  });
}

/** Oldest first. */
export function readLog<Made>(folder: string, faultOf: (data: unknown) => string | undefined): LogFile<Made>[] {
  const stems = storedStems(folder, "");
  try {
    return stems.map((stem) => {
      const path = join(folder, `${stem}.json`);
      const file = readStored<LogFile<Made>>(path, faultOf, REMEDY);
      if (!file) throw new InputError(`cannot read ${path}. ${REMEDY}.`);
      return { ...file, path };
    });
  } catch (error) {
    if (isDeepStrictEqual(storedStems(folder, ""), stems)) throw error;
    // Another process has replaced a file since they were listed.
    return readLog(folder, faultOf);
  }
}

/** Makes the log in `folder` hold all of `entries` that count. They are on the disk by the time that this returns. */
export function writeLog<Made extends Decidable>(
  folder: string,
  faultOf: (data: unknown) => string | undefined,
  { id, entries }: Omit<LogFile<Made>, "path">,
): void {
  const files = readLog<Made>(folder, faultOf);
  const held = new Set(entriesIn(files.filter(({ path }) => !written.has(path))).map((entry) => JSON.stringify(entry)));
  const time = new Date().toISOString().replace(/[-:.]/g, "");
  const path = join(folder, `${time}-${randomBytes(4).toString("hex")}.json`);
  writeWhole(path, storedJson({ id, entries: latest(entries).filter((entry) => !held.has(JSON.stringify(entry))) }));
  written.add(path);
  try {
    for (const file of files) if (written.delete(file.path)) rmSync(file.path);
  } catch {
    // The new file wins against one that stays.
  }
}
