import { message, send } from "./link";
import { runOnHost } from "./mirrors";

const Draws = Float64Array;
const FIRST_BATCH = 64;
const LARGEST_BATCH = 8192;

let draws = new Draws(0);
let size = 0;
let next = 0;
/** `size`, or 0 while draws are spied on or forced. `Math.random` tests only this, because it runs so often. */
let open = 0;
let spied = false;

/** While `active`, calls to `Math.random` are counted, and the first one returns `first`. */
export const forcing = { active: false, first: 0, count: 0 };

/** The next draw from the seeded stream, which is never forced or spied on. */
export function seededDraw(): number {
  if (next >= size) {
    size = size === 0 ? FIRST_BATCH : size < LARGEST_BATCH ? size * 2 : size;
    draws = new Draws(send(message("draws", size)) as ArrayBuffer);
    next = 0;
    reopen();
  }
  return draws[next++];
}

export function drawsInHand(): number {
  return size - next;
}

function slowDraw(): number {
  if (forcing.active && forcing.count++ === 0) return forcing.first;
  return spied ? (runOnHost(message("spiedRandom")) as number) : seededDraw();
}

function reopen(): void {
  open = spied || forcing.active ? 0 : size;
}

export function setRandomMode(restart: boolean, isSpied: boolean): void {
  if (restart) size = next = 0;
  spied = isSpied;
  reopen();
}

export function setForcing(active: boolean): void {
  forcing.active = active;
  reopen();
}

Math.random = function random(): number {
  return next < open ? draws[next++] : slowDraw();
};
