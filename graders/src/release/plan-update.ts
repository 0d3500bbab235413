import { decodeText } from "../base/text-encoding";
import { writtenFiles } from "../kit/rubric";
import type { Files } from "./files";
import { fingerprint, RECORD, type ReleasedFiles } from "./released-files";

export type Change =
  | { action: "added" | "updated"; path: string; content: Buffer }
  /** The file may hold someone's edits, so it is saved first. */
  | { action: "replaced"; path: string; content: Buffer; saved: Buffer }
  | { action: "removed"; path: string }
  | { action: "kept"; path: string; reason: string };

interface Repository {
  released: ReleasedFiles;
  /** The paths that the student's own tests import, directly or not. */
  imported: Set<string>;
  /** Undefined if there is no such file. */
  read(path: string): Buffer | undefined;
}

const isOwnTests = (path: string): boolean => /^my-tests\/(?!jest\.config\.js$)/i.test(path);

/** What it takes to bring a repository up to the release `files`. */
export function planUpdate({ released, imported, read }: Repository, files: Files): Change[] {
  const written = writtenIn(files);
  const isSource = (path: string): boolean => /^src\//i.test(path) || written.includes(path);
  const changed = [...files].flatMap(([path, content]): Change[] => {
    if (path === RECORD) return [];
    if (isSource(path)) {
      // An exercise outside `src/` that is new to the repository has no work in it yet.
      if (!path.startsWith("src/") && !released.has(path) && !read(path)) return [{ action: "added", path, content }];
      const reason = `it is new, and an update never writes to src/. Copy it from .rollcall/student-template/${path}`;
      return released.has(path) || read(path) ? [] : [{ action: "kept", path, reason }];
    }
    const current = read(path);
    if (!current) return isOwnTests(path) && released.has(path) ? [] : [{ action: "added", path, content }];
    const [was, is, wanted] = [released.get(path), fingerprint(current), fingerprint(content)];
    if (is === wanted || isOwnTests(path)) return [];
    if (!released.has(path))
      return [
        { action: "kept", path, reason: "the course has a file of this name too. Rename yours, and update again" },
      ];
    if (is === was) return [{ action: "updated", path, content }];
    // An edit stands until the course has something new to put there. The grader's own files always follow the course.
    if (was === wanted && !path.startsWith(".rollcall/")) return [];
    return [{ action: "replaced", path, content, saved: current }];
  });
  const dropped = [...released].flatMap(([path, was]): Change[] => {
    const current = files.has(path) || isSource(path) || isOwnTests(path) ? undefined : read(path);
    if (!current || was === undefined) return [];
    if (imported.has(path))
      return [{ action: "kept", path, reason: "the course has dropped it, but a test of yours needs it" }];
    return fingerprint(current) === was
      ? [{ action: "removed", path }]
      : [{ action: "kept", path, reason: "the course has dropped it, but it was edited here" }];
  });
  return [...changed, ...dropped];
}

/** The files that the release's rubrics have students write. */
function writtenIn(files: Files): string[] {
  return [...files]
    .filter(([path]) => /^\.rollcall\/assignments\/[^/]+\/rubric\.json$/.test(path))
    .flatMap(([, content]) => writtenFiles(JSON.parse(decodeText(content).text)));
}
