import type { SourceFile } from "../base/source-file";
import { withNamedExport } from "../compile/named-export";
import { transpile } from "../compile/transpile";
import { loadAssignments, openKit } from "../kit/kit";
import { errorAt } from "./error-at";
import { guardDemo } from "./guard-demo";
import { GUARD, guardLoops } from "./guard-loops";

/** Throws at a syntax error. `source.path` is relative to the student's repository, and `file` is absolute. */
export function compileForJest(source: SourceFile, file: string): { code: string; map?: string } {
  const asWritten = compiled(source, source.text, file);
  if (!/^(?:src|exercises)\/.*(?<!\.(?:test|spec))\.\w+$/.test(source.path)) return asWritten;
  const name = loadAssignments(openKit()).find(({ files }) => source.path === files[0].path)?.rubric.export;
  if (!name) return compiled(source, guardLoops(source.text), file);

  const { text, notes } = withNamedExport(source.text, name);
  const { code, map } = compiled(source, guardLoops(guardDemo(text, name)), file);
  const missing = `${source.path} does not export ${name}`;
  const advice = `Start the class with "export class ${name}".`;
  const warning = `${missing} by name. The checks and the grader found it anyway, but other code cannot import it. ${advice}`;
  const ending =
    notes.length > 0
      ? `${GUARD}.warn(${JSON.stringify(warning)});`
      : `if (!("${name}" in module.exports)) ${GUARD}.fail(${JSON.stringify(`${missing}. ${advice}`)}, __filename);`;
  return { code: `${code}\n${ending}`, map };
}

function compiled(source: SourceFile, text: string, file: string): { code: string; map?: string } {
  const result = transpile(source, text);
  if ("fault" in result) {
    const { message, location } = result.fault;
    const line = location?.line ?? 1;
    throw errorAt(`Syntax error in ${source.path}, line ${line}: ${message}`, file, line);
  }
  const code = result.code.replace(/^\/\/# sourceMappingURL=.*$/m, "").replaceAll("__importMeta", "Object({})");
  return {
    code: result.awaits ? `(async () => {${code}\n})();` : code,
    map: result.map && JSON.stringify({ ...JSON.parse(result.map), file, sources: [file] }),
  };
}
