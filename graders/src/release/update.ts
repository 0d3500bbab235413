import { existsSync, lstatSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../base/input-error";
import { writeWhole } from "../base/write-file";
import { followImports } from "../intake/imported-files";
import { type Files, json, listFiles, readFile } from "./files";
import { GRADER_FOLDER } from "./grader-copy";
import { type Manifest, readJson } from "./npm-project";
import { type Change, planUpdate } from "./plan-update";
import { fingerprint, RECORD, type ReleasedFiles, releasedFiles } from "./released-files";

/** The ids of the assignments that a released repository holds. */
export function releasedIds(dir: string): string[] {
  const folder = join(dir, GRADER_FOLDER, "assignments");
  if (!existsSync(folder))
    throw new InputError(
      `${dir} is not a released repository: it has no ${GRADER_FOLDER}/assignments. For a first release, leave out --update.`,
    );
  return readdirSync(folder).filter((id) => existsSync(join(folder, id, "rubric.json")));
}

/** Brings the repository in `dir` up to the release `files`, and describes each change. It can be run again if it stops. */
export function update(dir: string, files: Files): string[] {
  const released = releasedFiles(dir);
  const read = (path: string): Buffer | undefined => readInside(dir, path);
  const { wanted, notes } = withOwnPackages(dir, files);
  for (const path of ["package.json", ...(notes.length > 0 ? ["package-lock.json"] : [])]) {
    const current = read(path);
    if (current) released.set(path, fingerprint(current));
  }
  const changes = planUpdate({ released, imported: importedByOwnTests(dir, released), read }, wanted);
  const record = JSON.parse(String(files.get(RECORD)));
  for (const { action, path } of changes) if (action === "kept") delete record[path];
  // Both are looked at before anything is written, since either may lead through a link.
  const recorded = read(RECORD);
  for (const change of changes) if (change.action === "replaced") read(savedPath(change.path, change.saved));

  // The grader's folder goes last, because it says what was released.
  const isGrader = ({ path }: Change): boolean => path.startsWith(`${GRADER_FOLDER}/`);
  const ordered = [...changes.filter((change) => !isGrader(change)), ...changes.filter(isGrader)];
  for (const change of ordered) {
    if (change.action === "replaced") writeWhole(join(dir, savedPath(change.path, change.saved)), change.saved);
    if ("content" in change) writeWhole(join(dir, change.path), change.content);
    if (change.action === "removed") rmSync(join(dir, change.path));
  }
  if (!recorded?.equals(json(record))) writeWhole(join(dir, RECORD), json(record));

  const inGrader = changes.filter((change) => isGrader(change) && !["replaced", "kept"].includes(change.action));
  const locks = changes.some(({ path }) => path === "package-lock.json");
  return [
    ...ordered.filter((change) => !inGrader.includes(change)).map(described),
    ...(inGrader.length > 0 ? [`updated  ${GRADER_FOLDER}/ (${inGrader.length} of the grader's files)`] : []),
    ...(changes.some(({ path }) => path === "package.json") ? notes : []),
    ...(locks ? ["The packages changed, so run npm ci there."] : []),
  ];
}

function importedByOwnTests(dir: string, released: ReleasedFiles): Set<string> {
  const tests = ["tests", "my-tests"]
    .flatMap((folder) => listFiles(join(dir, folder)).map((path) => `${folder}/${path}`))
    .filter((path) => path.endsWith(".ts") && lstatSync(join(dir, path)).isFile())
    .map((path) => ({ path, text: String(readFile(join(dir, path))) }));
  const own = tests.filter(({ path }) => !released.has(path) || path.startsWith("my-tests/"));
  return new Set(own.flatMap((file) => followImports(file, tests).all.map(({ path }) => path)));
}

function described(change: Change): string {
  const line = `${change.action.padEnd(8)} ${change.path}`;
  if (change.action === "kept") return `skipped  ${change.path}: ${change.reason}.`;
  return change.action === "replaced" ? `${line} (saved as ${savedPath(change.path, change.saved)})` : line;
}

const savedPath = (path: string, content: Buffer): string =>
  `${GRADER_FOLDER}/replaced/${path}.${fingerprint(content).slice(0, 6)}`;

/** A clone is the student's to arrange, and so is its record. Neither may lead an update out of it, or into `src/`. */
function readInside(dir: string, path: string): Buffer | undefined {
  const parts = path.split("/");
  if (parts.some((part) => /^(?:\.{0,2}|\.git)$|[\\:]/i.test(part))) return undefined;
  for (let depth = 1; depth < parts.length; depth++) {
    const folder = join(dir, ...parts.slice(0, depth));
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
      throw new InputError(`${folder} is a link or a file, and the release has a folder there. Nothing was changed.`);
  }
  return lstatSync(join(dir, path), { throwIfNoEntry: false }) && readFile(join(dir, path));
}

/** Scripts, packages and settings that were added to `package.json` stay, and so does the lockfile that covers them. */
function withOwnPackages(dir: string, files: Files): { wanted: Files; notes: string[] } {
  if (!existsSync(join(dir, "package.json"))) return { wanted: files, notes: [] };
  const own = readJson<Manifest>(join(dir, "package.json"));
  const course: Manifest = JSON.parse(String(files.get("package.json")));
  const merged: Manifest = { ...own };
  for (const field of ["scripts", "dependencies", "devDependencies"] as const)
    if (course[field]) merged[field] = { ...own[field], ...course[field] };
  const wanted = new Map(files).set("package.json", json(merged));
  const names = (manifest: Manifest): string[] =>
    Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  const added = names(own).filter((name) => !names(course).includes(name));
  const lock = readInside(dir, "package-lock.json");
  if (added.length === 0 || !lock) return { wanted, notes: [] };
  return {
    wanted: wanted.set("package-lock.json", lock),
    notes: [`package-lock.json was left as it is, because ${added.join(", ")} was added. Run npm install there.`],
  };
}
