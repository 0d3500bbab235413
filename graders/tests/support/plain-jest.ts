import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, scratch } from "./cli";

export interface JestFile {
  name: string;
  message: string;
  assertionResults: { ancestorTitles: string[]; title: string; status: string }[];
}

/** Runs the test files in a folder under plain Jest and ts-jest, with no type checking. */
export function plainJest(folder: string, config: object = {}): JestFile[] {
  const tsconfig = { target: "ES2023", module: "commonjs", isolatedModules: true, esModuleInterop: true };
  const transform = { "\\.ts$": [require.resolve("ts-jest"), { diagnostics: false, tsconfig }] };
  const output = join(scratch(), "results.json");
  const whole = JSON.stringify({ rootDir: folder, transform, modulePaths: [join(root, "node_modules")], ...config });
  const args = [
    join(root, "node_modules/jest/bin/jest.js"),
    "--config",
    whole,
    "--json",
    "--outputFile",
    output,
    "--silent",
  ];
  spawnSync(process.execPath, args, { cwd: folder, stdio: "ignore" });
  return JSON.parse(readFileSync(output, "utf8")).testResults;
}
