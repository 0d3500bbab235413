// The thread in which suites run, with the student's code in a sandbox inside it.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { serve } from "../base/worker-service";
import type { RunEnd, RunEvent, RunJob } from "./job";
import { runSession } from "./session";

/** A dropped sandbox keeps its memory until it is collected, and the collector does not hurry for memory outside its heap. */
const MAX_EXTERNAL_BYTES = 128 << 20;

let collectGarbage: (() => void) | undefined;

// As in Jest, a promise that a test leaves behind does not end the run.
process.on("unhandledRejection", () => {});

serve<RunJob, RunEvent, RunEnd>(async (job, context) => {
  const end = await runSession(job, context);
  if (end.kind === "stopped" && process.memoryUsage().external > MAX_EXTERNAL_BYTES) {
    setFlagsFromString("--expose-gc");
    collectGarbage ??= runInNewContext("gc");
    collectGarbage?.();
  }
  return end;
});
