import { type Cipher, createCipheriv, createHash } from "node:crypto";

/** Uniform draws in [0, 1) with 53 bits each, from an AES keystream. The same name always gives the same draws. */
export class RandomStream {
  private cipher: Cipher | undefined;
  private spare: Float64Array = new Float64Array(0);
  private used = 0;

  constructor(private readonly name: string) {}

  take(count: number): Float64Array {
    this.cipher ??= createCipheriv("aes-256-ctr", createHash("sha256").update(this.name).digest(), Buffer.alloc(16));
    const bytes = this.cipher.update(Buffer.alloc(count * 8));
    const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const draws = new Float64Array(count);
    for (let index = 0; index < count; index++) {
      draws[index] = ((words.getUint32(index * 8) >>> 5) * 2 ** 26 + (words.getUint32(index * 8 + 4) >>> 6)) / 2 ** 53;
    }
    return draws;
  }

  next(): number {
    if (this.used === this.spare.length) [this.spare, this.used] = [this.take(256), 0];
    return this.spare[this.used++];
  }
}
