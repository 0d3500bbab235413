// Math.random() under plain Jest. The grader's sandbox makes the same draws, so both judge a close case alike.
import { createCipheriv, createHash } from "node:crypto";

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
  stream = drawsFrom(seed);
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

/** An AES keystream, of which each eight bytes make the 53 bits of one draw. */
export function drawsFrom(seed: string): () => number {
  const cipher = createCipheriv("aes-256-ctr", createHash("sha256").update(seed).digest(), Buffer.alloc(16));
  const zeros = Buffer.alloc(4096);
  let bytes = zeros;
  let used = zeros.length;
  return () => {
    if (used === zeros.length) {
      bytes = cipher.update(zeros);
      used = 0;
    }
    used += 8;
    return ((bytes.readUInt32BE(used - 8) >>> 5) * 2 ** 26 + (bytes.readUInt32BE(used - 4) >>> 6)) / 2 ** 53;
  };
}
