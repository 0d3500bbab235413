// A bundle of its own, since few submissions use it.
import { Buffer } from "buffer/";

export { Buffer };

// The package reads both alphabets as "base64", but does not know the name of the second.
const isForUrls = (value: unknown): boolean => typeof value === "string" && value.toLowerCase() === "base64url";

/** `first` is the first argument that can be an encoding. */
function acceptBase64url(owner: object, name: string, first: number): void {
  const method = Reflect.get(owner, name);
  Reflect.set(owner, name, function (this: unknown, ...args: unknown[]): unknown {
    const at = args.findIndex((value, index) => index >= first && isForUrls(value));
    if (at < 0) return method.apply(this, args);
    const result = method.apply(this, args.with(at, "base64"));
    return typeof result === "string" ? result.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") : result;
  });
}

for (const name of ["from", "byteLength", "alloc"]) acceptBase64url(Buffer, name, 1);
for (const name of ["write", "fill", "includes", "indexOf", "lastIndexOf"]) acceptBase64url(Buffer.prototype, name, 1);
acceptBase64url(Buffer, "isEncoding", 0);
acceptBase64url(Buffer.prototype, "toString", 0);

// Node takes any bytes where the package wants a `Buffer`.
for (const name of ["equals", "copy", "indexOf", "lastIndexOf", "fill"]) {
  const method = Reflect.get(Buffer.prototype, name);
  Reflect.set(Buffer.prototype, name, function (this: Buffer, first: unknown, ...rest: unknown[]): unknown {
    const isPlain = first instanceof Uint8Array && !Buffer.isBuffer(first);
    return method.call(
      this,
      isPlain ? Buffer.from(first.buffer as ArrayBuffer, first.byteOffset, first.length) : first,
      ...rest,
    );
  });
}

// The package spells only `readBigUInt64LE` and its like.
for (const name of Object.keys(Buffer.prototype).filter((key) => key.includes("BigUInt")))
  Reflect.set(Buffer.prototype, name.replace("UInt", "Uint"), Reflect.get(Buffer.prototype, name));
