// Takes the place of `node:util` in the bundle, for the titles of `test.each`.
import { format as formatAll } from "../../../sandbox/guest/node/inspect";

export const format = (...args: unknown[]): string => formatAll(args);
