import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { scratch } from "../support/cli";

/** A user's terminal: nothing of the npm script or the CI job that runs these tests, and none of the kit's tools. */
const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(?:npm_(?!config_)|GITHUB_|JEST_|INIT_CWD|NODE_ENV)/.test(name)),
  ),
  PATH: (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.endsWith("node_modules/.bin"))
    .join(delimiter),
  npm_config_prefer_offline: "true",
  GIT_AUTHOR_NAME: "Invented Student",
  GIT_AUTHOR_EMAIL: "student@example.edu",
  GIT_COMMITTER_NAME: "Invented Student",
  GIT_COMMITTER_EMAIL: "student@example.edu",
};

export function attemptShell(script: string, cwd: string, env: Record<string, string> = {}) {
  const { status, stdout, stderr } = spawnSync("bash", ["-ec", script], {
    cwd,
    env: { ...userEnv, ...env },
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return { status, stdout, output: stdout + stderr };
}

/** Runs a script that must succeed, and gives all that it printed. */
export function shell(script: string, cwd: string, env: Record<string, string> = {}) {
  const { status, output } = attemptShell(script, cwd, env);
  if (status !== 0) throw new Error(`${script}\nended with status ${status}:\n${output}`);
  return output;
}

export function commitAll(folder: string) {
  shell("git init -q && git add -A && git commit -q --no-gpg-sign -m Work", folder);
}

export function cloneOf(repository: string) {
  const clone = scratch();
  shell('git clone -q "$FROM" .', clone, { FROM: repository });
  return clone;
}
