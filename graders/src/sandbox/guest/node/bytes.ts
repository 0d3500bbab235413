import { library } from "./core";

const encode = (text: string, encoding = "utf8"): number[] => library("encode", text, encoding);
const decode = (bytes: Uint8Array, encoding = "utf8"): string => library("decode", [...bytes], encoding);

/** The part of Node's `Buffer` that turning text and random bytes into numbers needs. */
export class Buffer extends Uint8Array {
  static override from(source: unknown, encoding?: unknown): Buffer {
    return new Buffer((typeof source === "string" ? encode(source, encoding as string) : source) as number[]);
  }

  static alloc(size: number): Buffer {
    return new Buffer(size);
  }

  static concat(parts: Uint8Array[]): Buffer {
    return new Buffer(parts.flatMap((part) => [...part]));
  }

  static byteLength(text: string, encoding?: string): number {
    return encode(text, encoding).length;
  }

  static isBuffer(value: unknown): boolean {
    return value instanceof Buffer;
  }

  override toString(encoding?: string): string {
    return decode(this, encoding);
  }

  readUIntBE(offset: number, length: number): number {
    return this.subarray(offset, offset + length).reduce((sum, byte) => sum * 256 + byte, 0);
  }

  readUIntLE(offset: number, length: number): number {
    return this.subarray(offset, offset + length).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }
}

for (const type of "Int8 Uint8 Int16 Uint16 Int32 Uint32 BigInt64 BigUint64 Float32 Float64".split(" ")) {
  const name = type.replace("Float32", "Float").replace("Float64", "Double");
  for (const order of type.endsWith("8") ? [""] : ["BE", "LE"]) {
    function read(this: Buffer, offset = 0): unknown {
      const view = new DataView(this.buffer, this.byteOffset, this.byteLength);
      return Reflect.get(view, `get${type}`).call(view, offset, order === "LE");
    }
    Object.assign(Buffer.prototype, {
      [`read${name}${order}`]: read,
      [`read${name.replace("Uint", "UInt")}${order}`]: read,
    });
  }
}

export class TextEncoder {
  encode(text = ""): Uint8Array {
    return new Uint8Array(encode(text));
  }
}

export class TextDecoder {
  decode(bytes: Uint8Array = new Uint8Array(0)): string {
    return decode(new Uint8Array(bytes));
  }
}

export const btoa = (text: string): string => decode(new Uint8Array(encode(text, "latin1")), "base64");
export const atob = (text: string): string => decode(new Uint8Array(encode(text, "base64")), "latin1");
