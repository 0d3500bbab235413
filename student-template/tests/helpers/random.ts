// Math.random() under plain Jest. The grader's sandbox makes the same draws, so both judge a close case alike.
import { createCipheriv, createHash } from "node:crypto";

let stream: () => number = Math.random;
let upcoming: number[] = [];
let used = 0;
let forced: { draw: number; count: number } | undefined;

/** Stays the same function for the whole file, so code that kept a reference to Math.random follows each reseeding. */
function random(): number {
  if (forced && forced.count++ === 0) return forced.draw;
  return used < upcoming.length ? upcoming[used++] : stream();
}

/** Makes Math.random() a stream that depends only on `seed`. */
export function seedRandom(seed: string): void {
  [stream, upcoming, used] = [drawsFrom(seed), [], 0];
  Math.random = random;
}

export function upcomingDraws(count: number): number[] {
  [upcoming, used] = [upcoming.slice(used), 0];
  while (upcoming.length < count) upcoming.push(stream());
  return upcoming.slice(0, count);
}

export function withFirstDraw(draw: number, trial: () => unknown): { outcome: unknown; draws: number } {
  forced = { draw, count: 0 };
  try {
    return { outcome: trial(), draws: forced.count };
  } finally {
    forced = undefined;
  }
}

/** An AES keystream, of which each eight bytes make the 53 bits of one draw. */
export function drawsFrom(seed: string): () => number {
  const cipher = createCipheriv("aes-256-ctr", createHash("sha256").update(seed).digest(), Buffer.alloc(16));
  const zeros = Buffer.alloc(4096);
  let bytes = zeros;
  let used = zeros.length;
  return () => {
    if (used === zeros.length) [bytes, used] = [cipher.update(zeros), 0];
    used += 8;
    return ((bytes.readUInt32BE(used - 8) >>> 5) * 2 ** 26 + (bytes.readUInt32BE(used - 4) >>> 6)) / 2 ** 53;
  };
}
