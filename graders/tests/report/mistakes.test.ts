import { mistakesOf } from "../../src/report/mistakes";
import { criterion, failed, graded, line, scoreOf, scoreWith, ungraded } from "./scores";
import { studentWith } from "./students";

const listed = (mistakes: ReturnType<typeof mistakesOf>) =>
  mistakes.map(({ symptoms, students }) => [
    symptoms.map(({ example, heading }) => example?.title ?? heading).join(" + "),
    students.map(({ id }) => id),
  ]);

test("mistakes are root causes, the commonest first, and count each student once", () => {
  const hinted = (title: string) => failed({ title, hint: "Count again." });
  const threw = (title: string) => failed({ title, message: "Error", location: line(2) });
  const mistakes = mistakesOf([
    studentWith("a", scoreWith(threw("grows"), threw("shrinks"), failed({ status: "blocked", message: "Later." }))),
    studentWith("b", scoreWith(hinted("one"), hinted("two"))),
    studentWith("c", scoreOf([graded([criterion("Pop", hinted("three"))])])),
    studentWith("d", scoreOf([ungraded("compile-error", "Bad.")])),
  ]);
  expect(listed(mistakes)).toEqual([
    ["one", ["b", "c"]],
    ["grows", ["a"]],
    ["Does not compile", ["d"]],
  ]);
});

test("failures that the same students share, and nobody else, are one mistake", () => {
  const [first, second, third] = ["first", "second", "third"].map((title) => failed({ title, hint: title }));
  const mistakes = mistakesOf([
    studentWith("a", scoreOf([graded([criterion("Push", first), criterion("Pop", second, third)])])),
    studentWith("b", scoreOf([graded([criterion("Push", first), criterion("Pop", second)])])),
  ]);
  expect(listed(mistakes)).toEqual([
    ["first + second", ["a", "b"]],
    ["third", ["a"]],
  ]);
});

test("the same students' failures in two assignments stay two mistakes", () => {
  const both = scoreOf(["stack", "queue"].map((id) => graded([criterion("Push", failed())], { id })));
  expect(mistakesOf([studentWith("a", both)]).map(({ assignment }) => assignment.id)).toEqual(["stack", "queue"]);
});
