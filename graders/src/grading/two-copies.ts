import { basename, dirname, relative } from "node:path";
import type { Note } from "../base/note";
import { printable } from "../base/printable";
import { stemOf } from "../intake/file-names";
import type { Bench, SuiteResult } from "./run-checks";
import { looksLikeModel } from "./sort-imports";

/** A helper that the student's code imports too is loaded twice, where Jest has one of each class that it defines. */
export function twoCopiesNotes({ suites }: Bench, runs: SuiteResult[], imported: string[]): Note[] {
  const helpers = suites.flatMap(({ name, compiled: { entry, modules } }, at) => {
    if (!name || ![...runs[at].outcomes.values()].some(({ failure }) => failure)) return [];
    return [...modules]
      .filter(([path, { code }]) => path !== entry && /\bclass\s+[\w$]/.test(code))
      .filter(([path]) => !looksLikeModel(relative(dirname(entry), path)))
      .map(([path]) => stemOf(basename(path)));
  });
  return [...new Set(imported)]
    .filter((path) => helpers.includes(stemOf(path)))
    .map((path) => {
      const message = `The tests have their own copy of ${path} and its classes, which can fail right code. --student-file makes it the submission's.`;
      return { level: "review", message: printable(message) };
    });
}
