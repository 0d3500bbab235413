import { join } from "node:path";
import { locate } from "../../src/intake/locate";
import { readSubmission } from "../../src/intake/read-submission";
import { submissionOf } from "../../src/intake/submission";
import { openDownload } from "../../src/platforms/download";
import { scratch } from "../support/cli";
import { zip } from "../support/zip";

// Every student in these tests is invented.

export const STUB = `/** A card. */\nexport class Card {\n  value(): number {\n    throw new Error("not written yet");\n  }\n}\n`;
export const card = (value: number) => `export class Card {\n  value() {\n    return ${value}; // “café”\n  }\n}\n`;
export const CARD = card(1);
export const WANTED = { fileName: "Card.ts", stub: STUB };

const sourceFiles = (files: Record<string, string>) => Object.entries(files).map(([path, text]) => ({ path, text }));
export const inMemory = (files: Record<string, string>) => submissionOf("someone", sourceFiles(files));

export const saved = (name: string, content: string | Buffer) => join(scratch({ [name]: content }), name);

export const locateAt = async (path: string) => locate(await readSubmission(path), WANTED);

export const review = (text: string) => ({ level: "review", message: expect.stringContaining(text) });
export const info = (text: string) => ({ level: "info", message: expect.stringContaining(text) });
export const found = (path: string, notes: object[] = [], text = CARD) => ({
  kind: "found",
  file: { path, text },
  notes,
});

/** A download with everything read: each student has their `files` by path, and where the card was `located`. */
export async function readAll(path: string) {
  const download = await openDownload(path);
  const students = await Promise.all(
    download.students.map(async ({ read, ...student }) => {
      const submission = await read();
      const files = Object.fromEntries(submission.files.map(({ path, text }) => [path, text]));
      return { ...student, files, located: locate(submission, WANTED) };
    }),
  );
  await download.close();
  return { platform: download.platform, students, unused: download.unused };
}

export const readZipped = (files: Parameters<typeof zip>[0]) => readAll(saved("download.zip", zip(files)));
