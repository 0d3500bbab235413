import { AssertionError } from "node:assert";
import { EventEmitter } from "node:events";
import { createRequire } from "node:module";
import { basename, dirname } from "node:path";
import { compileFunction } from "node:vm";
import { acceptCounterpart } from "../sandbox/wire/counterparts";
import { loadFastCheck } from "./ambient";
import { boundTo } from "./missing-export";
import { watchProperties } from "./watch-properties";
import type { Witness } from "./witness";

for (const [name, own] of Object.entries({ AssertionError, EventEmitter, URL })) acceptCounterpart(name, own);

const compiled = new Map<string, ReturnType<typeof compileFunction>>();

/** Runs a Jest file, which declares its tests. Its helpers run afresh too, so nothing passes between submissions. */
export function loadSuite(
  witness: Witness,
  globals: Record<string, unknown>,
  submission: (name: string, variable: () => string | undefined) => unknown,
  asSuiteSees: (fs: object) => object,
): void {
  const { suite } = witness;
  const jestApi = { ...globals, expect: witness.expect };
  const loaded = new Map<string, { exports: unknown }>();

  function load(path: string): unknown {
    const known = loaded.get(path);
    if (known) return known.exports;
    const module = { exports: {} };
    loaded.set(path, module);
    const { code, imports } = suite.modules.get(path) ?? { code: "", imports: new Map() };
    const require = (specifier: string): unknown => {
      const target = imports.get(specifier);
      if (specifier === "fast-check") return watchProperties(loadFastCheck() as never, witness);
      if (/^(?:node:)?fs(?:\/promises)?$/.test(specifier)) return asSuiteSees(createRequire(path)(specifier));
      if (!target) return loadPackage(specifier, path, jestApi);
      if ("helper" in target) return load(target.helper);
      return submission(target.submission, () => boundTo(code, specifier));
    };
    const body =
      compiled.get(code) ??
      compileFunction(code, ["exports", "require", "module", "__filename", "__dirname"], { filename: path });
    compiled.set(code, body);
    body.call(module.exports, module.exports, require, module, path, dirname(path));
    return module.exports;
  }

  Object.assign(globalThis, jestApi, { rollcallHints: witness.hints });
  load(suite.entry);
}

function loadPackage(specifier: string, from: string, jestApi: Record<string, unknown>): unknown {
  if (specifier === "@jest/globals") return jestApi;
  if (specifier === "expect") return { __esModule: true, default: jestApi.expect, expect: jestApi.expect };
  // A relative import that was not found when the suite was compiled could run a student's file outside the sandbox.
  if (specifier.startsWith(".")) throw new Error(`${basename(from)} imports "${specifier}" by a name that it computes`);
  const require = createRequire(from);
  try {
    require.resolve(specifier);
  } catch {
    throw new Error(`${basename(from)} imports the package "${specifier}", which is not installed beside it`);
  }
  return require(specifier);
}
