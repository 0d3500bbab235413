import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { causeOf, InputError } from "../../base/input-error";

const TEMPORARY = /^\.rollcall-(\d+)-\d+\.tmp$/;

/**
 * Replaces files under `root`, in order. None is touched until all are written out, so a full disk changes nothing,
 * and a kill leaves each file whole. Nothing is flushed to the disk: that would cost more than grading a submission.
 */
export function replaceFiles(root: string, files: [path: string, content: string | Buffer][]): void {
  const changes = files
    .map(([path, content], index) => ({
      target: join(root, path),
      bytes: Buffer.from(content),
      temporary: join(root, `.rollcall-${process.pid}-${index}.tmp`),
    }))
    .filter(({ target, bytes }) => !holds(target, bytes));
  let current = root;
  try {
    for (const { target, bytes, temporary } of changes) {
      current = target;
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(temporary, bytes);
    }
    for (const { target, temporary } of changes) {
      current = target;
      renameSync(temporary, target);
    }
  } catch (error) {
    removeTemporaryFiles(root);
    throw new InputError(`cannot write ${current}: ${causeOf(error)}. Put that right, then run the command again.`);
  }
}

function holds(path: string, bytes: Buffer): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.size === bytes.length && readFileSync(path).equals(bytes);
  } catch {
    return false;
  }
}

/** Removes what this run or a killed one left behind, but not what another shard is writing just now. */
export function removeTemporaryFiles(root: string): void {
  try {
    for (const name of readdirSync(root)) {
      const pid = Number(TEMPORARY.exec(name)?.[1]);
      if (pid === process.pid || (pid > 0 && !isRunning(pid))) rmSync(join(root, name), { force: true });
    }
  } catch {
    // They are never read, so one that cannot be removed does no harm.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
