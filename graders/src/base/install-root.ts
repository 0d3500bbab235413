import { join, resolve } from "node:path";

/** The folder that holds Rollcall's `package.json`. Bundles run from `graders/dist`; tests load this file in place. */
export const installRoot: string = resolve(__dirname, __filename.endsWith(".ts") ? "../../.." : "../..");

export const distFolder: string = join(installRoot, "graders/dist");
