// Runs the `rollcall` command from a checkout. npm has moved to the checkout's root, so paths start from INIT_CWD.
import { createRequire } from "node:module";
import { bin, makeReady } from "./ready.mjs";

makeReady();
process.chdir(process.env.INIT_CWD ?? ".");
createRequire(import.meta.url)(bin);
