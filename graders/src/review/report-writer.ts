import { execFile } from "node:child_process";
import { constants, setPriority } from "node:os";
import { join } from "node:path";
import { distFolder } from "../base/install-root";
import { readReportsRecord } from "../classroom/folder/reports-record";

/** A marker's next change usually follows within this time. */
const PAUSE_MS = 2000;

/** Keeps grades.csv and the pages in step with the decisions. A large class takes seconds, so another process does it. */
export class ReportWriter {
  /** Why the last run failed. */
  fault?: string;
  private behind = false;
  private timer?: NodeJS.Timeout;
  private running: Promise<void> = Promise.resolve();

  constructor(private readonly dir: string) {}

  writeSoon(): void {
    this.behind = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.catchUp(), PAUSE_MS);
  }

  /** Resolves once the reports hold every change made so far, or `fault` says why not. */
  catchUp(): Promise<void> {
    clearTimeout(this.timer);
    this.running = this.running.then(() => (this.behind ? this.write() : undefined));
    return this.running;
  }

  /** Does `work`, which needs the folder's lock, while no report is being written. */
  between(work: () => Promise<void>): Promise<void> {
    const done = this.running.then(work);
    this.running = done.catch(() => {});
    return done;
  }

  private write(): Promise<void> {
    this.behind = false;
    const flags = readReportsRecord(this.dir).revealHidden ? ["--reveal-hidden"] : [];
    const args = [join(distFolder, "rollcall.js"), "report", this.dir, ...flags];
    return new Promise((resolve) => {
      const { pid } = execFile(process.execPath, args, (error, _out, stderr) => {
        const lastLine = stderr.trim().split("\n").at(-1);
        this.behind ||= error !== null;
        this.fault = error ? lastLine?.replace(/^rollcall: /, "") || "it was stopped." : undefined;
        resolve();
      });
      try {
        if (pid) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
      } catch {
        // It only lets the marker's next key go first.
      }
    });
  }
}
