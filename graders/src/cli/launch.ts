#!/usr/bin/env node
// Starts the command, or in one of its worker threads the bundle that the thread is for.
import { join } from "node:path";
import { workerData } from "node:worker_threads";
import { requireWithCodeCache } from "../base/code-cache";

requireWithCodeCache(join(__dirname, workerData?.bundle ?? "command.js"));
