import { cpSync } from "node:fs";
import { join } from "node:path";
import { contentsOf, read, readJson, released, write } from "../release/folders";
import { commandsIn, runJob } from "../release/github-job";
import { attemptShell, cloneOf, commitAll, shell } from "../release/shell";
import { root } from "../support/cli";

const card = read(root, "reference/src/PlayingCard.ts");
let repository: string;
let home: string;

beforeAll(() => {
  repository = released();
  // Many people ignore every dist folder, in a file of their own.
  shell("git init -q && echo dist > .git/info/exclude", repository);
  commitAll(repository);
  home = cloneOf(repository);
  shell("npm ci", home);
});

/** Pushes a change to a copy of the release, and runs the workflow. */
function push(files: Record<string, string>, packages?: string) {
  const own = cloneOf(repository);
  for (const [path, text] of Object.entries(files)) write(own, path, text);
  commitAll(own);
  const artifacts = new Map();
  const job = runJob({ repository: own, workflow: "grade.yml", artifacts, packages }, "grade");
  if (!job.passed) throw new Error(job.log);
  return { ...job, score: readJson(artifacts.get("score"), "score.json") };
}

test("the first push scores 0, and a solution raises the score in the summary and the JSON", () => {
  const first = push({ "notes.md": "Nothing yet." });
  expect(first.score).toMatchObject({ score: 0, maxScore: 120, uncheckedPoints: 180 });
  expect(first.summary).toContain("| PlayingCard | Graded | 0 / 40 |");
  expect(commandsIn(first.log)).toContainEqual(expect.stringMatching(/^::error file=src\/\w+\.ts,line=\d+,/));

  const second = push({ "src/PlayingCard.ts": card }, join(home, "node_modules"));
  expect(second.score).toMatchObject({ score: 40, maxScore: 120 });
  expect(second.summary).toContain("## Score: 40 / 120");
  expect(second.summary).toContain("| PlayingCard | Graded | 40 / 40 |");
});

test("what a student's code prints and throws is neither a workflow command nor Markdown", () => {
  const text = JSON.stringify("MARK\n::notice::MARK\n ##[warning]MARK\n```\n# MARK");
  const noisy = `export class AnySidedDie { constructor() { console.log(${text}); throw new Error(${text}); } }`;
  const { log, summary } = push({ "src/AnySidedDie.ts": noisy }, join(home, "node_modules"));
  expect(log).toContain("MARK");
  expect(commandsIn(log).filter((line) => !/^::error (?!.*##\[)/.test(line))).toEqual([]);
  expect(summary).toContain("MARK");
  expect(summary.replace(/^(`{3,})text\n.*?^\1$/gms, "")).not.toContain("MARK");
});

test("at home the commands fail on the stubs, pass on solutions, and leave nothing else to commit", () => {
  const stubs = attemptShell("npm test -- playing-card", home);
  expect(stubs).toMatchObject({ status: 1, output: expect.stringContaining("not written yet") });

  cpSync(join(root, "reference/src"), join(home, "src"), { recursive: true });
  shell("npm test && npm run typecheck && npm run card-sample", home);
  expect(shell("npm run grade", home)).toContain("Hidden checks decide 180 more points.");
  expect(readJson(home, "score.json").score).toBe(120);
  expect(shell("git status --porcelain -- . ':!src'", home)).toBe("");
});

test("npm finds the lockfile complete, and would lock the same packages", () => {
  const versions = () =>
    Object.entries<{ version: string }>(readJson(home, "package-lock.json").packages).map(([path, { version }]) => [
      path,
      version,
    ]);
  const before = versions();
  shell("npm ls --all && npm install --package-lock-only", home);
  expect(versions()).toEqual(before);
});

test.each([[[]], [["--gradescope"]]])("two releases with %j are the same, byte for byte", (flags) => {
  const [first, second] = [contentsOf(released(...flags)), contentsOf(released(...flags))];
  expect([...second.keys()]).toEqual([...first.keys()]);
  expect([...first.keys()].filter((path) => !second.get(path)?.equals(first.get(path) as Buffer))).toEqual([]);
});
