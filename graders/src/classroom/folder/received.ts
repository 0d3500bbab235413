import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { EARLIER, type Submission, submissionOf } from "../../intake/submission";
import type { StoredStudent } from "./class-folder";
import { LAYOUT } from "./layout";
import { entryIn, type GradedFrom } from "./records";
import { readSources } from "./sources";

/** All that a download held for one student. It is kept, so that staff can choose within it without the download. */
export interface Received {
  fingerprint: string;
  submission: Submission;
  /** Oldest first, where there are several. */
  attempts?: { submittedAt?: string; submission: Submission }[];
}

export const receivedFolder = (stem: string): string => `${LAYOUT.records}/received/${stem}`;
export const receivedPath = (stem: string, fingerprint: string): string =>
  `${receivedFolder(stem)}/${fingerprint.slice(0, 16).replace(/\W/g, "")}.json`;

/** Only what the student handed in counts, so that a reworded note in a later release flags no override. */
export function fingerprintOf({ files, others, unread }: Submission): string {
  const handedIn = [files.map(({ path, text }) => [path, text]), others, unread.map(({ path }) => path)];
  return createHash("sha256").update(JSON.stringify(handedIn)).digest("hex");
}

/** The fingerprint of what the download held, whatever staff then chose to grade. */
export const receivedFingerprint = (entry?: GradedFrom): string | undefined =>
  entry?.chosen ? entry.chosen.received : entry?.fingerprint;

/** What the text entries and the files with no code hold. A fingerprint has at most their names. */
export function documentsHashOf({ documents }: Submission): string {
  const hash = createHash("sha256");
  for (const { path, text, bytes } of documents) if (!path.startsWith(EARLIER)) hash.update(bytes ?? text);
  return hash.digest("hex").slice(0, 16);
}

export function receivedJson(received: Received): string {
  return JSON.stringify({ schemaVersion: 1, ...received }, function (this: Record<string, unknown>, key, value) {
    const original = this[key];
    return Buffer.isBuffer(original) ? original.toString("base64") : value;
  });
}

/** What one assignment was graded from. Where no copy was kept, the sources that were stored stand in for it. */
export function readReceived(
  dir: string,
  { stem, record, score }: StoredStudent,
  assignment: string,
): Received | undefined {
  const entry = entryIn(record, assignment);
  const fingerprint = receivedFingerprint(entry);
  if (!entry || fingerprint === undefined) return undefined;
  try {
    const text = readFileSync(join(dir, receivedPath(stem, fingerprint)), "utf8");
    const { submission, attempts } = JSON.parse(text, (key, value) =>
      key === "bytes" ? Buffer.from(value, "base64") : value,
    );
    return { fingerprint, submission, attempts };
  } catch {
    const sources = readSources(dir, stem, record).filter(({ path }) => entry.sources.includes(path));
    return { fingerprint, submission: submissionOf(score.submission, sources) };
  }
}
