import { library } from "./core";
import { partly, refuse } from "./lacking";

export const encode = (text: string, encoding = "utf8"): number[] => library("encode", text, encoding);
export const decode = (bytes: ArrayLike<number>, encoding = "utf8"): string =>
  library("decode", Array.from(bytes), encoding);

export function bytesOf(source: ArrayBufferView | ArrayBuffer): Uint8Array {
  return ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
}

export class TextEncoder {
  get encoding(): string {
    return "utf-8";
  }

  encode(text: unknown = ""): Uint8Array {
    return new Uint8Array(encode(String(text)));
  }
}

export class TextDecoder {
  readonly #settings: [label?: string, options?: object];

  constructor(...settings: [label?: string, options?: object]) {
    this.#settings = settings;
  }

  decode(source: ArrayBufferView | ArrayBuffer = new Uint8Array(0), options?: { stream?: boolean }): string {
    if (options?.stream) refuse("TextDecoder's stream option");
    return library("decodeText", [...bytesOf(source)], ...this.#settings);
  }
}

partly("TextEncoder.prototype", TextEncoder.prototype);
partly("TextDecoder.prototype", TextDecoder.prototype);

export const btoa = (text: unknown): string => library("btoa", String(text));
export const atob = (text: unknown): string => library("atob", String(text));
