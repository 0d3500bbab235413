import { collect } from "./collect";
import { isArchive } from "./file-names";
import { openGivenPath } from "./given-path";
import type { Submission } from "./submission";

export { submissionOf } from "./submission";

/** Reads a folder, a zip or one file. Only a path that cannot be read is an error: `locate` reports every other fault. */
export async function readSubmission(path: string): Promise<Submission> {
  const entry = await openGivenPath(path);
  if (entry.kind === "folder") return collect(entry.name, entry.list);
  // A file that the user names is never clutter.
  const submission = await collect(entry.name.replace(/\.zip$/i, ""), () => [
    { ...entry, name: entry.name.replace(/^\.+/, "") },
  ]);
  return isArchive(entry.name) ? submission : { ...submission, single: true };
}
