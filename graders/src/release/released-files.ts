import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Files, json, listFiles, readFile } from "./files";
import { GRADER_FOLDER } from "./grader-copy";
import { readJson } from "./npm-project";

/** Tells an update which files came from the course, and whether they have been edited. */
export const RECORD = `${GRADER_FOLDER}/released.json`;

/** Each released path, with its fingerprint where that is known. */
export type ReleasedFiles = Map<string, string | undefined>;

/** Git may change line endings in a clone. */
export function fingerprint(content: Buffer): string {
  return createHash("sha256").update(content.toString("latin1").replaceAll("\r\n", "\n")).digest("hex").slice(0, 16);
}

export function withRecord(files: Files): Files {
  const record = Object.fromEntries([...files].map(([path, content]) => [path, fingerprint(content)]));
  return new Map([...files, [RECORD, json(record)]]);
}

export function releasedFiles(dir: string): ReleasedFiles {
  return existsSync(join(dir, RECORD)) ? new Map(Object.entries(readJson(join(dir, RECORD)))) : withoutRecord(dir);
}

const IN_EVERY_RELEASE =
  "README.md GUIDE.md jest.config.js tsconfig.json package.json package-lock.json .gitignore .gitattributes .npmrc " +
  ".github/workflows/grade.yml";

const IN_EVERY_GRADER = /^(?:package\.json$|assignments\/|student-template\/|graders\/dist\/)/;

/** Version 1.0 kept no record, but its grader has a copy of each check and program. */
function withoutRecord(dir: string): ReleasedFiles {
  const released: ReleasedFiles = new Map(IN_EVERY_RELEASE.split(" ").map((path) => [path, undefined]));
  for (const path of listFiles(join(dir, GRADER_FOLDER)).filter((path) => IN_EVERY_GRADER.test(path))) {
    const print = fingerprint(readFile(join(dir, GRADER_FOLDER, path)));
    released.set(`${GRADER_FOLDER}/${path}`, print);
    if (path.startsWith("student-template/")) released.set(path.slice("student-template/".length), print);
    if (/^assignments\/[^/]+\/rubric\.json$/.test(path))
      released.set(path.replace(/rubric\.json$/, "README.md"), undefined);
  }
  return released;
}
