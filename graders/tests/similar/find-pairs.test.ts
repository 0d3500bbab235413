import ts from "typescript";
import { readSamples } from "../../src/calibration/read-samples";
import { loadAssignments, openKit } from "../../src/kit/kit";
import { findPairs } from "../../src/similar/find-pairs";

const work = (id, text) => ({ id, files: [{ path: "Work.ts", text }] });
const ids = (pairs) => pairs.map(({ a, b }) => [a.id, b.id]);

/** With every local name changed, other comments, other quotes, and the printer's layout without its line breaks. */
function disguised(text) {
  const tree = ts.createSourceFile("work.ts", text, ts.ScriptTarget.Latest, true);
  const own = new Set();
  const isProperty = (node) =>
    ts.isPropertyAccessExpression(node.parent) &&
    node.parent.name === node &&
    !/^(this|other)$/.test(node.parent.expression.getText());
  const collect = (node) => {
    if (ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isFunctionDeclaration(node))
      own.add(node.name?.text);
    ts.forEachChild(node, collect);
  };
  collect(tree);
  const rename = (context) => {
    const visit = (node) => {
      if (ts.isStringLiteral(node)) return ts.factory.createStringLiteral(node.text, true);
      if (!ts.isIdentifier(node) || !own.has(node.text) || isProperty(node))
        return ts.visitEachChild(node, visit, context);
      return ts.factory.createIdentifier(`my_${node.text}`);
    };
    return visit;
  };
  const [renamed] = ts.transform(tree, [rename]).transformed;
  return `// All my own work\n${ts.createPrinter({ removeComments: true }).printFile(renamed).replace(/\n\s*/g, " ")}`;
}

describe.each(loadAssignments(openKit(), ["playing-card", "boggle-die", "any-sided-die"]))(
  "$rubric.id",
  (assignment) => {
    test("a renamed and reformatted copy ranks first among the right solutions", async () => {
      const samples = await readSamples(assignment);
      const starter = samples.find(({ kind }) => kind === "template").submission.files;
      const works = samples
        .filter(({ kind, submission }) => kind === "right" && submission.files.length === 1)
        .map(({ name, submission }) => ({ id: name, files: submission.files }));
      for (const { id, files } of works.slice(0, 5)) {
        const [first] = findPairs("any", [...works, work("copy", disguised(files[0].text))], starter);
        expect([first.a.id, first.b.id]).toEqual([id, "copy"]);
        expect(first.similarity).toBeGreaterThan(0.9);
      }
    });
  },
);

const UNUSUAL = `function spin(list: number[]) {
  let total = 7;
  for (const item of list.toReversed()) total = (total * 31 + Math.abs(item)) % 1009;
  while (total > 99) total = Math.floor(total / 3) ^ list.length;
  return list.filter((item) => item % total === 2).map((item) => item ** 2 - total);
}`;
const others = (count, text) => Array.from({ length: count }, (_, index) => work(`s${index}`, text(index)));

test("says where the shared code is", () => {
  const [pair] = findPairs("any", [work("a", UNUSUAL), work("b", `// one\n// two\n${UNUSUAL}`)], []);
  expect(pair).toEqual({
    assignment: "any",
    similarity: 1,
    a: { id: "a", shared: [{ file: "Work.ts", from: 1, to: 5 }] },
    b: { id: "b", shared: [{ file: "Work.ts", from: 3, to: 7 }] },
  });
});

test("ignores the starter, and what much of the class shares", () => {
  const rest = others(17, (index) => `export const own = ${index};`);
  const sharing = (count) => [...others(count, () => UNUSUAL), ...rest];
  expect(ids(findPairs("any", sharing(2), []))).toEqual([["s0", "s1"]]);
  expect(findPairs("any", sharing(2), work("starter", UNUSUAL).files)).toEqual([]);
  expect(findPairs("any", sharing(8), [])).toEqual([]);
});

test("code that is nested past the parser's stack stops nothing", () => {
  const odd = [work("deep", `x = ${"(".repeat(50_000)}`), work("long", `x = 1${" + 1".repeat(20_000)}`)];
  expect(ids(findPairs("any", [...odd, work("a", UNUSUAL), work("b", UNUSUAL)], []))).toEqual([["a", "b"]]);
});
