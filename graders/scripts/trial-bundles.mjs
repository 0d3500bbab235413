import { join } from "node:path";
import { root } from "./ready.mjs";

const source = (path) => join(root, "graders/src", path);

/** esbuild's options for what runs inside the sandbox with a student's own tests. */
export const trialBundles = {
  entryPoints: { "trial-tests": source("trial/guest/main.ts"), "trial-wall": source("trial/wall/main.ts") },
  format: "iife",
  globalName: "guest",
  target: "es2022",
  minifyWhitespace: true,
  alias: {
    chalk: source("trial/guest/stand-ins/chalk.cts"),
    "jest-util": source("trial/guest/stand-ins/jest-util.ts"),
    "jest-message-util": source("run/stand-ins/jest-message-util.ts"),
    path: source("trial/guest/stand-ins/path.ts"),
    "node:util": source("trial/guest/stand-ins/util.ts"),
  },
  inject: [source("trial/guest/stand-ins/core.ts")],
  define: { "process.env.NODE_ENV": '"production"' },
};
