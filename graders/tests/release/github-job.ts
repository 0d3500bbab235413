import { cpSync, existsSync, statSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "yaml";
import { scratch } from "../support/cli";
import { read } from "./folders";
import { attemptShell, cloneOf } from "./shell";

interface Push {
  repository: string;
  workflow: string;
  /** The run's artifacts: a folder for each name. Jobs add to it. */
  artifacts: Map<string, string>;
  /** An installed `node_modules` to use in place of running `npm ci` once more. */
  packages?: string;
}

export const readWorkflow = (repository: string, name: string) => parse(read(repository, ".github/workflows", name));

/** Runs a job's own `run` steps in a fresh clone, as GitHub's runner does. Artifacts are copied between folders. */
export function runJob({ repository, workflow, artifacts, packages }: Push, job: string, context = {}) {
  const { env: sharedEnv, jobs } = readWorkflow(repository, workflow);
  const workspace = cloneOf(repository);
  const runner = scratch({ summary: "", output: "" });
  const fill = (text: string) => text.replace(/\$\{\{ (.*?) \}\}/g, (_, name) => context[name]);
  const env = {
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_WORKSPACE: workspace,
    GITHUB_STEP_SUMMARY: join(runner, "summary"),
    GITHUB_OUTPUT: join(runner, "output"),
    ...sharedEnv,
  };
  let [passed, log] = [true, ""];
  for (const step of jobs[job].steps) {
    if (!passed && !step.if?.includes("!cancelled()")) continue;
    const path = join(workspace, step.with?.path ?? "");
    if (packages && step.run?.startsWith("npm ci")) symlinkSync(packages, join(workspace, "node_modules"));
    else if (step.run) {
      const own = Object.entries<string>(step.env ?? {}).map(([name, value]) => [name, fill(value)]);
      const { status, output } = attemptShell(step.run, workspace, { ...env, ...Object.fromEntries(own) });
      passed &&= status === 0;
      log += output;
    } else if (step.uses.startsWith("actions/upload-artifact@") && existsSync(path)) {
      const kept = scratch();
      cpSync(path, statSync(path).isFile() ? join(kept, basename(path)) : kept, { recursive: true });
      artifacts.set(fill(step.with.name), kept);
    } else if (step.uses.startsWith("actions/download-artifact@")) {
      for (const [name, kept] of artifacts) {
        if (name.startsWith(step.with.pattern.replace(/\*$/, ""))) cpSync(kept, path, { recursive: true });
      }
    }
  }
  return { passed, log, workspace, summary: read(runner, "summary"), outputs: read(runner, "output") };
}

/** The lines of a log that the runner would obey, apart from those that stop and resume its commands. */
export function commandsIn(log: string) {
  const obeyed = log.replace(/^::stop-commands::(\S+)$.*?^::\1::$/gms, "");
  return obeyed.split(/[\r\n]/).filter((line) => /^\s*::|##\[/.test(line));
}
