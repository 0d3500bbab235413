// Installs and builds a checkout, each only when needed. It runs before anything is installed, so it imports only Node.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const bin = join(root, "graders/dist/rollcall.js");

const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

function installed() {
  const record = join(root, "node_modules/.package-lock.json");
  if (!existsSync(record)) return false;
  const present = JSON.parse(readFileSync(record, "utf8")).packages;
  const wanted = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8")).packages;
  return Object.entries(wanted).every(
    ([path, entry]) => !path || entry.optional || present[path]?.version === entry.version,
  );
}

function built() {
  const inputs = ["graders/src", "graders/schemas", "graders/scripts"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)),
  );
  const time = modified("graders/dist/rollcall.js");
  return time > 0 && [...inputs, "package-lock.json"].every((path) => modified(path) <= time);
}

/** Output goes to stderr, so that `--json` stays alone on stdout. */
function run(what, command, args, shell) {
  console.error(`rollcall: ${what}...`);
  const { status } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], shell });
  if (status !== 0) {
    console.error(`rollcall: ${what} failed. The lines above give the cause.`);
    process.exit(2);
  }
}

export function makeReady() {
  if (!installed()) run("installing packages", "npm ci --include=dev --ignore-scripts", [], true);
  if (!built()) run("building", process.execPath, [join(root, "graders/scripts/build.mjs")], false);
}
