// Bundles the command and its workers into graders/dist.
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { root } from "./ready.mjs";

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: { rollcall: "graders/src/cli/main.ts" },
  outdir: join(root, "graders/dist"),
  bundle: true,
  platform: "node",
  target: "node20",
  external: ["typescript"],
  write: false,
});
for (const { path, contents } of outputFiles) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, contents, { mode: 0o755 });
  renameSync(`${path}.${process.pid}`, path);
}
