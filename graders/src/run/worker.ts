// The thread in which suites run, with the student's code in a sandbox inside it.
import { serve } from "../base/worker-service";
import type { RunEnd, RunEvent, RunJob } from "./job";
import { runProbe } from "./probe-job";
import { runSession } from "./session";
import { runTrial } from "./trial-job";

/** The collector can leave a dozen dropped sandboxes standing, even when forced. Only ending the thread surely frees them. */
const MAX_EXTERNAL_BYTES = 128 << 20;

// A rejection that belongs to no test does not end the run.
process.on("unhandledRejection", () => {});

serve<RunJob, RunEvent, RunEnd>(
  (job, context) => {
    if (job.kind === "trial") return runTrial(job, context);
    return job.kind === "probe" ? runProbe(job, context) : runSession(job, context);
  },
  (end) => end.kind === "stopped" && process.memoryUsage().external > MAX_EXTERNAL_BYTES,
);
