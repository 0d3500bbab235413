// Bundles the command, its two workers, the sandbox's guest code and the review page into graders/dist.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { copyLockfile } from "./copy-lockfile.mjs";
import { exportTable } from "./export-table.mjs";
import { root } from "./ready.mjs";
import { thirdPartyNotices } from "./third-party-notices.mjs";
import { trialBundles } from "./trial-bundles.mjs";

const dist = join(root, "graders/dist");
const source = (path) => join(root, "graders/src", path);

/** jest-circus asks where jest-each is installed, only to trim stack traces. In a bundle it is nowhere. */
const withoutResolve = {
  name: "without-resolve",
  setup: ({ onLoad }) =>
    onLoad({ filter: /jest-circus.build.index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace("require.resolve('jest-each')", "__filename"),
    })),
};

const common = { absWorkingDir: root, outdir: dist, bundle: true, write: false, metafile: true, logLevel: "error" };
const builds = await Promise.all([
  build({
    ...common,
    entryPoints: {
      guest: source("sandbox/guest/main.ts"),
      "guest-node": source("sandbox/guest/node/index.ts"),
      "guest-buffer": source("sandbox/guest/node/buffer.ts"),
      "guest-events": source("sandbox/guest/node/events.ts"),
    },
    format: "iife",
    globalName: "guest",
    target: "es2022",
    // Every sandbox compiles the guest afresh, so it is kept small.
    minify: true,
  }),
  build({
    ...common,
    entryPoints: {
      "compile-worker": source("compile/worker.ts"),
      "run-worker": source("run/worker.ts"),
      "trial-worker": source("trial/worker.ts"),
      "review-server": source("review/serve.ts"),
      command: source("cli/main.ts"),
      rollcall: source("cli/launch.ts"),
    },
    platform: "node",
    target: "node20",
    alias: {
      typescript: source("compile/cached-typescript.cts"),
      "@jest/expect": source("run/stand-ins/jest-expect.ts"),
      "jest-message-util": source("run/stand-ins/jest-message-util.ts"),
      "@jitl/quickjs-wasmfile-release-sync/emscripten-module": createRequire(import.meta.url).resolve(
        "@jitl/quickjs-wasmfile-release-sync/emscripten-module",
      ),
    },
    plugins: [withoutResolve],
  }),
  build({
    ...common,
    entryPoints: ["preset", "transformer", "environment", "reporter"].map((name) => ({
      in: source(`local-jest/${name}.ts`),
      out: `jest-${name}`,
    })),
    platform: "node",
    target: "node20",
    external: ["jest-environment-node", "typescript"],
  }),
  build({ ...common, ...trialBundles }),
  build({ ...common, entryPoints: { "review-page": source("review/page/main.tsx") }, target: "es2022", minify: true }),
]);

const wasm = createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm");
const outputs = [
  { path: "quickjs.wasm", contents: exportTable(readFileSync(wasm)) },
  {
    path: "THIRD-PARTY-NOTICES.txt",
    contents: thirdPartyNotices(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
  },
  ...builds.flatMap(({ outputFiles }) => outputFiles),
];
mkdirSync(dist, { recursive: true });
copyLockfile(dist);
// The command comes last, because its time marks the build as done.
for (const { path, contents } of outputs) {
  const target = join(dist, basename(path));
  writeFileSync(`${target}.${process.pid}`, contents, { mode: path.endsWith("rollcall.js") ? 0o755 : 0o644 });
  renameSync(`${target}.${process.pid}`, target);
}
