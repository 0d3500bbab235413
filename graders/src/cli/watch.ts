import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { InputError } from "../base/input-error";
import { printableLine } from "../base/printable";
import { readSubmission } from "../intake/read-submission";

const POLL_MS = 100;

/**
 * Grades, and grades again whenever the submission's text changes, until the process is ended. Reading it afresh works
 * with every editor and file system, and sees just what grading would. `outputs` are the files that grading writes.
 */
export async function watch(path: string, outputs: string[], grade: () => Promise<unknown>): Promise<never> {
  const written = outputs.map((file) => resolve(file));
  const read = async (): Promise<string> => {
    const { files } = await readSubmission(path);
    return JSON.stringify(files.filter((file) => !written.includes(resolve(path, file.path))));
  };
  const show = async (): Promise<void> => {
    console.clear();
    await grade();
    console.error(`Watching ${printableLine(path)}. Save a file to grade again, or press Ctrl-C to stop.`);
  };

  let graded = await read();
  await show();
  for (let pause = POLL_MS; ; ) {
    await setTimeout(pause);
    try {
      const started = performance.now();
      const text = await read();
      // A large folder is read less often.
      pause = Math.max(POLL_MS, Math.min(5 * (performance.now() - started), 2000));
      if (text === graded) continue;
      graded = text;
      await show();
    } catch (error) {
      // Some editors remove a file for a moment as they save it.
      if (!(error instanceof InputError)) throw error;
      if (graded !== error.message) console.error(`rollcall: ${printableLine(error.message)}`);
      graded = error.message;
    }
  }
}
