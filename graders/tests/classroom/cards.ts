import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/cli";

export const RIGHT = readFileSync(
  join(root, "examples/class/submissions/sampleada_1001_800107_PlayingCard.ts"),
  "utf8",
);

/** Loses the 5 points for types and nothing else. */
export const TYPE_ERROR = RIGHT.replace("getValue(): number", "getValue(): string");
export const SYNTAX_ERROR = RIGHT.replace("getSuit(): number {", "getSuit(): number");
export const ENDLESS = RIGHT.replace('return "Joker";', "while (true) {}");
export const TEMPLATE = readFileSync(join(root, "student-template/src/PlayingCard.ts"), "utf8");

export const ONLY_CARDS = ["--assignment", "playing-card"];
