import { join } from "node:path";
import { type ResourceLimits, Worker } from "node:worker_threads";
import { distFolder } from "../base/install-root";
import { Pulse } from "../base/pulse";
import { CLOSE, type WorkerMessage } from "../base/worker-service";
import type { StopReason } from "../sandbox/stop";
import { watch } from "./watchdog";

export type Answer<Result> = { result: Result } | { stopped: StopReason };

/** What is added up for whoever makes requests. */
export interface Usage {
  /** Grows whenever the machine, and not a count of steps, ends some work. */
  interventions: number;
  /** The highest limit on steps that the work has needed. */
  mostSteps: number;
}

/** A worker thread that is ended when it is stuck or out of memory, and started again for the next request. */
export class SupervisedWorker<Request, Event> {
  private current: { worker: Worker; pulse: Pulse } | undefined;
  private state: "unused" | "busy" | "idle" = "unused";
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly bundle: string,
    private limits: ResourceLimits,
    /** The heap in MB that a request needs, where that varies. */
    private readonly heapFor?: (request: Request) => number,
  ) {}

  start(): { worker: Worker; pulse: Pulse } {
    if (this.current) return this.current;
    const pulse = new Pulse();
    const worker = new Worker(join(distFolder, "rollcall.js"), {
      workerData: { bundle: this.bundle, pulse: pulse.memory },
      resourceLimits: this.limits,
      // Jest's messages are worded differently with colour, and a score must not depend on the terminal.
      env: { ...process.env, FORCE_COLOR: "0" },
      // Whatever a suite writes must not mix with the JSON on stdout.
      stdout: true,
    });
    const started = { worker, pulse };
    worker.stdout.resume();
    worker.on("error", () => {}).on("exit", () => this.forget(started));
    this.current = started;
    return started;
  }

  /** Requests are answered in order. Rejects only for a fault of the grader's. */
  request<Result>(request: Request, usage: Usage, onEvent: (event: Event) => void = () => {}): Promise<Answer<Result>> {
    const answer = this.queue
      .then(() => this.makeRoom(request))
      .then(() => this.exchange<Result>(request, usage, onEvent));
    this.queue = answer.catch(() => {});
    return answer;
  }

  async close(): Promise<void> {
    const worker = this.current?.worker;
    if (!worker) return;
    if (this.state === "idle") {
      worker.postMessage(CLOSE);
      await new Promise((resolve) => worker.once("exit", resolve));
    } else await worker.terminate();
  }

  /** A thread's heap is fixed when it starts. */
  private async makeRoom(request: Request): Promise<void> {
    const heap = this.heapFor?.(request);
    if (heap === undefined || heap === this.limits.maxOldGenerationSizeMb) return;
    this.limits = { ...this.limits, maxOldGenerationSizeMb: heap };
    await this.close();
  }

  private forget(started: typeof this.current): void {
    if (this.current === started) this.current = undefined;
  }

  private exchange<Result>(request: Request, usage: Usage, onEvent: (event: Event) => void): Promise<Answer<Result>> {
    const { worker, pulse } = this.start();
    this.state = "busy";
    return new Promise((resolve, reject) => {
      let stopped: StopReason | undefined;
      let fault = "a worker thread ended early";
      const unwatch = watch(pulse, {
        onOverdue: () => usage.interventions++,
        onStuck: (call) => {
          stopped ??= { kind: "time", call };
          void worker.terminate();
        },
      });
      const finish = (): void => {
        this.state = "idle";
        usage.mostSteps = Math.max(usage.mostSteps, pulse.takeSteps());
        unwatch();
        worker.off("message", onMessage).off("error", onError).off("exit", onExit);
      };
      const onMessage = (message: WorkerMessage<Event, Result>): void => {
        if ("event" in message) onEvent(message.event);
        if ("event" in message || stopped) return;
        finish();
        if ("fault" in message) reject(new Error(message.fault));
        else resolve(message.spent ? worker.terminate().then(() => message) : message);
      };
      const onError = (error: NodeJS.ErrnoException): void => {
        if (error.code === "ERR_WORKER_OUT_OF_MEMORY") stopped ??= { kind: "memory" };
        else fault = error.message;
      };
      // Events that the worker sent before it ended are all delivered before this.
      const onExit = (): void => {
        finish();
        usage.interventions++;
        if (stopped) resolve({ stopped });
        else reject(new Error(fault));
      };
      worker.on("message", onMessage).on("error", onError).on("exit", onExit);
      worker.postMessage(request);
    });
  }
}
