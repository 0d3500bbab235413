// Math.random() under plain Jest. The grader has its own, inside the sandbox.
import { createHash } from "node:crypto";

let stream: () => number = Math.random;
let forcedDraw: number | undefined;
let drawCount = 0;

/** Stays the same function for the whole file, so code that kept a reference to Math.random follows each reseeding. */
function random(): number {
  const draw = forcedDraw ?? stream();
  forcedDraw = undefined;
  drawCount++;
  return draw;
}

/** Makes Math.random() a stream that depends only on `seed`. */
export function seedRandom(seed: string): void {
  stream = sfc32(createHash("sha256").update(seed).digest());
  Math.random = random;
}

/** Runs `run`, whose first Math.random() returns `draw`, and counts its draws. */
export function withFirstDraw(draw: number, run: () => void): number {
  Math.random = random;
  forcedDraw = draw;
  drawCount = 0;
  try {
    run();
    return drawCount;
  } finally {
    forcedDraw = undefined;
  }
}

/** The Small Fast Counting generator. Two of its words make the 53 bits of one draw. */
function sfc32(seed: Buffer): () => number {
  let [a, b, c, counter] = [0, 4, 8, 12].map((offset) => seed.readInt32LE(offset));
  const word = (): number => {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result;
  };
  return () => ((word() >>> 5) * 2 ** 26 + (word() >>> 6)) / 2 ** 53;
}
