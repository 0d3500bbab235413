import { parse, type ScalarTag } from "yaml";
import { causeOf, InputError } from "../base/input-error";
import { decodeText } from "../base/text-encoding";
import { LIMITS, overSize, Unreadable } from "../intake/limits";
import { type Entry, type FileEntry, readBytes } from "../intake/tree";
import { info, review } from "../intake/wording";
import type { Identity } from "./handed-in";
import { contentOf, groupsOf, type HandIn, type Layout, setAside } from "./layout";

const METADATA = "submission_metadata.yml";

interface Attempt {
  submitter: Identity;
  folder: string;
  groupSize: number;
}

export const gradescope: Layout = {
  platform: "gradescope",
  idKind: "number",

  claim(entries) {
    const metadata = entries.find(isMetadata);
    return metadata ? [metadata, ...entries.filter(({ name }) => /^submission_\d+(?:\.zip)?$/.test(name))] : [];
  },

  async sort([metadata, ...submissions]) {
    const submitters = readSubmitters(await readMetadata(metadata as FileEntry));
    const folders = new Map(groupsOf(submissions, folderName).map((same) => [folderName(same[0]), same]));
    const attempts = [...submitters].flatMap(([folder, group]) =>
      group.map((submitter) => ({ submitter, folder, groupSize: group.length })),
    );
    const latest = groupsOf(attempts, ({ submitter }) => `${submitter.id} ${submitter.email}`).map((own) =>
      own.toSorted(newestFirst),
    );
    const graded = new Set(latest.map(([{ folder }]) => folder));
    const handIns = latest.map(
      ([attempt, ...earlier]): HandIn => ({
        ...handInOf(attempt, folders.get(attempt.folder)),
        earlier: earlier.map((each) => handInOf(each, folders.get(each.folder))),
      }),
    );
    const unused = [];
    for (const [folder, entries] of folders) {
      if (graded.has(folder)) continue;
      if (submitters.get(folder)?.length) unused.push(...entries.map((entry) => setAside(entry, "an earlier attempt")));
      else
        handIns.push({
          id: folder,
          anonymous: true,
          notes: [review(`${METADATA} names nobody for ${folder}.`)],
          entries: entries.map(contentOf),
        });
    }
    return { handIns, unused };
  },
};

function isMetadata({ kind, name }: Entry): boolean {
  return kind === "file" && name === METADATA;
}

function folderName({ name }: Entry): string {
  return name.replace(/\.zip$/, "");
}

async function readMetadata(file: FileEntry): Promise<string> {
  try {
    const bytes = await readBytes(file, (size) => {
      if (size > LIMITS.metadataBytes) throw overSize(LIMITS.metadataBytes, "for this file");
    });
    return decodeText(bytes).text.replaceAll("\r\n", "\n");
  } catch (error) {
    throw new InputError(`cannot read ${METADATA}: ${causeOf(error)}. Export the submissions again.`);
  }
}

function newestFirst(a: Attempt, b: Attempt): number {
  // A time with no offset is read as UTC, not in this machine's zone.
  const time = ({ submitter }: Attempt): number =>
    Date.parse(submitter.submittedAt?.replace(/(T[\d:]+)$/, "$1Z") ?? "");
  const number = ({ folder }: Attempt): number => Number(folder.replace(/\D+/, ""));
  return time(b) - time(a) || number(b) - number(a);
}

function handInOf({ submitter, folder, groupSize }: Attempt, entries: Entry[] = []): HandIn {
  const notes = groupSize > 1 ? [info(`Handed in by a group of ${groupSize}.`)] : [];
  const list = (): never => {
    throw new Unreadable(`${METADATA} lists ${folder}, but the download has no such folder`);
  };
  return {
    ...submitter,
    ...(groupSize > 1 && { group: folder }),
    notes,
    entries: entries.length > 0 ? entries.map(contentOf) : [{ kind: "folder", name: "", list }],
  };
}

type Fields = Record<string, unknown>;

/** Ruby writes some names with accents in Base64. */
const BINARY: ScalarTag = { tag: "!binary", resolve: (text) => Buffer.from(text, "base64").toString() };

/** A line that starts a submission, and all up to the next line that is not indented. */
const SUBMISSION = /^["']?(submission_\d+)["']?:.*(?:\n(?:[ \t].*)?)*/gm;

/**
 * The submitters of each submission. The file also holds every autograder result and can be very large, so only the two
 * keys that we need go to the YAML parser. That also keeps a fault in one submission from spoiling the others.
 */
function readSubmitters(text: string): Map<string, Identity[]> {
  return new Map(Array.from(text.matchAll(SUBMISSION), ([block, folder]) => [folder, submittersIn(block)]));
}

function submittersIn(block: string): Identity[] {
  const submitters = valueIn(block, "submitters");
  const submittedAt = isoTime(valueIn(block, "created_at"));
  return (Array.isArray(submitters) ? submitters : []).flatMap((submitter: Fields | null) => {
    const [name, sid, email] = ["name", "sid", "email"].map((key) =>
      textOf(submitter?.[`:${key}`] ?? submitter?.[key]),
    );
    const id = sid ?? email ?? name;
    return id ? [{ id, name, email, submittedAt, anonymous: id === name || undefined }] : [];
  });
}

function valueIn(block: string, key: string): unknown {
  const indent = /\n( +)\S/.exec(block)?.[1];
  const section = new RegExp(`^${indent}["']?:?${key}["']?:.*(?:\n(?:${indent}[ -].*)?$)*`, "m").exec(block)?.[0];
  try {
    // The failsafe schema keeps every value as text, so an id keeps its leading zeros.
    return Object.values(
      parse(section ?? "", { schema: "failsafe", customTags: [BINARY], logLevel: "error" }) ?? {},
    )[0];
  } catch {
    return undefined;
  }
}

function textOf(text: unknown): string | undefined {
  return typeof text === "string" && !/^\s*(?:~|null)?\s*$/.test(text) ? text.trim() : undefined;
}

function isoTime(value: unknown): string | undefined {
  const [, day, clock, offset = ""] =
    /^(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)[.\d]* ?(Z|[+-]\d\d:\d\d)?/.exec(String(value)) ?? [];
  return day && `${day}T${clock}${offset}`;
}
