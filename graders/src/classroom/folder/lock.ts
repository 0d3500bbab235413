import { mkdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { lockSync } from "proper-lockfile";
import { causeOf, InputError } from "../../base/input-error";

interface Holder {
  command: string;
  pid: number;
  host: string;
}

const MOST_WAIT_MS = 15_000;
const LOCK = ".rollcall.lock";
/** A live run renews its lock. One on this machine is given longer, because its process is known to be there. */
const STALE_MS = { here: 600_000, elsewhere: 60_000 };

/** Does `work` as the only run that writes to a class folder. `command` is what another run is told. */
export async function withLock<Result>(dir: string, command: string, work: () => Promise<Result>): Promise<Result> {
  const [lockfilePath, holderPath] = [join(dir, LOCK), join(dir, `${LOCK}.json`)];
  await briefRunEnded(holderPath);
  let made: string | undefined;
  let release: () => void;
  try {
    made = mkdirSync(dir, { recursive: true });
    const holder = holderIn(holderPath);
    const here = holder?.host === hostname();
    if (here && !isRunning(holder.pid) && isClaimed(holderPath)) rmSync(lockfilePath, { recursive: true, force: true });
    const stale = here ? STALE_MS.here : STALE_MS.elsewhere;
    release = lockSync(dir, { lockfilePath, stale, update: 5000, onCompromised: () => {} });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ELOCKED")
      throw new InputError(`cannot write ${dir}: ${causeOf(error)}.`);
    // A run that started at the same moment names itself just after it takes the lock.
    const holder = holderIn(holderPath) ?? (await setTimeout(500).then(() => holderIn(holderPath)));
    const other = holder ? `"${holder.command}" (process ${holder.pid} on ${holder.host})` : "another run";
    throw new InputError(`${dir} is in use by ${other}. Wait until that ends, then try again.`);
  }
  const unlock = (): void => {
    attempt(() => rmSync(holderPath));
    attempt(release);
    // A run that was refused leaves no empty folder behind.
    if (made) attempt(() => rmdirSync(dir));
  };
  try {
    attempt(() => writeFileSync(holderPath, JSON.stringify({ command, pid: process.pid, host: hostname() })));
    return await work();
  } finally {
    unlock();
  }
}

/** Only grading takes long, so any other run is waited for. */
async function briefRunEnded(holderPath: string): Promise<void> {
  for (let waited = 0; waited < MOST_WAIT_MS; waited += 100) {
    const holder = holderIn(holderPath);
    if (!holder || /^rollcall class /.test(holder.command) || holder.host !== hostname() || !isRunning(holder.pid))
      return;
    await setTimeout(100);
  }
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const holderIn = (path: string): Holder | undefined => attempt(() => JSON.parse(readFileSync(path, "utf8")));

/** Of two runs that find the same dead holder, only one removes its file. */
const isClaimed = (holderPath: string): boolean => attempt(() => rmSync(holderPath) ?? true) ?? false;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
