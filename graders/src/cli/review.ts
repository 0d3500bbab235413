import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Command } from "commander";
import { InputError } from "../base/input-error";
import { distFolder } from "../base/install-root";
import type { ReviewOptions } from "../review/serve";
import { openBrowser } from "./open-browser";
import { kitOption, wholeNumber } from "./options";

export function addReviewCommand(program: Command): void {
  program
    .command("review")
    .description("look through a class folder in the browser: settle, comment and mark by hand")
    .argument("<dir>", "a class folder")
    .option("--port <n>", "the port on 127.0.0.1 (default: a free one)", wholeNumber(0, 65_535))
    .option("--no-open", "only print the address")
    .option("--by <name>", "the name to put on your marks (default: your login name)")
    .addOption(kitOption())
    .action(runReview);
}

async function runReview(dir: string, options: ReviewOptions & { open: boolean }): Promise<void> {
  const bundle = join(distFolder, "review-server.js");
  if (!existsSync(bundle)) throw new InputError("this copy of the grader is for students, and has no review page.");
  const server: typeof import("../review/serve") = createRequire(bundle)(bundle);
  try {
    const { address, stop } = await server.serveReview(dir, options);
    const stopped = new Promise((resolve) => {
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
    });
    console.log(`Review at ${address}\nEach change is saved as you make it. Press Ctrl+C to stop.`);
    if (options.open) openBrowser(address);
    await stopped;
    await stop();
  } catch (error) {
    // That bundle has a copy of the class.
    throw error instanceof server.InputError ? new InputError(error.message) : error;
  }
}
