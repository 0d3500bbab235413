import { withoutName, withoutNamedFiles } from "../../src/review/mask";
import { pointsUpTo, typedPoints } from "../../src/review/page/typed-points";

test.each([
  ["2", -2],
  ["-2", -2],
  ["−2", -2],
  ["+2", 2],
  [" 0,5 ", -0.5],
  [".25", -0.25],
  ["２", -2],
  ["0", 0],
  ["", undefined],
])("points off, typed as %j, add %s", (text, points) => {
  expect(typedPoints(text, -1)).toBe(points);
});

test.each(["two", "1,000", "1e2", "0.125", "8/10", "--1"])("%j is no number of points", (text) => {
  expect(() => typedPoints(text)).toThrow(text);
});

test("a mark lies between 0 and the criterion's points", () => {
  expect(["0", "7.5", "10"].map((text) => pointsUpTo(text, 10))).toEqual([0, 7.5, 10]);
  for (const text of ["-1", "10.01", ""]) expect(() => pointsUpTo(text, 10)).toThrow("from 0 to 10");
});

test("a hidden name is blotted out of comments, and the code is left alone", () => {
  const student = { label: "Max Łuk", id: "s123@example.edu" };
  expect(withoutName("/* Max\n luk */ Math.max(1); // S123", student, "comments")).toBe(
    "/* •••\n ••• */ Math.max(1); // •••",
  );
});

test("a hidden name is blotted out of files' names in a message, and out of nothing else", () => {
  const messages = ["JackSampleCard.ts:3", "jacksample/Card.ts or jack_1.zip", "In Jack Sample.ts", "Jack of Clubs"];
  expect(withoutNamedFiles(messages, { label: "Jack Sample", id: "7" }, ["hw/Jack Sample.ts"])).toEqual([
    "••••••Card.ts:3",
    "•••/Card.ts or •••_1.zip",
    "In ••• •••.ts",
    "Jack of Clubs",
  ]);
});
