import type { WorkerContext } from "../base/worker-service";
import { readThrown } from "./explain-thrown";
import type { RunEnd, RunEvent, TestOutcome, TrialJob } from "./job";
import { loadStudent, openSandbox, refusal } from "./open-sandbox";

/** Loads a program and runs no check, to learn which of its top-level statements cannot finish. */
export async function runTrial(job: TrialJob, { pulse, emit }: WorkerContext<RunEvent>): Promise<RunEnd> {
  const { program } = job.student;
  const sandbox = await openSandbox(program, job, pulse);
  /** The statement under way in each file that has not reached its end, the innermost last. */
  const open = new Map<string, number>();
  let latest: number | undefined;
  /** The first statement that left promise callbacks waiting. They run once every file has ended. */
  let starter: number | undefined;
  sandbox.services.onStatement = (path, statement) => {
    if (sandbox.hasJobs()) starter ??= latest;
    open.delete(path);
    if (statement >= 0) open.set(path, statement);
    latest = [...open.values()].at(-1);
    emit({ kind: "statement", statement: latest ?? starter });
  };
  const thrown = (error: unknown): TestOutcome => {
    const { text, location } = readThrown(error, program);
    const lacking = sandbox.services.lacking && /^Error: (.+) is not available while/.exec(text)?.[1];
    return { failure: { message: text, location }, lacking };
  };
  sandbox.onRejection = (error) => emit({ kind: "rejected", outcome: thrown(error) });
  let end: RunEnd = { kind: "finished" };
  try {
    loadStudent(sandbox, job.student);
    sandbox.reportRejections();
  } catch (error) {
    end = refusal(sandbox, program) ?? { kind: "threw", outcome: thrown(error) };
  }
  sandbox.onRejection = () => {};
  if (sandbox.stopped) return { kind: "stopped", reason: sandbox.stopped };
  return end.kind === "finished" && open.size > 0 ? { kind: "threw", outcome: {} } : end;
}
