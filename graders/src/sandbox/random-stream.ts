import { createCipheriv, createHash } from "node:crypto";

/** Uniform draws in [0, 1) with 53 bits each, from an AES keystream. The same name always gives the same draws. */
export class RandomStream {
  private key: Buffer | undefined;
  private taken = 0;
  private spare: Float64Array = new Float64Array(0);
  private used = 0;

  constructor(private readonly name: string) {}

  take(count: number): Float64Array {
    const draws = this.peek(count, 0);
    this.taken += count;
    return draws;
  }

  /** The next `count` draws for a reader that has yet to use the last `inHand` that it took. */
  peek(count: number, inHand: number): Float64Array {
    this.key ??= createHash("sha256").update(this.name).digest();
    const start = this.taken - inHand;
    // Each block of the keystream makes two draws.
    const block = Buffer.alloc(16);
    block.writeUIntBE(Math.floor(start / 2), 10, 6);
    const skipped = (start % 2) * 8;
    const bytes = createCipheriv("aes-256-ctr", this.key, block).update(Buffer.alloc(skipped + count * 8));
    const words = new DataView(bytes.buffer, bytes.byteOffset + skipped);
    const draws = new Float64Array(count);
    for (let index = 0; index < count; index++) {
      draws[index] = ((words.getUint32(index * 8) >>> 5) * 2 ** 26 + (words.getUint32(index * 8 + 4) >>> 6)) / 2 ** 53;
    }
    return draws;
  }

  next(): number {
    if (this.used === this.spare.length) [this.spare, this.used] = [this.take(this.taken < 1024 ? 256 : 4096), 0];
    return this.spare[this.used++];
  }
}
