import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readSamples } from "../../src/calibration/read-samples";
import { loadAssignments, openKit } from "../../src/kit/kit";
import { rollcall, scratch } from "../support/cli";

/** Every file under a folder, dot-files included, by path. */
export function contentsOf(folder: string) {
  const paths = (readdirSync(folder, { recursive: true }) as string[]).sort();
  return new Map(
    paths
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path))]),
  );
}

export const read = (...path: string[]) => readFileSync(join(...path), "utf8");
export const readJson = (...path: string[]) => JSON.parse(read(...path));

export function write(folder: string, path: string, content: string | Buffer) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

/** Runs a command that must succeed. */
export function succeed(args: string[]) {
  const result = rollcall(args);
  if (result.status !== 0) throw new Error(`rollcall ${args.join(" ")} failed:\n${result.stdout}${result.stderr}`);
  return result;
}

export function released(...flags: string[]) {
  const folder = scratch();
  succeed(["release", folder, ...flags]);
  return folder;
}

/** A new course with one scaffolded assignment, `tally`. */
export function newCourse() {
  const kit = scratch();
  succeed(["new", "tally", "--kit", kit]);
  return kit;
}

/** The text of one of `tally`'s wrong calibration solutions. */
export async function wrongTally(kit: string, name: string) {
  const samples = await readSamples(loadAssignments(openKit(kit), ["tally"])[0]);
  const { submission } = samples.find((sample) => sample.name === `wrong/${name}.diff`);
  return submission.files.find(({ path }) => path === "src/Tally.ts").text;
}
