import fc from "fast-check";
import { resolveImport } from "../../src/intake/resolve-import";

const resolve = (specifier: string, paths: string[]) =>
  resolveImport(
    ["src/Card.ts", ...paths].map((path) => ({ path, text: path })),
    "src/Card.ts",
    specifier,
  )?.path;

test.each([
  ["./names", "src/names.ts", ["src/names.js", "src/Names.ts", "src/names/index.ts", "src/names-1.ts"]],
  ["./names.js", "src/names.ts", ["src/names.js"]],
  ["./names.js", "src/names.js", []],
  ["./names.ts", "src/names.ts", []],
  ["./names.mjs", "src/names.mts", []],
  ["./names", "src/names.d.ts", []],
  ["./names.json", "src/names.json", ["src/names.ts"]],
  ["./card.names", "src/card.names.ts", []],
  ["./lib", "src/lib/index.ts", ["src/index.ts"]],
  ["./lib/", "src/lib/index.ts", ["src/lib.ts"]],
  [".", "src/index.ts", ["src.ts"]],
  ["..", "index.ts", ["src/index.ts"]],
  ["../lib/names", "lib/names.ts", ["src/names.ts"]],
  [".\\lib\\names", "src/lib/names.ts", []],
  ["./LIB/Names", "src/lib/names.ts", ["src/names.ts"]],
  ["./names", "src/names (1).ts", ["other/names.ts"]],
  ["./names.js", "src/names-2.ts", []],
  ["./card.names", "src/card-1.names.ts", []],
  ["./names", "src/names.ts.txt", []],
  ["./names", "src/quillmara_40117_9120031_names-1.ts", []],
  ["./lib/names", "src/names.ts", ["old/names.ts"]],
  ["./lib", "src/index.ts", []],
  ["../../common/names", "names.ts", []],
])("%s is %s", (specifier, path, others) => {
  expect(resolve(specifier, [path, ...others])).toBe(path);
});

test.each([
  ["a package", "names", ["src/names.ts"]],
  ["an absolute path", "/src/names", ["src/names.ts"]],
  ["two renamed helpers", "./names", ["src/names (1).ts", "src/names (2).ts"]],
  ["two moved helpers", "./names", ["a/names.ts", "b/names.ts"]],
  ["another numbered file", "./part-2", ["src/part-1.ts"]],
  ["the importing file itself", "../../reference/src/Card", []],
  ["an index elsewhere", "./lib", ["other/index.ts"]],
])("%s does not resolve", (_, specifier, paths) => {
  expect(resolve(specifier, paths)).toBeUndefined();
});

test("an import of any file's exact path gives that file, whatever lies around it", () => {
  const path = fc.tuple(
    fc.constantFrom("", "src/", "Src/", "src/lib/"),
    fc.constantFrom("a", "A", "a-1", "a (1)", "index", "lib"),
  );
  const paths = fc.uniqueArray(
    path.map((parts) => parts.join("")),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(paths, fc.constantFrom("", ".js", ".ts"), (stems, ending) => {
      expect(resolve(`../${stems[0]}${ending}`, stems.map((stem) => `${stem}.ts`).sort())).toBe(`${stems[0]}.ts`);
    }),
    { seed: 1, numRuns: 300 },
  );
});
