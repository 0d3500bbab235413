import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import ts from "typescript";
import { CacheEntry } from "../base/cache-entry";
import { causeOf } from "../base/input-error";
import { decodeText } from "../base/text-encoding";
import { importTarget } from "../kit/import-rules";
import type { CompiledSuite, SuiteModule, SuiteRequest } from "./suite";
import { transpile } from "./transpile";

const MODULE_MOCKS =
  "mock doMock unmock dontMock deepUnmock setMock unstable_mockModule requireActual requireMock createMockFromModule " +
  "enableAutomock resetModules isolateModules isolateModulesAsync";
const SNAPSHOT_MATCHER = /^to(Match|ThrowErrorMatching)(Inline)?Snapshot$/;

/** Throws, in words for the suite's author, if the suite cannot be used. */
export function compileSuite({ path, rules }: SuiteRequest): CompiledSuite {
  const modules = new Map<string, SuiteModule>();
  const reached = new Set([path]);
  for (const file of reached) {
    const { code, specifiers } = compileFile(file);
    const imports: SuiteModule["imports"] = new Map();
    for (const specifier of specifiers.filter((name) => name.startsWith("."))) {
      const target = importTarget(rules, file, specifier);
      if (!target) throw new Error(`${basename(file)} imports "${specifier}", which does not exist`);
      imports.set(specifier, target);
      if ("helper" in target) reached.add(target.helper);
    }
    modules.set(file, { code, imports });
  }
  return { entry: path, modules };
}

function compileFile(path: string): { code: string; specifiers: string[] } {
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

function compileText(name: string, text: string): { code: string; specifiers: string[] } {
  const result = transpile({ path: name, text }, text, false);
  if ("fault" in result)
    throw new Error(`${name} has a syntax error on line ${result.fault.location?.line}: ${result.fault.message}`);
  // Found before any test runs, so that the refusal does not depend on how far a submission gets.
  const unsupported =
    /jest\s*\.|Snapshot/.test(text) && unsupportedIn(ts.createSourceFile("suite.ts", text, ts.ScriptTarget.Latest));
  if (unsupported) throw new Error(`${name} uses ${unsupported}, which Rollcall does not support`);
  return { code: result.code, specifiers: result.specifiers };
}

function unsupportedIn(node: ts.Node): string | undefined {
  if (ts.isPropertyAccessExpression(node)) {
    const { expression, name } = node;
    if (SNAPSHOT_MATCHER.test(name.text)) return `snapshots (${name.text})`;
    const onJest = ts.isIdentifier(expression) && expression.text === "jest";
    if (onJest && MODULE_MOCKS.split(" ").includes(name.text)) return `module mocks (jest.${name.text})`;
  }
  return ts.forEachChild(node, unsupportedIn);
}
