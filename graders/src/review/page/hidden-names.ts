import { withoutName, withoutNamedFiles } from "../mask";
import { rowOf, state } from "./state";

/** The open student's text, as it may be shown. */
export function masked(text: string, where: "comments" | "anywhere"): string {
  const row = state.route.anonymous && rowOf(state.student?.key);
  return row ? withoutName(text, row, where) : text;
}

/** Anything that may name a student's files, as it may be shown. */
export function withFilesMasked<Data>(data: Data, key = state.student?.key): Data {
  const row = state.route.anonymous && rowOf(key);
  return row ? withoutNamedFiles(data, row, state.student?.sources.map(({ path }) => path) ?? []) : data;
}

/** The path of the file that is shown under this name. */
export const unmasked = (shown: string | undefined): string | undefined =>
  state.student?.sources.find(({ path }) => masked(path, "anywhere") === shown)?.path ?? shown;
