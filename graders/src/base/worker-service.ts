import { parentPort, workerData } from "node:worker_threads";
import { Pulse } from "./pulse";

export type WorkerMessage<Event, Result> = { event: Event } | { result: Result; spent: boolean } | { fault: string };

export const CLOSE = "close";

export interface WorkerContext<Event> {
  pulse: Pulse;
  /** Reports progress at once, so that it survives if the worker is ended. */
  emit(event: Event): void;
}

/** Answers requests in this worker thread, one at a time. After a result that leaves it spent, the thread is replaced. */
export function serve<Request, Event, Result>(
  handle: (request: Request, context: WorkerContext<Event>) => Result | Promise<Result>,
  isSpent: (result: Result) => boolean = () => false,
): void {
  const post = (message: WorkerMessage<Event, Result>): void => parentPort?.postMessage(message);
  const pulse = new Pulse(workerData.pulse);
  parentPort?.on("message", async (request: Request | typeof CLOSE) => {
    // Ending this way, unlike being terminated, lets the thread save its code cache.
    if (request === CLOSE) process.exit();
    let reply: WorkerMessage<Event, Result>;
    try {
      const result = await handle(request as Request, { pulse, emit: (event) => post({ event }) });
      reply = { result, spent: isSpent(result) };
    } catch (error) {
      reply = {
        fault: (process.env.ROLLCALL_DEBUG && (error as Error).stack) || String((error as Error)?.message ?? error),
      };
    }
    pulse.beginTask(0);
    post(reply);
  });
}
