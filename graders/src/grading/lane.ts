import type { CompileEvent, CompileRequest, CompileResults } from "../compile/requests";
import type { RunEnd, RunEvent, RunJob } from "../run/job";
import type { Pass, PassEvent } from "../trial/pass";
import type { Crew } from "./crew";
import type { Answer, Usage } from "./supervised-worker";

/** One submission's way to a crew's threads. It counts only what its own requests met there. */
export class Lane implements Usage {
  interventions = 0;
  mostSteps = 0;

  constructor(private readonly crew: Crew) {}

  compile<Kind extends CompileRequest["kind"]>(
    request: CompileRequest & { kind: Kind },
    onEvent?: (event: CompileEvent) => void,
  ): Promise<Answer<CompileResults[Kind]>> {
    return this.crew.compiler.request(request, this, onEvent);
  }

  run(job: RunJob, onEvent: (event: RunEvent) => void): Promise<Answer<RunEnd>> {
    return this.crew.runner.request(job, this, onEvent);
  }

  runPass(pass: Pass, onEvent: (event: PassEvent) => void): Promise<Answer<void>> {
    return this.crew.trials.request(pass, this, onEvent);
  }
}
