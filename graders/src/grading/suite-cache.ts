import type { CompiledSuite, SuiteRequest } from "../compile/suite";
import type { Lane } from "./lane";

/** Compiles each Jest file once, however many submissions and lanes use it. */
export class SuiteCache {
  private readonly suites = new Map<string, Promise<CompiledSuite>>();

  /** Rejects, in words for the suite's author, if the suite cannot be used. */
  get(lane: Lane, request: SuiteRequest): Promise<CompiledSuite> {
    const key = JSON.stringify(request);
    const suite = this.suites.get(key) ?? compile(lane, request);
    this.suites.set(key, suite);
    return suite;
  }
}

async function compile(lane: Lane, request: SuiteRequest): Promise<CompiledSuite> {
  const answer = await lane.compile({ kind: "suite", ...request });
  if ("stopped" in answer) throw new Error("the suite is too large to compile");
  return answer.result;
}
