import { posix } from "node:path";
import type { Note } from "../base/note";
import { printable } from "../base/printable";
import type { Program } from "../compile/program";
import type { PublicExport } from "../compile/public-exports";

const info = (message: string): Note[] => [{ level: "info", message: printable(message) }];

/** A constant that only the student's own class has is `undefined`, and the test then fails far from the cause. */
export function unlistedConstants(program: Program, exports: PublicExport[]): Note[] {
  const text = [...program.values()].map(({ source }) => source.text).join("\n");
  const unlisted = [...text.matchAll(/\b(\w+)\.([A-Z]\w*)/g)].filter(([, owner, constant]) =>
    exports.some(({ name, members }) => name === owner && members?.every((member) => member.name !== constant)),
  );
  const names = [...new Set(unlisted.map(([name]) => name))].slice(0, 5);
  if (names.length === 0) return [];
  return info(
    `The handout does not promise ${names.join(", ")}. Such a constant is undefined here, so write its value.`,
  );
}

/** Jest runs every test file in the folder, but only one is graded. `others` are the paths of the same assignment's. */
export function ungradedFiles(graded: string, others: string[], program: Program): Note[] {
  const left = others.filter(
    (path) => posix.dirname(path) === posix.dirname(graded) && /\.(?:test|spec)\.\w+$/.test(path) && !program.has(path),
  );
  if (left.length === 0) return [];
  return info(
    `Only ${graded} is graded, so the tests in ${left.slice(0, 5).join(", ")} did not count. Move them there.`,
  );
}
