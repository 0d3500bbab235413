import { existsSync } from "node:fs";
import { join } from "node:path";
import { causeOf, InputError } from "../base/input-error";
import { distFolder } from "../base/install-root";
import { decodeText } from "../base/text-encoding";
import { boilerplate } from "./boilerplate";
import { type Files, json, readFile } from "./files";
import { type Locked, type Package, pruneLock, unlocked } from "./prune-lock";

export interface Manifest extends Package {
  private?: boolean;
  scripts?: Record<string, string>;
  overrides?: unknown;
}

/** The build puts Rollcall's own lockfile here, because npm leaves `package-lock.json` out of a package. */
export const OWN_LOCK = "data/lock.json";

/** All that the bundled grader loads from `node_modules`. */
const GRADER_NEEDS = ["@types/node", "typescript"];
const REGISTRY_TARBALL = /^https?:.*\/-\/.*\.tgz$/;

export function readJson<T extends object>(path: string): T {
  const { text } = decodeText(readFile(path));
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === "object" && value !== null) return value as T;
  } catch (error) {
    throw new InputError(`${path} is not valid JSON (${causeOf(error)}).`);
  }
  throw new InputError(`${path} must hold a JSON object.`);
}

/** `package.json`, its lockfile, and the settings for npm and git, for a project in which the grader can run. */
export function npmProject(kitRoot: string, wanted: Manifest): Files {
  const own = readLock(join(distFolder, OWN_LOCK));
  const manifest = { ...wanted, devDependencies: { ...wanted.devDependencies } };
  for (const name of GRADER_NEEDS) {
    if (!manifest.dependencies?.[name]) manifest.devDependencies[name] ??= versionIn(own, name);
  }
  const fitsOwn = unlocked(own, manifest).length === 0 && !manifest.overrides;
  const packages = fitsOwn ? pruneLock(own, manifest) : templatePackages(kitRoot, manifest, own);
  const { name, version } = manifest;
  return new Map([
    ...boilerplate("project"),
    ["package.json", json(manifest)],
    ["package-lock.json", json({ name, version, lockfileVersion: 3, requires: true, packages })],
  ]);
}

function templatePackages(kitRoot: string, manifest: Manifest, own: Locked): Locked {
  const path = join(kitRoot, "student-template/package-lock.json");
  const locked = existsSync(path) ? readLock(path) : undefined;
  const lacking = unlocked(locked ?? own, manifest);
  if (!locked || lacking.length > 0)
    throw new InputError(
      `no lockfile covers ${lacking.join(", ") || "the overrides"} in student-template/package.json. ` +
        'Run "npm install" in student-template, then try again.',
    );
  const packages = pruneLock(locked, manifest);
  const unpublished = Object.keys(packages).find((place) => {
    const { resolved } = locked[place] ?? {};
    return resolved && !REGISTRY_TARBALL.test(resolved);
  });
  if (unpublished)
    throw new InputError(`student-template's ${unpublished} is not from a registry. Use a published version of it.`);
  // Another compiler could give a student one score at home and another from the instructor.
  const other = GRADER_NEEDS.find((name) => versionIn(packages, name) !== versionIn(own, name));
  if (other)
    throw new InputError(
      `student-template has ${other} ${versionIn(packages, other)}, and the grader needs ${versionIn(own, other)}. ` +
        `Run "npm install --save-dev --save-exact ${other}@${versionIn(own, other)}" there.`,
    );
  return packages;
}

function readLock(path: string): Locked {
  return readJson<{ packages?: Locked }>(path).packages ?? {};
}

function versionIn(locked: Locked, name: string): string {
  return locked[`node_modules/${name}`]?.version ?? "";
}
