import fc from "fast-check";
import ts from "typescript";
import { commentedSource } from "../../src/feedback/commented-source";

const SOURCE = `#!/usr/bin/env ts-node
/* a
   b */
const quote = /\`/;
export const text = \`one
\${[1, 2].map((n) => \`
two \${n}\`)}
\`;
export const long = "a\\
b";
export function f() {
  return (
    1
  );
}`;

const compiled = (text: string) => {
  const { outputText, diagnostics } = ts.transpileModule(text, {
    reportDiagnostics: true,
    compilerOptions: { removeComments: true, target: ts.ScriptTarget.ES2022 },
  });
  return { outputText, diagnostics };
};

test("whatever the feedback says and wherever it stands, the code means what it meant", () => {
  const line = fc
    .array(fc.constantFrom("*/", "/*", "`", "${", "\\", "\n", "\r", "\u2028", '"', "x"))
    .map((parts) => parts.join(""));
  const remark = fc.record({ after: fc.integer({ min: 1, max: 20 }), lines: fc.array(line, { maxLength: 2 }) });
  const expected = compiled(SOURCE);
  expect(expected.diagnostics).toEqual([]);
  fc.assert(
    fc.property(fc.array(line), fc.array(remark), (heading, remarks) => {
      expect(compiled(commentedSource(SOURCE, heading, remarks))).toEqual(expected);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a remark follows its line, indented as that is", () => {
  expect(commentedSource("a(\n  b,\n);\n", ["Top"], [{ after: 2, lines: ["Why b?"] }])).toBe(
    "// | Top\n\na(\n  b,\n  // | Why b?\n);\n",
  );
});
