#!/usr/bin/env node
// Starts the command, or in one of its worker threads the bundle that the thread is for.
import { createRequire } from "node:module";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { isMainThread, workerData } from "node:worker_threads";
import { requireWithCodeCache } from "../base/code-cache";
import { EXIT } from "./exit-status";

// A release holds the built grader, so it can be started before anything is installed.
try {
  createRequire(__filename).resolve("typescript");
} catch {
  console.error("rollcall: the project's packages are not installed. Run npm ci, then try again.");
  process.exit(EXIT.badInput);
}

// Suites are loaded afresh for each submission, and Node 20 would spend a fifth of its time optimising them again and
// again. The first flag, which later versions lack, makes it wait longer. The second has it collect a thread's small heap
// only once that has trebled.
if (isMainThread && process.versions.node.startsWith("20."))
  setFlagsFromString("--interrupt-budget=1500000 --heap-growing-percent=200");

requireWithCodeCache(join(__dirname, workerData?.bundle ?? "command.js"));
