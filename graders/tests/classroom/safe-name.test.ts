import { dirname } from "node:path";
import fc from "fast-check";
import { fileStems, hashedName, storedPaths } from "../../src/classroom/folder/safe-name";
import { readSources } from "../../src/classroom/folder/sources";
import { contentsOf, gradeFake, review, student, totals } from "./fake-class";

const stemsOf = (...ids: string[]) => [...fileStems(ids, new Map()).values()];
const folded = (name: string) => name.normalize("NFC").toLowerCase();
const HOSTILE = [
  "..",
  ".",
  "",
  "../../x",
  "/etc/x",
  "a\\b",
  "C:x",
  "NUL",
  "con.txt",
  "x.",
  " x",
  "a\0b",
  "é".repeat(300),
];

function expectPortable(name: string) {
  expect(name).toMatch(/^[^. ]/);
  expect(name).not.toMatch(/[\p{Cc}<>:"/\\|?*]|[. ]$|^(nul|con)(\.|$)/iu);
  expect(Buffer.byteLength(name)).toBeLessThan(200);
}

test("an ordinary id is its own file name", () => {
  const ids = ["00731942", "MQuill", "m.quill+cs1@example.edu", "Zoë O'Neil", "team_7-b", "constance"];
  expect(stemsOf(...ids)).toEqual(ids);
});

test("any ids get names that every system accepts and tells apart", () => {
  const id = fc.oneof(
    fc.constantFrom(...HOSTILE, "ab", "AB", "é", "e\u0301", hashedName("..")),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(fc.uniqueArray(id), (ids) => {
      const stems = stemsOf(...ids);
      stems.forEach(expectPortable);
      expect(new Set(stems.map(folded)).size).toBe(ids.length);
    }),
    { seed: 1 },
  );
});

test("an id keeps its name when one that differs only in case arrives later", () => {
  const stems = fileStems(["Ada", "ada"], new Map([["Ada", "Ada"]]));
  expect([stems.get("Ada"), stems.get("ada")]).toEqual(["Ada", hashedName("ada")]);
});

test("any source paths are stored apart, and none where another needs a folder", () => {
  const segment = fc.constantFrom("a", "A", "b.ts", "B.ts", "..", "aux", ".git", "x".repeat(140));
  const path = fc.array(segment, { minLength: 1, maxLength: 4 }).map((segments) => segments.join("/"));
  fc.assert(
    fc.property(fc.uniqueArray(path), (paths) => {
      const stored = [...storedPaths(paths).values()].map(folded);
      stored.flatMap((each) => each.split("/")).forEach(expectPortable);
      expect(new Set(stored).size).toBe(paths.length);
      expect(stored.filter((file) => stored.some((other) => other.startsWith(`${file}/`)))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test("hostile ids and paths stay inside the class folder, and are read back as they were", async () => {
  const files = { "../../up.ts": "1", "src/Card.ts": "2", "src/card.ts": "3", "nul.ts": "4" };
  const { dir } = await gradeFake(HOSTILE.map((id) => student(id, 50, { files })));
  expect(
    Object.keys(contentsOf(dirname(dir))).filter((path) => !/^class\/(scores|sources|records)\//.test(path)),
  ).toEqual([]);
  expect(Object.keys(totals(dir))).toEqual(HOSTILE.toSorted());
  for (const { stem, record } of review(dir).folder.graded.values())
    expect(Object.fromEntries(readSources(dir, stem, record).map(({ path, text }) => [path, text]))).toEqual(files);
});
