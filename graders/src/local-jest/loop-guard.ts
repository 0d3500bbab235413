import { basename } from "node:path";
import { getHeapStatistics } from "node:v8";
import { Script } from "node:vm";
import { errorAt } from "./error-at";

/** Processor time for one run of a loop. The grader's engine is far slower, and would stop the loop long before. */
const LOOP_MS = 1500;
/** For a loop that was stopped in an earlier test, so that twenty tests do not wait in turn. */
const KNOWN_LOOP_MS = 100;
const HEAP_GROWTH = 400 * 2 ** 20;
/** For what is no loop in `src/`, such as a runaway pattern. This is clock time, so it leaves room for a busy machine. */
const TEST_MS = 10_000;

interface Since {
  ms: number;
  heap: number;
}

const call = new Script("body()");

/** Stops code that would never end, in one test file. */
export class LoopGuard {
  private readonly known = new Set<string>();
  private timedOut = false;
  /** Why the current test was stopped. It stands even if the test catches the error, as `toThrow` does. */
  stop: Error | undefined;

  turn(file: string, line: number, since: Since | undefined): Since {
    if (this.stop) throw this.stop;
    const { user, system } = process.cpuUsage();
    const ms = (user + system) / 1000;
    if (!since) return { ms, heap: 0 };
    if (ms - since.ms < 5) return since;
    const heap = getHeapStatistics().used_heap_size;
    since.heap ||= heap;
    const place = `line ${line} of ${basename(file)}`;
    const limit = this.known.has(place) ? KNOWN_LOOP_MS : LOOP_MS;
    if (ms - since.ms < limit && heap - since.heap < HEAP_GROWTH) return since;
    this.known.add(place);
    this.stop = errorAt(`The loop on ${place} did not end, and was stopped. What should make it end?`, file, line);
    throw this.stop;
  }

  /** Runs a test or a hook, and ends it if it keeps the thread too long. */
  limited(body: () => unknown): unknown {
    if (this.timedOut) throw errorAt("Not run, because an earlier test did not end. Fix that one first.");
    try {
      return call.runInNewContext({ body }, { timeout: TEST_MS, displayErrors: false });
    } catch (error) {
      if ((error as { code?: string } | undefined)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      this.timedOut = true;
      this.stop ??= errorAt(
        `This test did not end in ${TEST_MS / 1000} seconds. Look for an endless loop, or one with very many turns.`,
      );
      throw this.stop;
    }
  }
}
