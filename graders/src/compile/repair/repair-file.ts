import { locateLine } from "../../base/locate-line";
import type { SourceFile } from "../../base/source-file";
import { TypeCheck } from "../type-check";
import { lineAt, type RepairEdit } from "./edit";
import { findRepairs } from "./find-repairs";

/** TypeScript's codes for a name that does not exist, a thing that cannot be called so, and values that cannot meet. */
const NONSENSE = new Set([
  2304, 2322, 2339, 2345, 2348, 2349, 2351, 2359, 2362, 2363, 2364, 2365, 2367, 2390, 2391, 2488, 2538, 2551, 2552,
  2554, 2555, 2559, 2678, 2693, 2695, 2769, 7053,
]);
const FIRST_TYPE_ERROR = 2000;

export interface RepairRequest {
  files: SourceFile[];
  /** The one among them that does not parse. */
  broken: SourceFile;
  mostEdits: number;
}

export interface RepairedFile {
  file: SourceFile;
  edits: RepairEdit[];
}

/** The equally good ways to make a file parse. */
export function repairFile({ files, broken, mostEdits }: RepairRequest): RepairedFile[] {
  const { path } = broken;
  const nonsenseIn = (text: string): number[] => {
    const check = new TypeCheck({ files, entry: { path, text }, signatures: [] }, false);
    return check
      .errorsIn(check.entryFile())
      .filter(({ code }) => code < FIRST_TYPE_ERROR || NONSENSE.has(code))
      .map(({ start = 0 }) => lineAt(text, start));
  };
  return findRepairs(broken.text, mostEdits, nonsenseIn).map((edits) => {
    const versions = [broken, ...edits.map(({ text }) => ({ path, text }))];
    return {
      file: versions[edits.length],
      edits: edits.map(({ line, message }, index) => ({
        file: path,
        line,
        message,
        before: locateLine(versions[index], line).text,
        after: locateLine(versions[index + 1], line).text,
      })),
    };
  });
}
