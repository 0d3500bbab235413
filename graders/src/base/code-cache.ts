import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";
import { CacheEntry } from "./cache-entry";

/** The first run may end early and compile little, so the next few save again. The last byte counts them. */
const RUNS_TO_SETTLE = 3;

/**
 * Runs a CommonJS file with the bytecode that V8 made for it in earlier runs. The bytecode is saved at exit, so that
 * it includes the functions that were compiled on first use.
 */
export function requireWithCodeCache(path: string): unknown {
  const { size, mtimeMs } = statSync(path);
  const entry = new CacheEntry(
    `${path} ${process.version} ${cachedDataVersionTag()}`,
    `${size} ${mtimeMs} ${process.arch}`,
  );
  const cached = entry.read();
  // Node 20 reads a large file faster as bytes than as "utf8".
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(path).toString()}\n})`;
  const script = new Script(source, { filename: path, cachedData: cached?.subarray(0, -1) });
  const runs = cached && !script.cachedDataRejected ? (cached.at(-1) as number) : 0;
  if (runs < RUNS_TO_SETTLE)
    process.once("exit", () => entry.write(Buffer.concat([script.createCachedData(), Buffer.of(runs + 1)])));
  const module = { exports: {} };
  script.runInThisContext()(module.exports, createRequire(path), module, path, dirname(path));
  return module.exports;
}
