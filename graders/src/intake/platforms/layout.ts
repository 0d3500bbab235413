import { groupBy } from "../../base/group-by";
import type { Note } from "../../base/note";
import type { Entry } from "../tree";
import type { Identity, Platform, ReturnAddress, UnusedEntry } from "./handed-in";

/** How one platform arranges a class's work. */
export interface Layout {
  platform: Platform;
  /** The entries at the top of a download that are named as this platform names them. */
  claim(entries: Entry[]): Entry[];
  /** Gives each claimed entry to a student, or says why it is unused. */
  sort(claimed: Entry[]): Promise<Sorted>;
}

export interface Sorted {
  handIns: HandIn[];
  unused: UnusedEntry[];
}

export interface HandIn extends Identity {
  notes: Note[];
  /** The latest attempt, under the names that the student gave. A folder with no name stands for its content. */
  entries: Entry[];
  /** What was typed into the platform's own box, as HTML if its name says so. */
  entered?: Entry[];
  /** Newest first. */
  earlier?: { submittedAt?: string; entries: Entry[] }[];
  /** Whether a file that later attempts lack still counts: not at all, with a note for staff, or as a matter of course. */
  keeps?: "noted" | "always";
  returnTo?: ReturnAddress[];
}

/** Marks a folder that a platform made for a student, whose name is no part of the submission's paths. */
export function contentOf(entry: Entry): Entry {
  return entry.kind === "folder" ? { ...entry, name: "" } : entry;
}

export function setAside({ name }: Entry, reason: string): UnusedEntry {
  return { entry: name, reason, expected: true };
}

export function groupsOf<T>(items: T[], key: (item: T) => string): T[][] {
  return [...groupBy(items, key).values()];
}
