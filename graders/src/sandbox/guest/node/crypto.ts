import { bundle, library, seededDraw } from "./core";
import { partly, refuse } from "./lacking";
import { bytesOf, decode, encode } from "./text";

const buffer = (bytes: ArrayLike<number>): Uint8Array => bundle("buffer").Buffer.from(bytes as number[]);

function getRandomValues<View extends ArrayBufferView>(view: View): View {
  // Most code asks for 32-bit words, and one draw fills a word.
  const isWords = view instanceof Uint32Array;
  const parts = isWords ? view : bytesOf(view);
  for (let index = 0; index < parts.length; index++) parts[index] = seededDraw() * (isWords ? 2 ** 32 : 256);
  return view;
}

function randomInt(first: number, second?: number): number {
  const min = second === undefined ? 0 : first;
  const max = second ?? first;
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max))
    throw new TypeError("The bounds of randomInt must be safe integers.");
  if (max <= min || max - min >= 2 ** 48) throw new RangeError('The value of "max" is out of range.');
  return min + Math.floor(seededDraw() * (max - min));
}

function randomUUID(): string {
  const digit = (mark: string): string =>
    Math.floor(mark === "x" ? seededDraw() * 16 : 8 + seededDraw() * 4).toString(16);
  return "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, digit);
}

class Hash {
  readonly #algorithm: string;
  #bytes: number[] = [];

  constructor(algorithm: string) {
    this.#algorithm = algorithm;
  }

  update(data: string | ArrayBufferView, encoding?: string): this {
    if (typeof data !== "string" && !ArrayBuffer.isView(data))
      throw new TypeError('The "data" argument must be a string or bytes.');
    this.#bytes = this.#bytes.concat(typeof data === "string" ? encode(data, encoding) : [...bytesOf(data)]);
    return this;
  }

  digest(encoding?: string): Uint8Array | string {
    const digest = library<number[]>("hash", this.#algorithm, this.#bytes);
    return encoding ? decode(digest, encoding) : buffer(digest);
  }
}

partly("crypto.Hash.prototype", Hash.prototype);

function randomFillSync<View extends ArrayBufferView>(view: View, offset = 0, size?: number): View {
  const width = Number(Reflect.get(view, "BYTES_PER_ELEMENT") ?? 1);
  getRandomValues(bytesOf(view).subarray(offset * width, size === undefined ? undefined : (offset + size) * width));
  return view;
}

/** Only the form without a callback is written here. */
function synchronous<Args extends unknown[]>(
  name: string,
  action: (...args: Args) => unknown,
): (...args: Args) => unknown {
  return (...args) =>
    typeof args[args.length - 1] === "function" ? refuse(`crypto.${name} with a callback`) : action(...args);
}

export const webcrypto: object = partly("crypto.webcrypto", { getRandomValues, randomUUID });

export const crypto: object = {
  getRandomValues,
  randomUUID,
  webcrypto,
  Hash,
  createHash: (algorithm: string): Hash => new Hash(algorithm),
  randomInt: synchronous("randomInt", randomInt),
  randomFillSync,
  randomBytes: synchronous("randomBytes", (size: number) => buffer(getRandomValues(new Uint8Array(size)))),
};
