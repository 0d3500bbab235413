import { create, type XMLElement } from "xmlbuilder";
import { printable, printableLine } from "../base/printable";
import type { AssignmentScore, CheckScore, Score } from "../score/score";
import { checkLines, statusLines } from "./plain-text";

interface TestCase {
  classname: string;
  name: string;
  problem?: { element: "failure" | "error"; type: string; message: string; text: string };
}

/** A suite for each assignment and a case for each check. Whatever earned no points is a failure, never a skip. */
export function junitXml(score: Score): string {
  const suites = score.assignments.map((assignment) => ({ assignment, cases: uniquelyNamed(casesOf(assignment)) }));
  const root = create("testsuites", { encoding: "UTF-8", invalidCharReplacement: "\ufffd" });
  root.att({ name: printableLine(score.submission), ...tally(suites.flatMap(({ cases }) => cases)) });
  for (const { assignment, cases } of suites) {
    const suite = root.ele("testsuite", { name: printableLine(assignment.id), ...tally(cases), skipped: 0 });
    addProperties(suite.ele("properties"), assignment);
    for (const { classname, name, problem } of cases) {
      const testCase = suite.ele("testcase", { classname, name });
      if (problem) testCase.ele(problem.element, { type: problem.type, message: problem.message }, problem.text);
    }
  }
  return `${root.end({ pretty: true })}\n`;
}

function casesOf(assignment: AssignmentScore): TestCase[] {
  const { id, title, status, score, criteria } = assignment;
  if (status !== "graded") {
    const text = statusLines(assignment).join("\n");
    const element = score === null ? "error" : "failure";
    return [{ classname: id, name: `${title} can be graded`, problem: { element, type: status, message: text, text } }];
  }
  return criteria.flatMap((criterion) =>
    criterion.checks.map((check) => ({
      classname: `${id}.${criterion.id}`,
      name: check.title,
      problem: problemOf(check),
    })),
  );
}

function problemOf(check: CheckScore): TestCase["problem"] {
  if (check.status === "passed") return undefined;
  const text = checkLines(check).join("\n");
  return { element: "failure", type: check.status, message: text, text };
}

/** GitLab drops a case whose names it has already seen. */
function uniquelyNamed(cases: TestCase[]): TestCase[] {
  const taken = new Set<string>();
  return cases.map((testCase) => {
    const [classname, first] = [testCase.classname, testCase.name].map(printableLine);
    let name = first;
    for (let copy = 2; taken.has(`${classname}\n${name}`); copy++) name = `${first} (${copy})`;
    taken.add(`${classname}\n${name}`);
    return { ...testCase, classname, name };
  });
}

function tally(cases: TestCase[]): Record<string, number> {
  const count = (element: string): number => cases.filter(({ problem }) => problem?.element === element).length;
  return { tests: cases.length, failures: count("failure"), errors: count("error") };
}

// Notes stay out of `system-out`, where CI servers act on `[[ATTACHMENT|path]]`.
function addProperties(properties: XMLElement, { status, score, maxScore, notes }: AssignmentScore): void {
  for (const [name, value] of Object.entries({ status, score, maxScore })) {
    if (value !== null) properties.ele("property", { name, value });
  }
  for (const { level, message } of notes) properties.ele("property", { name: level, value: printable(message) });
}
