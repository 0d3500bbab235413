import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import ts from "typescript";

export const LIB = "/lib/";
export const NODE_INDEX = "/node/index.d.ts";

/** Node's declarations take longer to read than everything else together, and most code needs only this much of them. */
export const CONSOLE: string = `${LIB}console.d.ts`;
const CONSOLE_TEXT =
  'declare var console: Record<"log" | "info" | "warn" | "error" | "debug", (...data: any[]) => void>;';

/** It stands for `PARTS` and all that they refer to, some sixty files, which every new checker would have to merge. */
export const LANGUAGE = "lib.es5.d.ts";
/** Node 20 also runs these parts of ES2024. */
const PARTS = ["es2023", "es2024.string", "es2024.regexp", "es2024.arraybuffer"];

let language: Map<string, string> | undefined;

/** The text of one of TypeScript's or Node's declaration files, by its path in the compiler's file system. */
export function readDeclarations(path: string): string | undefined {
  if (path === CONSOLE) return CONSOLE_TEXT;
  language ??= readLanguage();
  if (path === LIB + LANGUAGE) return [...language.values()].join("\n");
  return language.has(path) ? "" : readReal(path);
}

/** In the order in which TypeScript reads them, since that orders overloads. */
function readLanguage(): Map<string, string> {
  const pathOf = (name: string): string => `${LIB}lib.${name}.d.ts`;
  const texts = new Map(PARTS.map((name) => [name, ""]));
  for (const name of texts.keys()) {
    const text = readReal(pathOf(name)) as string;
    texts.set(name, text);
    for (const [, other] of text.matchAll(/^\/\/\/ <reference lib="(.+?)"/gm))
      if (!texts.has(other)) texts.set(other, "");
  }
  const order: string[] = Reflect.get(ts, "libs");
  return new Map(order.filter((name) => texts.has(name)).map((name) => [pathOf(name), texts.get(name) as string]));
}

function readReal(path: string): string | undefined {
  const [, lib, node] =
    /^\/lib\/(lib\.[\w.]+\.d\.ts)$|^\/node\/((?:[\w-]+(?:\.\d+)?\/)*[\w.-]+\.d\.ts)$/.exec(path) ?? [];
  if (!lib && !node) return undefined;
  const folder = lib
    ? dirname(ts.getDefaultLibFilePath({}))
    : dirname(createRequire(__filename).resolve("@types/node/package.json"));
  const real = join(folder, lib ?? node);
  return ts.sys.fileExists(real) ? readFileSync(real, "utf8") : undefined;
}
