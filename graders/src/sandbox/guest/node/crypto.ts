import { Buffer } from "./bytes";
import { library, seededDraw } from "./core";

function getRandomValues<View extends ArrayBufferView>(view: View): View {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  for (let index = 0; index < bytes.length; index++) bytes[index] = seededDraw() * 256;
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

function createHash(algorithm: string): object {
  const parts: Buffer[] = [];
  return {
    update(data: never, encoding?: never): object {
      parts.push(Buffer.from(data, encoding));
      return this;
    },
    digest(encoding?: string): Buffer | string {
      const digest = new Buffer(library<number[]>("hash", algorithm, [...Buffer.concat(parts)]));
      return encoding ? digest.toString(encoding) : digest;
    },
  };
}

export const webcrypto: object = { getRandomValues, randomUUID };

export const crypto: object = {
  ...webcrypto,
  webcrypto,
  createHash,
  randomInt,
  randomFillSync: getRandomValues,
  randomBytes: (size: number): Buffer => getRandomValues(new Buffer(size)),
};
