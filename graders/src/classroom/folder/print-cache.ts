import { createHash } from "node:crypto";
import { join } from "node:path";
import { graderVersion } from "../../base/grader-version";
import { schemaChecker } from "../../base/schema-checker";
import type { SourceFile } from "../../base/source-file";
import { type Print, printsOf } from "../../similar/fingerprints";
import { LAYOUT } from "./layout";
import { replaceFiles } from "./replace-files";
import { readStored, storedJson, unlessDamaged } from "./stored-json";

export const CACHE: string = `${LAYOUT.records}/cache`;
const PRINTS = `${CACHE}/prints.json`;
const PRINT_BYTES = 12;

type Stored = Record<string, string>;

const fault = schemaChecker({
  type: "object",
  required: ["prints"],
  properties: { prints: { type: "object", additionalProperties: { type: "string" } } },
});

/** The fingerprints that a class's last reports compared. Parsing every file again would be most of a regrade. */
export class PrintCache {
  private readonly earlier: Stored;
  private readonly used: Stored = {};

  constructor(private readonly dir: string) {
    this.earlier = unlessDamaged(() => readStored<{ prints: Stored }>(join(dir, PRINTS), fault))?.prints ?? {};
  }

  printsOf(file: SourceFile): Print[] {
    const key = createHash("sha256").update(graderVersion()).update(file.text).digest("base64url");
    this.used[key] ??= this.earlier[key] ?? packed(printsOf(file));
    return unpacked(this.used[key], file.path);
  }

  /** Keeps only those that were asked for. */
  save(): void {
    if (Object.keys({ ...this.used, ...this.earlier }).length === 0) return;
    replaceFiles(this.dir, [
      [`${CACHE}/.gitignore`, "*\n"],
      [PRINTS, storedJson({ prints: this.used })],
    ]);
  }
}

function packed(prints: Print[]): string {
  const bytes = Buffer.alloc(prints.length * PRINT_BYTES);
  for (const [index, { hash, from, to }] of prints.entries())
    for (const [field, value] of [hash, from, to].entries())
      bytes.writeUInt32LE(value, index * PRINT_BYTES + field * 4);
  return bytes.toString("base64");
}

function unpacked(text: string, file: string): Print[] {
  const bytes = Buffer.from(text, "base64");
  return Array.from({ length: bytes.length / PRINT_BYTES }, (_, index) => {
    const field = (place: number): number => bytes.readUInt32LE(index * PRINT_BYTES + place * 4);
    return { hash: field(0), file, from: field(1), to: field(2) };
  });
}
