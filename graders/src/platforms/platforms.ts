import { blackboard } from "./blackboard";
import { brightspace } from "./brightspace";
import { canvas } from "./canvas";
import { gradescope } from "./gradescope";
import type { Platform } from "./handed-in";
import type { Layout } from "./layout";
import { moodle } from "./moodle";
import { plain } from "./plain";

/** Where several fit a download or an export, the first wins, so those with the least distinctive names come last. */
export const PLATFORMS: Record<Platform, Layout> = { gradescope, blackboard, brightspace, moodle, canvas, plain };
