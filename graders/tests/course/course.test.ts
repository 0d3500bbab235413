import { readdirSync } from "node:fs";
import { join } from "node:path";
import { RISK } from "../../../student-template/tests/helpers/evidence";
import { IDS, randomnessPage, read, root, rubricOf, runSuites } from "./run-suites";

const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.includes("node_modules"))
    .map((entry) => join(entry.parentPath, entry.name).slice(root.length + 1));

describe.each(IDS)("%s", (id) => {
  const rubric = rubricOf(id);
  let onReference: ReturnType<typeof runSuites>;
  beforeAll(() => {
    onReference = runSuites(id, `reference/src/${rubric.export}.ts`);
  });

  test("the reference passes every check, in under 30,000 tosses", () => {
    expect(onReference.checks.length).toBeGreaterThan(20);
    expect(onReference.checks.filter(({ error }) => error)).toEqual([]);
    expect(onReference.tosses).toBeLessThan(30_000);
  });

  test("40 of its 100 points are public, with some in every criterion", () => {
    const sum = (key) => rubric.criteria.reduce((total, criterion) => total + criterion[key], 0);
    expect([sum("publicPoints"), sum("points")]).toEqual([40, 100]);
    expect(rubric.criteria.filter(({ publicPoints }) => publicPoints === 0)).toEqual([]);
  });

  test("the handout has a section for each criterion, with the rubric's points", () => {
    const sections = [...read(`assignments/${id}/README.md`).matchAll(/^### .* \(`(.+)`, (\d+) points\)$/gm)];
    expect(sections.map(([, name, points]) => [name, Number(points)])).toEqual(
      rubric.criteria.map((criterion) => [criterion.id, criterion.points]),
    );
  });

  test("titles are unique, and no hidden one is in anything that students get", () => {
    const titles = onReference.checks.map(({ title }) => title);
    expect(new Set(titles).size).toBe(titles.length);
    const shipped = [...filesIn("student-template"), ...filesIn("assignments")].map(read).join("\n");
    expect(onReference.checks.filter(({ title, hidden }) => hidden && shipped.includes(title))).toEqual([]);
  });

  test("the shared helpers do not name it", () => {
    const helpers = filesIn("student-template/tests/helpers").map(read).join("\n");
    expect(helpers).not.toMatch(new RegExp(`${id}|${rubric.export}`, "i"));
  });
});

describe("the chance that right work fails", () => {
  // Chosen draws say nothing about a die that uses crypto, so it meets every sample there is.
  test.each([
    ["playing-card", "reference/src/PlayingCard.ts"],
    ["boggle-die", "graders/calibration/boggle-die/right/crypto-roll.ts"],
    ["any-sided-die", "graders/calibration/any-sided-die/right/crypto-draws.ts"],
  ])("is below 1e-9 for %s, and is the sum that the docs give", (id, solution) => {
    const { checks, samples } = runSuites(id, solution);
    expect(checks.filter(({ error }) => error)).toEqual([]);
    expect(samples * RISK).toBeLessThan(1e-9);
    const sum = samples === 0 ? "0" : (samples * RISK).toExponential(1);
    expect(randomnessPage()).toContain(`| \`${id}\` | ${samples} | ${sum} |`);
  });
});

test("the template asks for the versions that the kit is tested with, and nothing else", () => {
  const kit = JSON.parse(read("package.json"));
  const versions = { ...kit.dependencies, ...kit.devDependencies };
  const { dependencies, devDependencies } = JSON.parse(read("student-template/package.json"));
  const names = ["@types/jest", "@types/node", "fast-check", "jest", "ts-jest", "typescript"];
  expect({ ...dependencies, ...devDependencies }).toEqual(
    Object.fromEntries(names.map((name) => [name, versions[name]])),
  );
});
