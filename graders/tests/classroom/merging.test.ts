import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { saveClassDecision, saveDecisions } from "../../src/classroom/decisions/decide";
import { studentLogPath } from "../../src/classroom/decisions/decision-files";
import type { Choice } from "../../src/score/decisions";
import { scratch } from "../support/cli";
import { contentsOf, decide, gradeFake, review, student, totals } from "./fake-class";

const assignment = "cards";
const comment = (id: string, points: number): Choice => ({ kind: "comment", assignment, id, text: "Rename", points });
const grade = (score: number): Choice => ({ kind: "grade", assignment, score, reason: "Agreed" });
const reusable = (points: number) => ({ kind: "reusable", id: "r", text: "Too long", points }) as const;

afterEach(() => jest.restoreAllMocks());

function copyOf(dir: string) {
  const copy = scratch();
  cpSync(dir, copy, { recursive: true });
  return copy;
}

/** Both students already have a decision, and so has the class. */
async function begun() {
  const { dir } = await gradeFake([student("a", 90), student("b", 70)]);
  saveClassDecision(review(dir), reusable(-2));
  decide(dir, "a", comment("1", -5));
  decide(dir, "b", { kind: "comment", assignment, id: "1", reusable: "r" });
  return dir;
}

function copiedOver(from: string, to: string) {
  const merged = copyOf(to);
  cpSync(join(from, "decisions"), join(merged, "decisions"), { recursive: true });
  return merged;
}

function mergedByGit(base: string, ...copies: string[]) {
  const dir = scratch();
  const git = (tree: string, ...args: string[]) =>
    execFileSync("git", ["-c", "user.name=ta", "-c", "user.email=ta@example.test", "--work-tree", tree, ...args], {
      cwd: dir,
      stdio: "pipe",
    });
  const commit = (tree: string) => {
    git(tree, "add", "--all");
    git(tree, "commit", "--allow-empty", "--no-gpg-sign", "-m", "Mark");
  };
  execFileSync("git", ["init", "--quiet", dir]);
  commit(base);
  git(dir, "branch", "theirs");
  commit(copies[0]);
  git(dir, "checkout", "--force", "theirs");
  commit(copies[1]);
  git(dir, "reset", "--hard");
  git(dir, "merge", "--no-edit", "--no-gpg-sign", "-");
  return dir;
}

type Marking = (dir: string) => unknown;

test.each<[string, Marking, Marking, object]>([
  [
    "marks on different students",
    (dir) => decide(dir, "a", comment("2", -1)),
    (dir) => decide(dir, "b", comment("2", -3)),
    { a: 84, b: 65 },
  ],
  [
    "different marks on one student",
    (dir) => decide(dir, "a", comment("2", -1)),
    (dir) => decide(dir, "a", comment("3", -3)),
    { a: 81, b: 68 },
  ],
  [
    "an edit",
    (dir) => decide(dir, "a", comment("1", -1)),
    (dir) => decide(dir, "a", comment("2", -3)),
    { a: 86, b: 68 },
  ],
  [
    "an undo about a student",
    (dir) => saveDecisions(review(dir), { id: "a" }, []),
    (dir) => decide(dir, "a", comment("2", -3)),
    { a: 87, b: 68 },
  ],
  [
    "an undo about the class",
    (dir) => saveClassDecision(review(dir), { remove: "reusable/r" }),
    (dir) => saveClassDecision(review(dir), { ...reusable(-1), id: "other" }),
    { a: 85, b: 70 },
  ],
  [
    "the later of an excuse and a set grade",
    (dir) => decide(dir, "a", { kind: "excuse", assignment }),
    (dir) => {
      jest.spyOn(Date, "now").mockReturnValue(Date.now() + 1000);
      decide(dir, "a", grade(50));
    },
    { a: 50, b: 68 },
  ],
])("merging two copies, either way or by git, keeps %s", async (_, amyMarks, bobMarks, expected) => {
  const amy = await begun();
  const [base, bob] = [copyOf(amy), copyOf(amy)];
  amyMarks(amy);
  bobMarks(bob);
  const merged = [copiedOver(amy, bob), copiedOver(bob, amy), mergedByGit(base, amy, bob)];
  expect([...merged, copiedOver(base, merged[0])].map(totals)).toEqual(Array(4).fill(expected));
});

test("a decision that is put back keeps its stamp, and wins against a copy that has what replaced it", async () => {
  const dir = await begun();
  const { students, decided } = review(dir);
  saveClassDecision(decide(dir, "a", comment("1", -20)), reusable(-20));
  const copy = copyOf(dir);
  saveClassDecision(saveDecisions(review(dir), { id: "a" }, students[0].decisions), decided.forClass[0]);
  for (const merged of [copiedOver(copy, dir), copiedOver(dir, copy)])
    expect(review(merged).students).toEqual(students);
});

test("a save wins against what it read from a machine whose clock is ahead", async () => {
  const clock = jest.spyOn(Date, "now").mockReturnValue(Date.now() + 86_400_000);
  const fast = await begun();
  clock.mockRestore();
  const dir = copyOf(fast);
  saveClassDecision(decide(dir, "a", comment("1", -1)), { remove: "reusable/r" });
  for (const merged of [dir, copiedOver(fast, dir), copiedOver(dir, fast)])
    expect(totals(merged)).toEqual({ a: 89, b: 70 });
});

test("one sitting leaves one file for a student, which says who undid what", async () => {
  const dir = copyOf(await begun());
  const before = contentsOf(studentLogPath(dir, "a"));
  for (const score of [10, 20, 30]) decide(dir, "a", grade(score));
  saveDecisions(review(dir), { id: "a" }, [grade(40)], { by: "amy" });
  const after = contentsOf(studentLogPath(dir, "a"));
  expect(after).toMatchObject(before);
  expect(Object.keys(after).flatMap((name) => (name in before ? [] : [JSON.parse(after[name]).entries]))).toMatchObject(
    [
      [
        { undone: "comment/1", by: "amy", at: expect.stringMatching(/^\d{4}-/) },
        { decision: { score: 40 }, by: "amy" },
      ],
    ],
  );
});

test("marks under a roster's id and under the download's are one student's", async () => {
  const [platform, roster] = ["brightspace", "id,name\n001,Ada Sample\n002,Ben Mockup\n"] as const;
  const everyone = [student("700", 90, { name: "Ada Sample" }), student("701", 70, { name: "Ben Mockup" })];
  const { dir } = await gradeFake(everyone.slice(0, 1), { platform, roster });
  decide(dir, "002", grade(10));
  const early = copyOf(dir);
  decide(early, "002", comment("1", -5));
  await gradeFake(everyone, { dir, platform });
  expect(saveDecisions(review(dir), { id: "701" }, [comment("2", -1)]).students).toEqual(review(dir).students);
  expect(totals(copiedOver(early, dir))).toEqual({ 700: 90, 701: 64 });
});

test("a file manager's leavings do no harm, and a file in the wrong student's folder is named", async () => {
  const dir = await begun();
  const [a, b] = ["a", "b"].map((id) => studentLogPath(dir, id));
  const [name] = readdirSync(a);
  writeFileSync(join(a, "../Thumbs.db"), "");
  cpSync(join(a, name), join(a, "copy.json"));
  expect(totals(dir)).toEqual({ a: 85, b: 68 });
  renameSync(join(a, name), join(b, name));
  expect(() => review(dir)).toThrow(`Move it into ${a}`);
});

test("two markers who pair the same students in opposite ways do not swap their grades", async () => {
  const { dir: amy } = await gradeFake([student("a", 90), student("b", 70)]);
  const bob = copyOf(amy);
  decide(amy, "a", { kind: "partner", assignment, of: "b" });
  decide(bob, "b", { kind: "partner", assignment, of: "a" });
  const merged = copiedOver(bob, amy);
  const waiting = { state: "waiting", points: null, concerns: [{ label: "Partners disagree" }] };
  expect(review(merged).students.map(({ standings }) => standings[0])).toMatchObject([waiting, waiting]);
  const held = review(merged);
  expect(saveDecisions(held, { id: "a" }, []).students.map(({ standings }) => standings[0].points)).toEqual([90, 90]);
});
