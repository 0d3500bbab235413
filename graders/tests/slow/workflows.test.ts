import { readdirSync } from "node:fs";
import { join } from "node:path";
import { contentsOf, newCourse, read, readJson, succeed, write, wrongTally } from "../release/folders";
import { commandsIn, readWorkflow, runJob } from "../release/github-job";
import { attemptShell, cloneOf, commitAll, shell } from "../release/shell";
import { root, scratch } from "../support/cli";

const workflows = [root, join(root, "student-template")].flatMap((folder) =>
  readdirSync(join(folder, ".github/workflows")).map((name) => [name, folder]),
);

test.each(workflows)("%s passes actionlint, can only read, needs no secret and has a time limit", (name, folder) => {
  expect(attemptShell(`actionlint .github/workflows/${name}`, folder)).toMatchObject({ status: 0, output: "" });
  expect(read(folder, ".github/workflows", name)).not.toContain("secrets.");
  const { permissions, jobs } = readWorkflow(folder, name);
  expect(permissions).toEqual({ contents: "read" });
  for (const job of Object.keys(jobs)) {
    expect(jobs[job]["timeout-minutes"]).toBeGreaterThan(0);
    expect(jobs[job].steps[0].with).toEqual({ "persist-credentials": false });
  }
});

describe("a new course", () => {
  let course: string;
  let home: string;
  beforeAll(() => {
    course = newCourse();
    commitAll(course);
    home = cloneOf(course);
    shell("npm ci", home);
  });

  /** Runs the class workflow's jobs on a copy of the course with these files added. */
  function push(files: Record<string, string>) {
    const repository = cloneOf(course);
    for (const [path, text] of Object.entries(files)) write(repository, path, text);
    commitAll(repository);
    const run = { repository, workflow: "grade-class.yml", artifacts: new Map(), packages: join(home, "node_modules") };
    if (runJob(run, "look").outputs !== "found=true\n") return { repository, jobs: [] };
    const shards = readWorkflow(repository, run.workflow).jobs.grade.strategy.matrix.shard;
    const jobs = [
      ...shards.map((shard) => runJob(run, "grade", { "matrix.shard": shard, "strategy.job-total": shards.length })),
      runJob(run, "report"),
    ];
    return { repository, jobs, results: run.artifacts.get("results") };
  }

  test("runs its README's commands with no other Rollcall", async () => {
    const wrong = scratch({ "src/Tally.ts": await wrongTally(home, "shared-count") });
    expect(shell("npm test && npm run typecheck && npm run test:suites", home)).toMatch(/Tests: +7 passed, 7 total/);
    expect(attemptShell("npm run test:suites", home, { SUBMISSION: wrong }).output).toContain("1 failed, 6 passed");
    expect(shell('npm run grade -- "$WORK"', home, { WORK: wrong })).toContain("85 / 100");
    expect(shell("git status --porcelain", home)).toBe("");
    const script = 'npm run rollcall -- new other && npm run rollcall -- release "$INTO"';
    expect(shell(script, home, { INTO: scratch() })).toContain("Wrote a student repository for other, tally");
  });

  test("grades nothing until there are submissions", () => {
    expect(push({ "submissions/.keep": "" }).jobs).toEqual([]);
  });

  test("grades its submissions in shards, with the same results as one run", async () => {
    const right = read(course, "reference/src/Tally.ts");
    const { repository, jobs, results } = push({
      "submissions/ada/Tally.ts": right,
      "submissions/ben/Tally.ts": await wrongTally(course, "shared-count"),
      "submissions/cleo/##[error]/Tally.ts": "export class Tally {",
      "roster.csv": "id,name\nada,Ada Sample\nben,Ben Placeholder\ncleo,Cleo Fictive\ndev,Dev Madeup\n",
      "overrides.csv": "id,assignment,score,reason\ncleo,tally,5,One missing brace\n",
    });
    const log = jobs.map((job) => job.log).join("");
    expect(jobs.filter(({ passed }) => !passed)).toEqual([]);
    expect(log).toContain("## [error]");
    expect(commandsIn(log)).toEqual([]);
    expect(readJson(results, "scores/ben.json")).toMatchObject({ scope: "full", score: 85 });

    const whole = scratch({ "overrides.csv": read(repository, "overrides.csv") });
    const [submissions, roster] = [join(repository, "submissions"), join(repository, "roster.csv")];
    succeed(["class", submissions, "--out", whole, "--roster", roster, "--kit", repository]);
    expect(read(results, "grades.csv")).toBe(read(whole, "grades.csv"));
    expect(contentsOf(join(results, "feedback"))).toEqual(contentsOf(join(whole, "feedback")));
  });

  test("fails on a grader error, and still keeps the results, with no zero", () => {
    const { jobs, results } = push({
      "submissions/ada/Tally.ts": read(course, "reference/src/Tally.ts"),
      "graders/suites/tally.test.ts": "describe(",
    });
    expect(jobs.filter(({ passed }) => !passed)).toHaveLength(1);
    expect(readJson(results, "scores/ada.json").score).toBeNull();
  });
});
