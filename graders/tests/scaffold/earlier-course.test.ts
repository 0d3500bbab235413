import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { succeed } from "../release/folders";
import { root, scratch } from "../support/cli";

/** What `rollcall new tally` wrote at 97e6222, without its copies of the grader and of `tests/support`. */
function earlierCourse() {
  const kit = scratch();
  cpSync(join(root, "graders/tests/fixtures/course-97e6222"), kit, { recursive: true });
  return kit;
}

test("a course with its own tests/support is proved as before, and takes a new assignment", () => {
  const kit = earlierCourse();
  cpSync(join(root, "graders/scaffold/tests/support"), join(kit, "student-template/tests/support"), {
    recursive: true,
  });
  succeed(["new", "room", "--kit", kit]);
  expect(existsSync(join(kit, "student-template/tests/helpers/hint.ts"))).toBe(true);
  expect(succeed(["verify", "--kit", kit]).stdout).toMatch(
    /^✓ room: 2 right and 4 wrong.*\n✓ tally: 2 right and 4 wrong/,
  );
});

test("a course that imports tests/support and has none is released with Rollcall's", () => {
  const repository = scratch();
  succeed(["release", repository, "--kit", earlierCourse()]);
  expect(["support", "helpers"].map((name) => existsSync(join(repository, "tests", name)))).toEqual([true, false]);
});
