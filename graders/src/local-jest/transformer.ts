// Compiles for Jest as the grader compiles for its sandbox.
import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { relative, sep } from "node:path";
import { compileForJest } from "./compile-for-jest";

interface Options {
  config: { rootDir: string };
  instrument: boolean;
}

function getCacheKey(text: string, path: string, { instrument }: Options): string {
  const parts = [statSync(__filename).mtimeMs, instrument, path, text];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

function compile(text: string, path: string, { config }: Options): ReturnType<typeof compileForJest> {
  return compileForJest({ path: relative(config.rootDir, path).replaceAll(sep, "/"), text }, path);
}

export default { getCacheKey, process: compile };
