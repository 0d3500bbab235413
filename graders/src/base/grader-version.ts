import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { distFolder } from "./install-root";

let version: string | undefined;

/** A hash that changes with Rollcall's own code, and with Node. */
export function graderVersion(): string {
  version ??= readdirSync(distFolder)
    .filter((name) => /\.(?:js|wasm)$/.test(name))
    .sort()
    .reduce((hash, name) => hash.update(readFileSync(join(distFolder, name))), createHash("sha256"))
    .update(process.versions.node)
    .digest("hex");
  return version;
}
