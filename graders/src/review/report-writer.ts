import { execFile } from "node:child_process";
import { join } from "node:path";
import { distFolder } from "../base/install-root";

/** A marker's next change usually follows within this time. */
const PAUSE_MS = 2000;

/** Keeps grades.csv and the pages in step with the decisions. A large class takes seconds, so another process does it. */
export class ReportWriter {
  /** Why the last run failed. */
  fault?: string;
  private behind = false;
  private timer?: NodeJS.Timeout;
  private running: Promise<void> = Promise.resolve();

  /** Takes the arguments of `rollcall report`. */
  constructor(private readonly args: string[]) {}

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
    return new Promise((resolve) => {
      execFile(process.execPath, [join(distFolder, "rollcall.js"), "report", ...this.args], (error, _out, stderr) => {
        this.behind ||= error !== null;
        this.fault = error
          ? stderr
              .trim()
              .split("\n")
              .at(-1)
              ?.replace(/^rollcall: /, "") || "it was stopped."
          : undefined;
        resolve();
      });
    });
  }
}
