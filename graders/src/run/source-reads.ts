import { basename, dirname, resolve } from "node:path";
import type { CompiledSuite } from "../compile/suite";
import { withoutEnding } from "../kit/import-rules";
import type { Student } from "./job";

type Read = (path: unknown, ...rest: unknown[]) => unknown;

/** Ways in which a suite could run a text outside the sandbox. */
const RUNS_TEXT =
  /\beval\b|\bFunction\s*\(|\brequire\((?!["'`](?:[./]|(?:(?:node:)?(?:fs|path|assert)|@jest\/globals)\b))/;

/**
 * Node's `fs` for a suite. A test that looks at a student's source, to forbid a loop for instance, gets the submission's,
 * where the disk would give every student the stub's verdict.
 */
export function withStudentSources(
  fs: object,
  modules: CompiledSuite["modules"],
  student: Student | undefined,
  refuse: (name: string) => never,
): object {
  function sourceAt(path: string): string | undefined {
    for (const [from, { imports }] of modules) {
      for (const [specifier, target] of imports) {
        const stem = withoutEnding(resolve(dirname(from), specifier));
        const isMeant = /\.[cm]?[jt]sx?$/.test(path) && [stem, resolve(stem, "index")].includes(withoutEnding(path));
        if (!("submission" in target) || !isMeant) continue;
        if ([...modules.values()].some(({ code }) => RUNS_TEXT.test(code)))
          refuse(`the text of ${basename(path)} together with eval or a package`);
        return student?.program.get(student.entries.get(target.submission) ?? "")?.source.text ?? "";
      }
    }
    return undefined;
  }

  const reading =
    (read: Read, isSync: boolean): Read =>
    (path, ...rest) => {
      const text = typeof path === "string" ? sourceAt(resolve(path)) : undefined;
      if (text === undefined) return read(path, ...rest);
      const [options, done] = [rest[0], rest.at(-1)];
      const content = typeof options === "string" || Object(options).encoding ? text : Buffer.from(text);
      if (isSync) return content;
      return typeof done === "function" ? queueMicrotask(() => done(null, content)) : Promise.resolve(content);
    };
  return new Proxy(fs, {
    get(target, key) {
      const value = Reflect.get(target, key);
      if (key === "promises") return withStudentSources(value, modules, student, refuse);
      return key === "readFile" || key === "readFileSync" ? reading(value, key === "readFileSync") : value;
    },
  });
}
