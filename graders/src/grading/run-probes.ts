import type { Mutation, Probe } from "../compile/probe/probe";
import type { ProbeJob } from "../run/job";
import type { Lane } from "./lane";
import { PATIENCE } from "./suite-run";

/** The first change that a member makes. One that never ends on the arguments tried has not been seen to change anything. */
export async function runProbe(
  lane: Lane,
  probe: Probe,
  job: Omit<ProbeJob, "kind" | "probe" | "impatient">,
): Promise<Mutation | undefined> {
  let found: Mutation | undefined;
  for (let next = 0, stops = 0; !found && next < probe.members.length; next++, stops++) {
    const rest = { ...probe, members: probe.members.slice(next) };
    await lane.run({ ...job, kind: "probe", probe: rest, impatient: stops >= PATIENCE }, (event) => {
      if (event.kind !== "probed") return;
      found = event.mutation;
      next++;
    });
  }
  return found;
}
