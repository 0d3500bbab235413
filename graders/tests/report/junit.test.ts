import { junitXml } from "../../src/report/junit";
import { forHostileText } from "./hostile-text";
import { failed, passed, saturatedWith, scoreOf, scoreWith, ungraded, wrongValue } from "./scores";

test("a check is a case, and a failure's explanation is both its message and its text", () => {
  const xml = junitXml(scoreWith(passed({ title: "grows" }), wrongValue("a < b", "1", "2", { title: "orders" })));
  expect(xml).toContain('<testsuite name="stack" tests="2" failures="1" errors="0" skipped="0">');
  expect(xml).toContain('<testcase classname="stack.push" name="grows"/>');
  expect(xml).toMatch(/<failure type="failed" message="a &lt; b[^"]*received {2}2">a &lt; b\n.*\n.*2<\/failure>/);
});

test("a blocked check fails, since it earns nothing", () => {
  expect(junitXml(scoreWith(failed({ status: "blocked", message: "Later." })))).toContain('<failure type="blocked"');
});

test("cases with one title get different names", () => {
  const xml = junitXml(scoreWith(...["same", "same (2)", "same"].map((title) => passed({ title }))));
  expect(xml.match(/(?<=push" name=")[^"]*/g)).toEqual(["same", "same (2)", "same (3)"]);
});

test.each([
  ["missing", "failure"],
  ["compile-error", "failure"],
  ["needs-review", "error"],
  ["grader-error", "error"],
] as const)("%s is a case with a <%s> that gives the cause", (status, element) => {
  const xml = junitXml(scoreOf([ungraded(status, "The cause.")]));
  expect(xml).toMatch(new RegExp(`<${element} type="${status}" message="[^"]*The cause`));
  expect(xml).toContain(`${element}s="1"`);
});

test("a student's text adds no markup, and no character that XML 1.0 forbids", () => {
  const tags = (xml: string) => xml.match(/<[^\s>]*/g);
  forHostileText((text) => {
    const xml = junitXml(saturatedWith(`text${text}`));
    expect(xml).toMatch(/^[\t\n\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]*$/u);
    expect(xml).not.toMatch(/&(?!(amp|lt|gt|quot|#x[9AD]);)/);
    expect(tags(xml)).toEqual(tags(junitXml(saturatedWith("text"))));
  });
});

test("the root has only the attributes that JUnit's schema allows", () => {
  expect(junitXml(scoreWith(passed({ title: "grows" })))).toMatch(
    /<testsuites name="[^"]*" tests="1" failures="0" errors="0">/,
  );
});
