import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BESIDE, SUM } from "../scaffold/layouts";
import { rollcall, root, scratch } from "../support/cli";

test("the example course verifies, and its release has the provided card", () => {
  const kit = ["--kit", join(root, "examples/deck-course")];
  expect(rollcall(["verify", ...kit])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^✓ deck/) });
  const repository = scratch();
  expect(rollcall(["release", repository, ...kit]).status).toBe(0);
  expect(existsSync(join(repository, "src/PlayingCard.ts"))).toBe(true);
});

test("a folder of Jest tests goes from import to a filled gradebook, with a course folder or without", () => {
  const cwd = scratch({
    ...Object.fromEntries(Object.entries(BESIDE).map(([path, text]) => [`sum/${path}`, text])),
    "download/sampleada_1001_9001_sum.js": SUM,
    "download/placeholderben_1002_9002_sum-1.js": "module.exports = () => 2;",
    "export.csv": `Student,ID,SIS User ID,SIS Login ID,Section,Sum (7002)
    Points Possible,,,,,30.00
"Sample, Ada",1001,0053001,asample,EXAMPLE-101,
"Placeholder, Ben",1002,0053002,bplaceholder,EXAMPLE-101,
`,
  });
  const run = (line: string) => expect(rollcall(line.split(" "), { cwd })).toMatchObject({ status: 0 });
  run("new sum --from sum --kit course");
  run("verify --kit course");
  run("release students --kit course");
  for (const [out, flags] of [
    ["with", "--kit course"],
    ["without", "--suite sum/sum.spec.js --run-skipped"],
  ]) {
    run(`class download --out ${out} ${flags}`);
    run(`gradebook ${out} export.csv --out ${out}.csv`);
    const grades = readFileSync(join(cwd, `${out}.csv`), "utf8").match(/(?<=EXAMPLE-101,)[\d.]+/g);
    expect(grades?.map(Number)).toEqual([30, 10]);
  }
});
