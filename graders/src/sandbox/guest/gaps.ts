import { defineProperty } from "../wire/captured";

/**
 * What Node 20, 22 or 24 has and the engine lacks, by the global that has it. `tests/sandbox/node-gaps.test.ts`
 * compares the two. The list is fixed, so that a score does not depend on the version of Node.
 */
export const BUILT_IN_GAPS: Record<string, string> = {
  globalThis: `URLSearchParams DOMException AbortController AbortSignal Event EventTarget TransformStream
    TransformStreamDefaultController WritableStream WritableStreamDefaultController
    WritableStreamDefaultWriter ReadableStream ReadableStreamDefaultReader ReadableStreamBYOBReader
    ReadableStreamBYOBRequest ReadableByteStreamController ReadableStreamDefaultController
    ByteLengthQueuingStrategy CountQueuingStrategy TextEncoderStream TextDecoderStream CompressionStream
    DecompressionStream BroadcastChannel MessageChannel MessagePort MessageEvent Blob File Performance
    PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver PerformanceObserverEntryList
    PerformanceResourceTiming fetch FormData Headers Request Response Atomics WebAssembly Crypto CryptoKey
    SubtleCrypto CustomEvent WebSocket Navigator navigator URLPattern CloseEvent SuppressedError
    DisposableStack AsyncDisposableStack`,
  Array: "fromAsync",
  RegExp: `input $_ lastMatch $& lastParen $+ leftContext $\` rightContext $' $1 $2 $3 $4 $5 $6 $7 $8 $9`,
  Error: "prepareStackTrace",
  JSON: "rawJSON isRawJSON",
  console: "Console context createTask",
};

export const namesIn = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** Makes each of `names` a property that is worked out when it is read. Code may put its own value there. */
export function defineLazily(owner: object, names: readonly string[], read: (name: string) => unknown): void {
  for (let index = 0; index < names.length; index++) {
    const name = names[index];
    defineProperty(owner, name, {
      __proto__: null,
      configurable: true,
      get: () => read(name),
      set(this: object, value: unknown): void {
        defineProperty(this, name, {
          __proto__: null,
          value,
          writable: true,
          configurable: true,
          enumerable: true,
        } as PropertyDescriptor);
      },
    } as PropertyDescriptor);
  }
}

export function markLacking(
  owner: object,
  ownerName: string,
  names: readonly string[],
  reached: (name: string) => object,
): void {
  defineLazily(owner, names, (name) => reached(ownerName === "globalThis" ? name : `${ownerName}.${name}`));
}
