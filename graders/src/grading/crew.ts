import type { CompileEvent, CompileRequest } from "../compile/requests";
import type { RunEvent, RunJob } from "../run/job";
import type { Pass, PassEvent } from "../trial/pass";
import { SupervisedWorker } from "./supervised-worker";

const COMPILER_HEAP_MB = 256;
/** It holds a view of each object that a test gets from the student, so it grows with a raised limit on memory. */
const RUNNER_HEAP_MB = 384;
const HEAP_PER_SANDBOX_MB = 1.5;

/**
 * The threads that do one job's grading. They are apart so that they can start and work at once, and so that ending a
 * stuck run does not throw away the compiler's parsed declarations. None keeps anything of a request for the next.
 */
export class Crew {
  /** How many submissions it is grading. */
  inHand = 0;
  /** The engine's own stack limit must be reached before this thread's. */
  readonly runner = new SupervisedWorker<RunJob, RunEvent>(
    "run-worker.js",
    { maxOldGenerationSizeMb: RUNNER_HEAP_MB, stackSizeMb: 64 },
    ({ limits }) => Math.max(RUNNER_HEAP_MB, Math.ceil(HEAP_PER_SANDBOX_MB * limits.memoryMb)),
  );
  /** For students' own tests. It starts when it is first needed. */
  readonly trials = new SupervisedWorker<Pass, PassEvent>("trial-worker.js", {
    maxOldGenerationSizeMb: RUNNER_HEAP_MB,
    stackSizeMb: 64,
  });

  constructor(
    /** Another crew's may be given. */
    readonly compiler = new SupervisedWorker<CompileRequest, CompileEvent>("compile-worker.js", {
      maxOldGenerationSizeMb: COMPILER_HEAP_MB,
      stackSizeMb: 8,
    }),
  ) {}

  start(): void {
    this.compiler.start();
    this.runner.start();
  }

  async close(): Promise<void> {
    await Promise.all([this.compiler.close(), this.runner.close(), this.trials.close()]);
  }
}
