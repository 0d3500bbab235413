import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { loadAssignments, openKit } from "../src/kit/kit";
import { root } from "./support/cli";

const STAGES =
  "base kit sheet intake platforms calibration people compile local-jest sandbox run trial similar score grading report classroom gradebook feedback review verify release scaffold cli".split(
    " ",
  );

const source = join(root, "graders/src");
const files = readdirSync(source, { recursive: true, encoding: "utf8" })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path, text: readFileSync(join(source, path), "utf8") }));
const stageOf = (path: string) => STAGES.indexOf(path.split(sep)[0]);

test("a stage imports only from the stages before it", () => {
  expect(files.filter(({ path }) => stageOf(path) < 0).map(({ path }) => path)).toEqual([]);
  const backwards = files.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:from |import\(?\s*)"(\.[^"]*)"/g)]
      .map(([, specifier]) => relative(source, join(source, dirname(path), specifier)))
      .filter((target) => stageOf(target) > stageOf(path))
      .map((target) => `${path} imports ${target}`),
  );
  expect(backwards).toEqual([]);
});

test("the grader names no assignment", () => {
  const names = loadAssignments(openKit()).flatMap(({ rubric }) => [rubric.id, rubric.export]);
  expect(files.filter(({ text }) => names.some((name) => text.includes(name))).map(({ path }) => path)).toEqual([]);
});
