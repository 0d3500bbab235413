import { causeOf, InputError } from "../base/input-error";
import { refuseOtherArchives } from "../intake/file-formats";
import { isArchive } from "../intake/file-names";
import { openGivenPath } from "../intake/given-path";
import { LIMITS, overLimit, overSize } from "../intake/limits";
import { type Submission, sortedBy } from "../intake/submission";
import type { Content, Entry, FileEntry, FolderEntry } from "../intake/tree";
import { review } from "../intake/wording";
import { listZip } from "../intake/zip-tree";
import { detect } from "./detect";
import type { Download, DownloadStudent } from "./handed-in";
import { groupsOf, type HandIn } from "./layout";
import { readHandIn } from "./read-hand-in";

export type { Download, DownloadStudent, Platform, ReturnAddress, UnusedEntry } from "./handed-in";

/** Lists a class's submissions. */
export async function openDownload(path: string): Promise<Download> {
  const zips: Content[] = [];
  const close = async (): Promise<void> => {
    for (const zip of zips.splice(0)) zip.close();
  };
  const oneSubmission = new InputError(
    `${path} looks like one submission, not a class. Use "rollcall grade" for it, or give the folder that holds every student's work.`,
  );
  try {
    const top = await openGivenPath(path);
    if (top.kind === "file" && !isArchive(top.name)) {
      throw new InputError(
        `${path} is not a folder or a zip. Give a class's download, or use "rollcall grade" for one file.`,
      );
    }
    const listing = await list(top, zips).catch((error) => {
      throw unreadable(path, causeOf(error));
    });
    const found = await detect(listing, (entry) => list(entry, zips).catch(() => undefined));
    const fault = sharedFault(found?.claimed ?? listing);
    if (fault) throw unreadable(path, fault);
    if (!found) throw oneSubmission;
    const { handIns, unused } = await found.layout.sort(found.claimed);
    if (handIns.length === 0) {
      throw new InputError(
        `${path} holds no submissions. Give a learning platform's download, or a folder with a folder or zip for each student.`,
      );
    }
    const allUnused = [...found.unused, ...unused.map((item) => ({ ...item, entry: found.prefix + item.entry }))];
    return {
      platform: found.layout.platform,
      students: studentsOf(handIns),
      unused: sortedBy(allUnused, ({ entry }) => entry),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

function unreadable(path: string, cause: string): InputError {
  return new InputError(`cannot read ${path}: ${cause}. Unpack it and give the folder, or download it again.`);
}

/** A password, or a compression that we lack, on the download's own files. No student can have caused it. */
function sharedFault(entries: Entry[]): string | undefined {
  for (const entry of entries) {
    const isPacked = entry.kind === "folder" && entry.inZip;
    const fault = isPacked ? sharedFault(entry.list()) : entry.kind === "file" && entry.fault;
    if (fault) return fault;
  }
  return undefined;
}

async function list(entry: FileEntry | FolderEntry, zips: Content[]): Promise<Entry[]> {
  if (entry.kind === "folder") return entry.list();
  const content = await entry.open((size) => {
    if (!entry.onDisk && size > LIMITS.innerZipBytes) throw overSize(LIMITS.innerZipBytes, "for zips inside a zip");
  });
  zips.push(content);
  refuseOtherArchives(entry.name, content);
  return listZip(content, (count) => {
    if (count > LIMITS.downloadEntries) throw overLimit(LIMITS.downloadEntries, "zip entries");
  });
}

function studentsOf(handIns: HandIn[]): DownloadStudent[] {
  // Reading is all computation, so taking turns costs no time, and only one student's zips are in memory at once.
  let turn: Promise<unknown> = Promise.resolve();
  const readerOf = (handIn: HandIn) => (): Promise<Submission> => {
    const submission = turn.then(() => readHandIn(handIn));
    turn = submission.then(
      () => {},
      () => {},
    );
    return submission;
  };
  const students = groupsOf(handIns, ({ id }) => id)
    .flatMap(toldApart)
    .map((handIn): DownloadStudent => {
      const { entries, entered, earlier = [], keeps, ...student } = handIn;
      // Files that always count together are one attempt.
      const attempts = (keeps === "always" ? [] : earlier).map(({ submittedAt, entries }, index) => ({
        submittedAt,
        read: readerOf({ id: handIn.id, notes: [], entries, keeps, earlier: earlier.slice(index + 1) }),
      }));
      return { ...student, read: readerOf(handIn), ...(attempts.length > 0 && { earlier: attempts }) };
    });
  return sortedBy(students, ({ id }) => id);
}

/** Different people with one id stay apart, and neither keeps the id, so that no grade goes to the wrong one. */
function toldApart(same: HandIn[]): HandIn[] {
  if (same.length === 1) return same;
  return same.map((handIn) => ({
    ...handIn,
    id: `${handIn.id} (${handIn.email ?? handIn.name})`,
    anonymous: true,
    returnTo: undefined,
    notes: [...handIn.notes, review(`The download gives the id ${handIn.id} to more than one student.`)],
  }));
}
