import { groupBy } from "../base/group-by";
import type { Note } from "../base/note";
import type { Entry } from "../intake/tree";
import type { GradebookFormat, KeyKind } from "./gradebook-format";
import type { Identity, Platform, ReturnAddress, UnusedEntry } from "./handed-in";

/** All that Rollcall knows of one platform. */
export interface Layout {
  platform: Platform;
  /** What a download's student id counts. It is absent where no export holds that id, so that names are matched. */
  idKind?: KeyKind;
  /** An id may be a group's or an internal one, so a row counts only if the name agrees. */
  checksName?: boolean;
  /** The entries at the top of a download that are named as this platform names them. */
  claim(entries: Entry[]): Entry[];
  /** Gives each claimed entry to a student, or says why it is unused. */
  sort(claimed: Entry[]): Promise<Sorted>;
  gradebook?: GradebookFormat;
  feedback?: FeedbackFormat;
}

/** How a platform takes feedback back in one zip. */
export interface FeedbackFormat {
  /** `page`: an address is a folder for a page. `file`: it is the name of a file that the student handed in. */
  takes: "page" | "file";
  /** For a class folder that holds no addresses, where the id and the name are enough. */
  addressOf?(student: Identity): ReturnAddress[];
  /** Why a group's work cannot be sent, to follow a colon. */
  notForGroups?: string;
  /** Where the zip goes, and what to know first. */
  advice: string[];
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
