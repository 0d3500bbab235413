// Runs graders/bench, which is TypeScript.
import { createRequire } from "node:module";
import { makeReady } from "./ready.mjs";

makeReady();
const require = createRequire(import.meta.url);
require("esbuild-register/dist/node").register({ target: "node20" });
require("../bench/main.ts");
