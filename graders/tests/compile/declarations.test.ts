import { basename } from "node:path";
import ts from "typescript";
import { LANGUAGE, LIB, readDeclarations } from "../../src/compile/declarations";

test("the language's one file is the files that TypeScript itself would read, in its order", () => {
  const lib = ["es2023", "es2024.string", "es2024.regexp", "es2024.arraybuffer"].map((name) => `lib.${name}.d.ts`);
  const files = ts
    .createProgram([__filename], { lib, types: [], noResolve: true })
    .getSourceFiles()
    .filter(({ hasNoDefaultLib }) => hasNoDefaultLib);
  expect(files.length).toBeGreaterThan(50);
  expect(readDeclarations(LIB + LANGUAGE) === files.map(({ text }) => text).join("\n")).toBe(true);
  // Code that refers to one of them again must not get it twice.
  expect(files.slice(1).filter(({ fileName }) => readDeclarations(LIB + basename(fileName)) !== "")).toEqual([]);
  expect(readDeclarations(`${LIB}lib.dom.d.ts`)).toContain("interface Document ");
});
