import { locateLine } from "../base/locate-line";
import { printable } from "../base/printable";
import type { SourceLocation } from "../base/source-file";
import type { CompiledSuite } from "../compile/suite";
import type { Student, TestOutcome } from "./job";

/** What using `undefined` as a class, a function or an object looks like. */
const OF_UNDEFINED =
  /(?:read|set) propert.* of undefined|not a (?:function|constructor)|parent class must be|must be a function|'instanceof'/;
const DEFAULT_IMPORT = /const (\w+) = __import(?:Default|Star)\(require\("([^"]+)"\)\)/g;
const UNCALLABLE =
  /^(?:\(0 ?, |[\w$]+\(\) threw TypeError: )?(?:([\w$]+)\.)?([\w$]+)\)? is not a (?:function|constructor)/;

interface Cause {
  message: string;
  hint: string;
  location?: SourceLocation;
}

/** An import of what a module does not export is `undefined`, as under Jest. This names that as the failure that it led to. */
export function withMissingExport(outcome: TestOutcome, suite: CompiledSuite, student: Student): TestOutcome {
  const { message = "", output } = outcome.failure ?? {};
  if (!OF_UNDEFINED.test(message)) return outcome;
  const [cause] = [...amongOwnFiles(student), ...fromSuite(suite, student, message)];
  if (!cause) return outcome;
  return { ...outcome, failure: { ...cause, message: printable(cause.message), hint: printable(cause.hint), output } };
}

function amongOwnFiles({ program }: Student): Cause[] {
  return [...program.values()].flatMap(({ source, code, imports }) =>
    defaultImports(code)
      .filter((specifier) => lacksDefault(program.get(imports.get(specifier) ?? "")?.code))
      .map((specifier) => {
        const lines = source.text.split("\n");
        const at = lines.findIndex((line) => /^\s*import\s+[\w$]/.test(line) && line.includes(specifier));
        const name = /import\s+([\w$]+)/.exec(lines[at] ?? "")?.[1] ?? "Name";
        return {
          message: `${source.path} imports "${specifier}", which has no default export.`,
          hint: `Put the name in braces: import { ${name} } from "${specifier}".`,
          location: at < 0 ? undefined : locateLine(source, at + 1),
        };
      }),
  );
}

function fromSuite({ modules }: CompiledSuite, { program, entries }: Student, failure: string): Cause[] {
  const [, owner, name] = UNCALLABLE.exec(failure) ?? [];
  return [...modules.values()].flatMap(({ code, imports }) =>
    [...imports].flatMap(([specifier, target]): Cause[] => {
      const module = "submission" in target ? program.get(entries.get(target.submission) ?? "") : undefined;
      if (!module) return [];
      const { path } = module.source;
      if (defaultImports(code).includes(specifier) && lacksDefault(module.code))
        return [
          {
            message: `${path} has no default export, and the tests import one.`,
            hint: 'Write "export default" before the class or function.',
          },
        ];
      const bound = boundTo(code, specifier);
      if (name && !owner && bound === name)
        return [
          {
            message: `The tests call what ${path} exports as ${name}, and it is not a function or a class.`,
            hint: `End the file with: module.exports = ${name};`,
          },
        ];
      const isNamed = bound?.startsWith("{")
        ? !owner && bound.split(/[^\w$]+/).includes(name)
        : bound && /_\d+$/.test(bound) && code.match(/[\w$]+\.[\w$]+/g)?.includes(`${bound}.${name}`);
      if (!isNamed) return [];
      const hint = code.includes("__esModule")
        ? 'Check its spelling, and that "export" stands before it.'
        : `Check its spelling, and that it is listed: module.exports = { ${name} };`;
      return [{ message: `${path} does not export a function or a class named ${name}.`, hint }];
    }),
  );
}

/** The variable, or the pattern in braces, to which compiled code assigns a module. */
export function boundTo(code: string, specifier: string): string | undefined {
  const all = code.matchAll(
    /(?:const|let|var) ([\w$]+|\{[^{}]*\}) = (?:__import\w+\()?require\(["']([^"']+)["']\)\)?[;,]/g,
  );
  return [...all].find((match) => match[2] === specifier)?.[1];
}

function lacksDefault(code = ""): boolean {
  return code.includes('"__esModule"') && !/exports\.default\b|exports, "default"|module\.exports\s*=/.test(code);
}

function defaultImports(code: string): string[] {
  return [...code.matchAll(DEFAULT_IMPORT)]
    .filter(([, name]) => code.includes(`${name}.default`))
    .map(([, , specifier]) => specifier);
}
