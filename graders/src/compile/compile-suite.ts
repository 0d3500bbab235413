import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import ts from "typescript";
import { CacheEntry } from "../base/cache-entry";
import { causeOf } from "../base/input-error";
import { decodeText } from "../base/text-encoding";
import { importTarget } from "../kit/import-rules";
import type { CompiledSuite, SuiteModule, SuiteRequest } from "./suite";
import { transpile } from "./transpile";
import { unsupportedIn } from "./unsupported";

const OWN_PACKAGES = ["@jest/globals", "expect", "fast-check"];

type CompiledFile = Omit<SuiteModule, "imports"> & { specifiers: string[] };

/** Throws, in words for the suite's author, if the suite cannot be used. */
export function compileSuite({ path, rules }: SuiteRequest): CompiledSuite {
  const modules = new Map<string, SuiteModule>();
  const reached = new Set([...(rules.setup ?? []), path]);
  for (const file of reached) {
    const { code, map, specifiers, gap } = compileFile(file);
    const imports: SuiteModule["imports"] = new Map();
    for (const specifier of specifiers.filter((name) => !name.startsWith("."))) requirePackage(file, specifier);
    for (const specifier of specifiers.filter((name) => name.startsWith("."))) {
      const target = importTarget(rules, file, specifier);
      if (!target)
        throw new Error(
          `${basename(file)}${lineOf(file, specifier)} imports "${specifier}", which does not exist beside it`,
        );
      imports.set(specifier, target);
      if ("helper" in target) reached.add(target.helper);
    }
    modules.set(file, { code, map, imports, gap });
  }
  if (!rules.setup) return { entry: path, modules };
  const inOrder = [...rules.setup, path];
  const entry = `${path} with its setup`;
  const code = inOrder.map((file) => `require(${JSON.stringify(file)});`).join("");
  return {
    entry,
    modules: modules.set(entry, { code, imports: new Map(inOrder.map((helper) => [helper, { helper }])) }),
  };
}

function compileFile(path: string): CompiledFile {
  const name = basename(path);
  let text: string;
  try {
    text = decodeText(readFileSync(path)).text;
  } catch (error) {
    throw new Error(`cannot read ${name}: ${causeOf(error)}`);
  }
  // The grader's own bundle is part of the key, so that a new version compiles afresh.
  const key = `${statSync(__filename).mtimeMs} ${ts.version} ${text}`;
  const entry = new CacheEntry(path, key);
  const cached = entry.read();
  if (cached) return JSON.parse(cached.toString());
  const compiled = compileText(name, text);
  entry.write(Buffer.from(JSON.stringify(compiled)));
  return compiled;
}

function compileText(name: string, text: string): CompiledFile {
  const result = transpile({ path: name, text }, text);
  if ("fault" in result)
    throw new Error(`${name} has a syntax error on line ${result.fault.location?.line}: ${result.fault.message}`);
  // Found before any test runs, so that the refusal does not depend on how far a submission gets.
  const unsupported = unsupportedIn(text);
  const first = unsupported.find(({ isLocal }) => !isLocal) ?? unsupported.at(0);
  const gap = first && `${name} line ${first.line} uses ${first.what}, which Rollcall does not support`;
  if (first && !first.isLocal) throw new Error(gap);
  return { code: result.code, map: result.map, specifiers: result.specifiers, gap };
}

/** A package that is imported at the top of a file is needed by every test. Any other is looked for when it is used. */
function requirePackage(file: string, specifier: string): void {
  if (OWN_PACKAGES.includes(specifier)) return;
  try {
    createRequire(file).resolve(specifier);
  } catch {
    const line = lineOf(file, specifier, /^(?:import|export|const|let|var|require|\})/);
    if (line)
      throw new Error(`${basename(file)}${line} imports the package "${specifier}", which is not installed beside it`);
  }
}

function lineOf(file: string, specifier: string, start = /^/): string {
  const lines = decodeText(readFileSync(file)).text.split("\n");
  const at = lines.findIndex((line) => start.test(line) && line.replaceAll("'", '"').includes(`"${specifier}"`));
  return at < 0 ? "" : ` line ${at + 1}`;
}
