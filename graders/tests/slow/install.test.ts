import { cpSync, existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { read, readJson } from "../release/folders";
import { attemptShell, commitAll, shell } from "../release/shell";
import { root, scratch } from "../support/cli";

function tarball() {
  const folder = scratch();
  shell('npm pack --ignore-scripts --pack-destination "$INTO"', root, { INTO: folder });
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of the files as they are now, committed or not. */
function gitUrl() {
  const folder = scratch();
  cpSync(root, folder, { recursive: true, filter: (path) => !["node_modules", ".git"].includes(basename(path)) });
  commitAll(folder);
  return `git+file://${folder}`;
}

describe.each([
  ["a tarball", tarball],
  ["a git URL", gitUrl],
])("installed from %s", (_, source) => {
  let project: string;
  beforeAll(() => {
    project = scratch({ "package.json": "{}", "work/PlayingCard.ts": read(root, "reference/src/PlayingCard.ts") });
    shell('npm install "$SOURCE"', project, { SOURCE: source() });
  });

  test("it is private, and grades", () => {
    expect(readJson(project, "node_modules/rollcall/package.json").private).toBe(true);
    shell("npx --no rollcall grade work", project);
    expect(readJson(project, "score.json")).toMatchObject({ score: 100, maxScore: 300 });
  });

  test("it releases, with the files that npm drops from a package", () => {
    shell("npx --no rollcall release students && npx --no rollcall release zip --gradescope", project);
    expect(readdirSync(join(project, "students"))).toEqual(
      expect.arrayContaining([".github", ".gitignore", ".npmrc", "package-lock.json"]),
    );
    expect(shell("npm run grade", join(project, "students"))).toContain("0 / 120");
    expect(existsSync(join(project, "zip/autograder.zip"))).toBe(true);
  });

  test("it starts a course elsewhere, and never writes into itself", () => {
    expect(attemptShell("npx --no rollcall new tally", project).status).toBe(2);
    expect(existsSync(join(project, "node_modules/rollcall/assignments/tally"))).toBe(false);
    const script = "npx --no rollcall new tally --kit course && npx --no rollcall verify --kit course";
    expect(shell(script, project)).toContain("✓ tally");
  });
});
