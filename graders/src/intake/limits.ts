const MB = 1024 * 1024;

/** For one submission, unless it says otherwise. `docs/submissions.md` lists them. */
export const LIMITS = {
  fileBytes: 2 * MB,
  /** Once for all TypeScript, and once for all JavaScript and JSON. */
  sourceBytes: 16 * MB,
  /** For all other files that are kept to be shown to staff. */
  documentBytes: 16 * MB,
  documents: 100,
  /** For all zips that lie in another zip, and so have to be held in memory. */
  innerZipBytes: 256 * MB,
  entries: 20_000,
  /** Unlike `entries`, this counts what is skipped, since a zip's list has to be read whole. */
  zipEntries: 500_000,
  zips: 100,
  zipDepth: 5,
  folderDepth: 64,
  downloadEntries: 5_000_000,
  metadataBytes: 256 * MB,
};

/** A fault in what was handed in. The message is in lower case with no full stop, to follow a colon. */
export class Unreadable extends Error {}

export function overLimit(limit: number, what: string, Fault = Unreadable): Unreadable {
  return new Fault(`it is over the limit of ${String(limit).replace(/\B(?=(\d{3})+$)/g, ",")} ${what}`);
}

export function overSize(bytes: number, what: string, Fault = Unreadable): Unreadable {
  return overLimit(bytes / MB, `MB ${what}`, Fault);
}
