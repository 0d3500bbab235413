import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rollcall, root, scratch } from "../support/cli";
import { contentsOf, decide, gradeFake, student } from "./fake-class";

const UNUSUAL = `function spin(list: number[]) { // </pre><script>alert(1)</script>
  let total = 7;
  for (const item of list.toReversed()) total = (total * 31 + Math.abs(item)) % 1009;
  while (total > 99) total = Math.floor(total / 3) ^ list.length;
  return list.filter((item) => item % total === 2).map((item) => item ** 2 - total);
}`;
const handing = (id, text, more = {}) => student(id, 90, { files: { "cards.ts": text }, ...more });
const rowsIn = (dir) => {
  expect(rollcall(["report", dir]).status).toBe(0);
  return contentsOf(dir)["similar.csv"].trim().split("\r\n");
};

test("a pair is in similar.csv and the staff report, changes no grade, and is on no student's page", async () => {
  const copy = UNUSUAL.replaceAll("total", "sum").replaceAll("\n  ", "\n");
  const { dir } = await gradeFake([handing("a", UNUSUAL), handing("=b", copy), handing("c", "export const c = 1;")]);
  expect(rowsIn(dir)).toEqual(["assignment,id_a,id_b,similarity", "cards,'=b,a,1.00"]);
  const files = contentsOf(dir);
  expect(files["report.html"]).toMatch(/Similar work \(1 pair\).*class="shared">let sum = 7/s);
  expect(files["report.html"]).not.toContain("<script>alert");
  expect(files["feedback/a.html"]).not.toMatch(/similar|let sum/i);
  expect(files["grades.csv"]).toContain("a,,graded,90,");

  decide(dir, "a", { kind: "partner", assignment: "cards", of: "=b" });
  expect(rowsIn(dir)).toHaveLength(1);
  expect(contentsOf(dir)["report.html"]).not.toContain("Similar work");
});

test("a group that handed in together is no pair, and is compared with others once", async () => {
  const members = ["a", "b"].map((id) => handing(id, UNUSUAL, { group: "one" }));
  const { dir } = await gradeFake([...members, handing("c", UNUSUAL)]);
  expect(rowsIn(dir).slice(1)).toEqual(["cards,a,c,1.00"]);
});

test("two students who barely changed the starter are no pair", () => {
  const stub = contentsOf(`${root}/student-template/src`)["BoggleDie.ts"];
  const changed = stub.replace("export class", "const started = true;\nexport class");
  const submissions = scratch({ "a/BoggleDie.ts": changed, "b/BoggleDie.ts": changed });
  const dir = scratch();
  rollcall(["class", submissions, "--out", dir, "--assignment", "boggle-die"]);
  expect(Object.keys(contentsOf(dir))).toContain("sources/b/BoggleDie.ts");
  expect(rowsIn(dir)).toHaveLength(1);
});

test("the fingerprints that a folder keeps change no result, whether they are there, out of date or damaged", async () => {
  const copy = UNUSUAL.replaceAll("total", "sum");
  const { dir } = await gradeFake([handing("a", UNUSUAL), handing("b", `\n\n${copy}`), handing("c", "let c = 1;")]);
  const cache = join(dir, "records/cache");
  const report = () => [rowsIn(dir), contentsOf(dir)["report.html"], contentsOf(cache)];
  rmSync(cache, { recursive: true, force: true });
  const first = report();
  expect(first[0]).toContain("cards,a,b,1.00");
  expect(Object.keys(JSON.parse(contentsOf(cache)["prints.json"]).prints)).toHaveLength(3);
  expect(report()).toEqual(first);
  for (const damaged of ["{", '{"prints":{"a":1}}', '{"prints":{"of another file":"AAAA"}}']) {
    writeFileSync(join(cache, "prints.json"), damaged);
    expect(report()).toEqual(first);
  }
  writeFileSync(join(dir, "sources/b/cards.ts"), "let b = 1;");
  expect(rowsIn(dir)).toHaveLength(1);
});
