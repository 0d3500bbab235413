// The thread in which suites run, with the student's code in a sandbox inside it.
import { serve } from "../base/worker-service";
import type { RunEnd, RunEvent, RunJob } from "./job";
import { runSession } from "./session";

/** The collector can leave a dozen dropped sandboxes standing, even when forced. Only ending the thread surely frees them. */
const MAX_EXTERNAL_BYTES = 128 << 20;

// As in Jest, a promise that a test leaves behind does not end the run.
process.on("unhandledRejection", () => {});

serve<RunJob, RunEvent, RunEnd>(
  runSession,
  (end) => end.kind === "stopped" && process.memoryUsage().external > MAX_EXTERNAL_BYTES,
);
