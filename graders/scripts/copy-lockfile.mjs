// `release` prunes the kit's lockfile for students, and npm leaves package-lock.json out of a package.
import { copyFileSync, mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { root } from "./ready.mjs";

export function copyLockfile(dist) {
  const target = join(dist, "data/lock.json");
  mkdirSync(join(dist, "data"), { recursive: true });
  copyFileSync(join(root, "package-lock.json"), `${target}.${process.pid}`);
  renameSync(`${target}.${process.pid}`, target);
}
