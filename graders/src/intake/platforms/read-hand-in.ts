import { collect } from "../collect";
import { formerStems } from "../file-names";
import { classesIn } from "../source-text";
import { type Submission, sortedBy } from "../submission";
import type { Entry } from "../tree";
import type { HandIn } from "./layout";

/** Each attempt has a submission's limits, so their number needs one too. */
const MOST_EARLIER_ATTEMPTS = 20;

export async function readHandIn({ id, entries, earlier = [], notes }: HandIn): Promise<Submission> {
  let submission = await readAttempt(id, entries);
  for (const attempt of earlier.slice(0, MOST_EARLIER_ATTEMPTS)) {
    // What could not be read may be the newer version of anything.
    if (submission.unread.some(({ kind }) => kind === "container")) break;
    submission = filledFrom(await readAttempt(id, attempt), submission);
  }
  return { ...submission, notes };
}

function readAttempt(id: string, entries: Entry[]): Promise<Submission> {
  return collect(id, () =>
    entries.flatMap((entry) => (entry.kind === "folder" && entry.name === "" ? entry.list() : entry)),
  );
}

/** Adds the earlier files that nothing later replaces, under any name or in any folder. */
function filledFrom(earlier: Submission, later: Submission): Submission {
  const replaced = new Set([
    ...[...later.files, ...later.unread].flatMap(({ path }) => formerStems(path)),
    ...later.files.flatMap(({ text }) => classesIn(text)).map((name) => name.toLowerCase()),
  ]);
  const kept = earlier.files.filter(({ path }) => !formerStems(path).some((stem) => replaced.has(stem)));
  return {
    ...later,
    files: sortedBy([...later.files, ...kept], ({ path }) => path),
    carried: [...later.carried, ...kept.map(({ path }) => path)],
  };
}
