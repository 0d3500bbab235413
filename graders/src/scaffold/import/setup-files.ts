import { dirname, join, resolve, sep } from "node:path";
import { readText } from "../../grading/suite-files";
import { moduleAt } from "../../kit/import-rules";

const CONFIGS = ["package.json", ...["js", "cjs", "mjs", "ts", "json"].map((ending) => `jest.config.${ending}`)];

/** The setup files that Jest's settings name, from `dir` down to each test. The settings are read, never run. */
export function setupFiles(dir: string, tests: string[]): string[] {
  const folders = new Set([dir]);
  for (const test of tests) for (let at = dirname(test); at.startsWith(dir + sep); at = dirname(at)) folders.add(at);
  const found = [...folders].flatMap((folder) =>
    CONFIGS.flatMap((name) => [
      ...readText(join(folder, name)).matchAll(/^[^/\n]*?setupFiles(?:AfterEnv)?["']?\s*:\s*\[([^\]]*)/gm),
    ])
      .flatMap(([, list]) => [...list.matchAll(/["'`](?:<rootDir>\/)?([^"'`]+)["'`]/g)])
      .flatMap(([, path]) => moduleAt(resolve(folder, path)) ?? []),
  );
  return [...new Set(found)];
}
