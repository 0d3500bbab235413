import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { causeOf, InputError } from "../../base/input-error";
import { jsonText } from "../../base/json-text";

/** One of Rollcall's own files cannot be read. Grading replaces such a file; reports and exports stop at it. */
class DamagedFile extends InputError {}

/** Reads one of Rollcall's own files, or returns `undefined` if there is none. */
export function readStored<Data>(
  path: string,
  faultOf: (data: unknown) => string | undefined,
  remedy = 'Remove it and run "rollcall class" again',
): Data | undefined {
  if (!existsSync(path)) return undefined;
  const damaged = (cause: string): DamagedFile => new DamagedFile(`${path} cannot be used: ${cause}. ${remedy}.`);
  let data: { schemaVersion?: unknown } | null;
  try {
    data = JSON.parse(readFileSync(path, "utf8").replace(/^\uFEFF/, ""));
  } catch (error) {
    throw damaged(error instanceof SyntaxError ? "it is not valid JSON" : causeOf(error));
  }
  if (Number(data?.schemaVersion) > 1) throw new InputError(`${path} was written by a newer Rollcall. Use that one.`);
  const fault = faultOf(data);
  if (fault) throw damaged(fault);
  return data as Data;
}

export function unlessDamaged<Data>(read: () => Data): Data | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof DamagedFile) return undefined;
    throw error;
  }
}

/** The names of a folder's files that have the ending, without it, sorted. Hidden files, such as macOS's `._x`, are not ours. */
export function storedStems(dir: string, folder: string, ending = "json"): string[] {
  const path = join(dir, folder);
  try {
    const names = existsSync(path) ? readdirSync(path) : [];
    return names
      .flatMap((name) => (name.endsWith(`.${ending}`) && name[0] !== "." ? name.slice(0, -ending.length - 1) : []))
      .sort();
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}.`);
  }
}

export const storedJson = (data: object): string => jsonText({ schemaVersion: 1, ...data });
