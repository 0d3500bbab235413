import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { root, scratch } from "../support/cli";
import { zip } from "../support/zip";
import { contentsOf, read, readJson, released, write } from "./folders";
import { distinctiveLines, hiddenTitles, leaks, unzipped } from "./leaks";

let repository: string;
let files: Map<string, Buffer>;
beforeAll(() => {
  repository = released();
  files = contentsOf(repository);
});

describe("a release of every assignment", () => {
  test("has what a student needs", () => {
    expect([...files.keys()]).toEqual(
      expect.arrayContaining([
        ".github/workflows/grade.yml",
        ".gitignore",
        ".npmrc",
        "GUIDE.md",
        "assignments/boggle-die/README.md",
        "package-lock.json",
        "programs/any-sided-die/AnySidedDieTester.ts",
        "src/PlayingCard.ts",
        "tests/playing-card.test.ts",
      ]),
    );
    expect(read(repository, "README.md")).toContain("[BoggleDie](assignments/boggle-die/README.md)");
  });

  test("has scripts with no syntax that a Windows shell reads differently", () => {
    for (const script of Object.values(readJson(repository, "package.json").scripts))
      expect(script).toMatch(/^(?:node|jest|tsc)(?: [\w./-]+)*$/);
  });

  test("locks published packages only, for every platform, and names no registry or path of this machine", () => {
    const { "": project, ...packages } = readJson(repository, "package-lock.json").packages;
    expect(project.devDependencies).toEqual(readJson(repository, "package.json").devDependencies);
    expect(Object.values<object>(packages).filter((entry) => !("integrity" in entry) || "resolved" in entry)).toEqual(
      [],
    );
    for (const platform of ["win32-x64", "darwin-arm64", "linux-x64"])
      expect(Object.keys(packages).join()).toContain(platform);
    expect(packages["node_modules/esbuild"]).toBeUndefined();
    expect([...files].filter(([, content]) => content.includes(`${root}/`)).map(([path]) => path)).toEqual([]);
  });

  test("says to run npm ci when it is asked to grade before that", () => {
    const [, ...args] = readJson(repository, "package.json").scripts.grade.split(" ");
    expect(spawnSync(process.execPath, args, { cwd: repository, encoding: "utf8" })).toMatchObject({
      status: 2,
      stderr: "rollcall: the project's packages are not installed. Run npm ci, then try again.\n",
    });
  });

  test("grades with its own copy of the public checks, whatever the student does to tests/", () => {
    const clone = scratch();
    cpSync(repository, clone, { recursive: true });
    symlinkSync(join(root, "node_modules"), join(clone, "node_modules"), "junction");
    write(clone, "src/PlayingCard.ts", read(root, "reference/src/PlayingCard.ts"));
    write(clone, "tests/boggle-die.test.ts", 'describe("types", () => test("passes", () => {}));');
    const [, ...args] = readJson(clone, "package.json").scripts.grade.split(" ");
    const { status, stdout } = spawnSync(process.execPath, args, { cwd: clone, encoding: "utf8" });
    expect(stdout).toContain("Hidden checks decide 180 more points.");
    expect(status).toBe(0);
    expect(readJson(clone, "score.json")).toMatchObject({ scope: "public", score: 40, maxScore: 120 });
  });
});

describe("the search for leaks", () => {
  const titles = hiddenTitles();
  const reference = distinctiveLines("reference");

  test("finds no hidden title, and no line of a reference or a calibration solution", async () => {
    const calibration = distinctiveLines("graders/calibration");
    expect(Math.min(titles.length, reference.length, calibration.length)).toBeGreaterThan(15);
    expect(await leaks(files, [...titles, ...reference, ...calibration])).toEqual([]);
  });

  test("finds no hint about a mistake that students' tests must catch", async () => {
    expect(await leaks(files, ["Nothing tries a value just above King", "value-fourteen"])).toEqual([]);
  });

  const sourceMap = (text: string) => JSON.stringify({ version: 3, sourcesContent: [text] });
  test.each<[string, (text: string) => string | Buffer]>([
    ["a plain file", (text) => text],
    ["a source map", sourceMap],
    [
      "an inline source map",
      (text) => `data:application/json;base64,${Buffer.from(sourceMap(text)).toString("base64")}`,
    ],
    ["a gzip in a zip", (text) => zip({ "inner.gz": gzipSync(text) })],
  ])("catches a leak planted in %s", async (_, wrap) => {
    const secrets = ["reference", "graders/suites"].flatMap((folder) => [...contentsOf(join(root, folder)).values()]);
    const planted = new Map([["notes", Buffer.from(wrap(secrets.join("\n")))]]);
    expect(await leaks(planted, [...titles, ...reference])).toEqual([...titles, ...reference]);
  });
});

test("--assignment drops the other assignments' files and scripts", () => {
  const folder = released("--assignment", "playing-card");
  const paths = [...contentsOf(folder).keys()];
  expect(paths.filter((path) => /boggle|sided/i.test(path))).toEqual([]);
  expect(paths).toContain("programs/playing-card/PlayingCardSample.ts");
  expect(Object.keys(readJson(folder, "package.json").scripts)).toEqual([
    "test",
    "typecheck",
    "card-sample",
    "grade",
    "watch",
  ]);
});

test("--gradescope writes one zip, with the chosen hidden checks and no solution", async () => {
  const folder = released("--gradescope", "--assignment", "playing-card");
  expect([...contentsOf(folder).keys()]).toEqual(["autograder.zip"]);
  const inside = await unzipped(readFileSync(join(folder, "autograder.zip")));
  const paths = [...inside.keys()];
  expect(paths).toEqual(
    expect.arrayContaining(["setup.sh", "run_autograder", "kit/graders/suites/playing-card.test.ts"]),
  );
  expect(paths.filter((path) => /boggle|sided|calibration|reference/i.test(path))).toEqual([]);
  expect(await leaks(inside, distinctiveLines("reference"))).toEqual([]);
});
