// Runs one of the projects in jest.config.ts. The remaining arguments are Jest's own.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { makeReady, root } from "./ready.mjs";

const [project, ...args] = process.argv.slice(2);
makeReady();
const { status } = spawnSync(process.execPath, [join(root, "node_modules/jest/bin/jest.js"), ...args], {
  cwd: root,
  stdio: "inherit",
  env: { ...process.env, ROLLCALL_TESTS: project },
});
process.exit(status ?? 1);
