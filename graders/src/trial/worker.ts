// The thread in which students' tests run, inside the sandbox, one pass at a time.
import { serve } from "../base/worker-service";
import type { Pass, PassEvent } from "./pass";
import { runPass } from "./run-pass";
import { TrialEngine } from "./trial-engine";

/** Only ending the thread surely frees the engines that were stopped. */
const MAX_EXTERNAL_BYTES = 256 << 20;

const engine = new TrialEngine();

serve<Pass, PassEvent, void>(
  (pass, context) => runPass(engine, pass, context),
  () => process.memoryUsage().external > MAX_EXTERNAL_BYTES,
);
