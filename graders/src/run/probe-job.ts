import type { WorkerContext } from "../base/worker-service";
import { EXAMPLES_PATH, examplesModule, findMutation } from "../compile/probe/find-mutation";
import type { ProbeJob, RunEnd, RunEvent } from "./job";
import { loadStudent, openSandbox } from "./open-sandbox";

/** Tries each member of a probe in turn, until one changes an object or the code is stopped. */
export async function runProbe(job: ProbeJob, { pulse, emit }: WorkerContext<RunEvent>): Promise<RunEnd> {
  const { student, probe, exportName } = job;
  const [entry] = student.entries.values();
  const program = new Map(student.program).set(EXAMPLES_PATH, examplesModule(probe, exportName, entry));
  const sandbox = await openSandbox(program, job, pulse);
  try {
    loadStudent(sandbox, student);
    const { subject, makers } = sandbox.load(EXAMPLES_PATH) as { subject: never; makers: never };
    for (const member of probe.members) {
      sandbox.beginCheck(`${job.seed} probe ${member.name}`);
      const mutation = findMutation(probe, member, makers, subject);
      if (sandbox.stopped) break;
      emit({ kind: "probed", mutation });
      if (mutation) break;
    }
  } catch {
    // The checks report a program that cannot be loaded.
  }
  return sandbox.stopped ? { kind: "stopped", reason: sandbox.stopped } : { kind: "finished" };
}
