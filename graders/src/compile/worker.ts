// The compiler's thread. Student code is only read here, never run, but a type can loop or grow as code can.
import { serve } from "../base/worker-service";
import { compileSuite } from "./compile-suite";
import { link } from "./link";
import { publicExports } from "./public-exports";
import { repairFile } from "./repair/repair-file";
import type { CompileEvent, CompileRequest, CompileResults } from "./requests";
import { SourceChecker } from "./source-checks";

/** Processor time for each step. The slowest honest one, a first check with Node's declarations, takes about 1.5 s. */
const STEP_MS = 10_000;

serve<CompileRequest, CompileEvent, CompileResults[keyof CompileResults]>((request, { pulse, emit }) => {
  if (request.kind === "suite") return compileSuite(request);
  try {
    pulse.beginTask(STEP_MS);
    if (request.kind === "link") return link(request);
    if (request.kind === "publicExports") return publicExports(request.files);
    if (request.kind === "repair") {
      // The search counts its own work, and must end the same way on a slow machine.
      pulse.beginTask(6 * STEP_MS);
      return repairFile(request);
    }
    const checker = new SourceChecker(request);
    for (const check of request.checks) {
      pulse.beginTask(STEP_MS);
      emit(checker.run(check));
    }
    return { sources: checker.sources() };
  } catch (error) {
    // Code can be nested deeply enough to overflow the compiler's stack, or be odd enough to trip its assertions.
    return { gaveUp: error instanceof RangeError ? "it is nested too deeply" : "the compiler failed on it" };
  }
});
