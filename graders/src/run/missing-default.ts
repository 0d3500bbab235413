import { printable } from "../base/printable";
import type { CompiledSuite } from "../compile/suite";
import type { Student, TestOutcome } from "./job";

/** What using `undefined` as a class, a function or an object looks like. */
const OF_UNDEFINED = /undefined|not a (function|constructor)|parent class must be|must be a function/;
const DEFAULT_IMPORT = /const (\w+) = __import(?:Default|Star)\(require\("([^"]+)"\)\)/g;

/** A default import of a module that has none is `undefined`, as under Jest. This says so where it may have failed a test. */
export function withMissingDefault(
  outcome: TestOutcome,
  suite: CompiledSuite,
  { program, entries }: Student,
): TestOutcome {
  const { failure } = outcome;
  if (!failure || !OF_UNDEFINED.test(failure.message ?? "")) return outcome;
  const lacksDefault = (path: string | undefined): boolean => {
    const code = program.get(path ?? "")?.code ?? "";
    return code.includes('"__esModule"') && !/exports\.default\b|exports, "default"|module\.exports\s*=/.test(code);
  };
  const inOwnFiles = [...program.values()].flatMap(({ source, code, imports }) =>
    defaultImports(code)
      .filter((specifier) => lacksDefault(imports.get(specifier)))
      .map(
        (specifier) =>
          `${source.path} imports "${specifier}", which has no default export. Put the name in braces: import { Name } from "${specifier}".`,
      ),
  );
  const inSuite = [...suite.modules.values()].flatMap(({ code, imports }) =>
    defaultImports(code)
      .map((specifier) => imports.get(specifier))
      .map((target) => (target && "submission" in target ? entries.get(target.submission) : undefined))
      .filter(lacksDefault)
      .map((path) => `${path} has no default export, and the tests import one. Write "export default" before it.`),
  );
  const [found] = [...inOwnFiles, ...inSuite].map(printable);
  return found
    ? { ...outcome, failure: { ...failure, message: `${failure.message}\n${found}`, hint: found } }
    : outcome;
}

function defaultImports(code: string): string[] {
  return [...code.matchAll(DEFAULT_IMPORT)]
    .filter(([, name]) => code.includes(`${name}.default`))
    .map(([, , specifier]) => specifier);
}
