import { locateTests } from "../../src/intake/locate-tests";
import { submissionOf } from "../../src/intake/submission";

const tests = (title: string) =>
  `import { Pen } from "../src/Pen";\ntest("${title}", () => expect(new Pen()).toBe(1));`;
const REPOSITORY = {
  "my-tests/Pen.test.ts": tests("starter"),
  "tests/pen.test.ts": tests("public"),
  "src/Pen.ts": "export class Pen {}",
};

function found(files: Record<string, string>) {
  const submission = submissionOf(
    "",
    Object.entries(files).map(([path, text]) => ({ path, text })),
  );
  const wanted = {
    path: "my-tests/Pen.test.ts",
    stub: tests("starter"),
    tested: "Pen.ts",
    checks: ["tests/pen.test.ts"],
  };
  const located = locateTests(submission, wanted);
  return located.kind === "found" ? located.file.path : located.kind;
}

test.each([
  "my-tests/Pen.test.ts",
  "my-tests/pen.spec.ts",
  "tests/PenTests.ts",
  "Pen.test-1.ts",
  "Pen-1.test.ts",
  "Pen.test (2).ts",
  "Pen.test.ts.txt",
  "homework.ts",
])("the student's tests are found as %s, alone or beside the starter and the public checks", (path) => {
  expect([found({ [path]: tests("own") }), found({ ...REPOSITORY, [path]: tests("own") })]).toEqual([path, path]);
});

test("an untouched repository is graded by its starter, and never by the public checks", () => {
  expect(found(REPOSITORY)).toBe("my-tests/Pen.test.ts");
  expect(found({ "tests/pen.test.ts": tests("public"), "src/Pen.ts": "export class Pen {}" })).toBe("missing");
});

test("the expected place wins, and two other files that differ need review", () => {
  const two = { "a/Pen.test.ts": tests("one"), "b/Pen.test.ts": tests("other") };
  expect([found(two), found({ ...two, "my-tests/Pen.test.ts": tests("own") })]).toEqual([
    "needs-review",
    "my-tests/Pen.test.ts",
  ]);
});
