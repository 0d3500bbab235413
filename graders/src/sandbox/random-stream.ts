import { type Cipher, createCipheriv, createHash } from "node:crypto";

/** Making draws has a fixed cost, so at least this many are made at a time. */
const FEWEST_MADE = 256;

/** Uniform draws in [0, 1) with 53 bits each, from an AES keystream. The same name always gives the same draws. */
export class RandomStream {
  private cipher: Cipher | undefined;
  /** The draws from the last that were taken to the last that were made. */
  private made = new Float64Array(0);
  /** The place in `made` of the next draw to take. */
  private place = 0;

  constructor(private readonly name: string) {}

  take(count: number): Float64Array {
    this.forgetTaken();
    const draws = this.peek(count, 0);
    this.place = count;
    return draws;
  }

  /** The next `count` draws for a reader that has yet to use the last `inHand` that it took. */
  peek(count: number, inHand: number): Float64Array {
    const start = this.place - inHand;
    if (start + count > this.made.length) this.make(Math.max(start + count - this.made.length, FEWEST_MADE));
    return this.made.slice(start, start + count);
  }

  next(): number {
    if (this.place === this.made.length) {
      this.forgetTaken();
      this.make(FEWEST_MADE);
    }
    return this.made[this.place++];
  }

  private forgetTaken(): void {
    this.made = this.made.subarray(this.place);
    this.place = 0;
  }

  private make(count: number): void {
    this.cipher ??= createCipheriv("aes-256-ctr", createHash("sha256").update(this.name).digest(), Buffer.alloc(16));
    const bytes = this.cipher.update(Buffer.alloc(count * 8));
    const words = new DataView(bytes.buffer, bytes.byteOffset);
    const made = new Float64Array(this.made.length + count);
    made.set(this.made);
    for (let index = 0, at = this.made.length; index < count; index++, at++) {
      made[at] = ((words.getUint32(index * 8) >>> 5) * 2 ** 26 + (words.getUint32(index * 8 + 4) >>> 6)) / 2 ** 53;
    }
    this.made = made;
  }
}
