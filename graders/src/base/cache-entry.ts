import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { writeWhole } from "./write-file";

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

let folder: string | undefined;

/**
 * Something that is slow to make from trusted files, kept in `node_modules/.cache/rollcall`. Nothing from a submission
 * is ever cached. A cache that cannot be read or written only costs time.
 */
export class CacheEntry {
  private readonly path: string;
  private readonly stamp: Buffer;

  /** There is one entry for each `name`, and it counts only while `key` is the same. */
  constructor(name: string, key: string) {
    folder ??= join(createRequire(__filename).resolve("typescript/package.json"), "../../.cache/rollcall");
    this.path = join(folder, digest(name).toString("hex", 0, 12));
    this.stamp = digest(key);
  }

  read(): Buffer | undefined {
    try {
      const bytes = readFileSync(this.path);
      return bytes.subarray(0, this.stamp.length).equals(this.stamp) ? bytes.subarray(this.stamp.length) : undefined;
    } catch {
      return undefined;
    }
  }

  write(bytes: Buffer): void {
    try {
      writeWhole(this.path, Buffer.concat([this.stamp, bytes]));
    } catch {
      // It is made again next time.
    }
  }
}
