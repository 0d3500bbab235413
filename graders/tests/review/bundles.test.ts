import { graderBundle, publicGrader } from "../../src/release/grader-copy";
import { root } from "../support/cli";

const reviewFiles = (files: Map<string, unknown>) => [...files.keys()].filter((path) => path.includes("review"));

test("a course's copy of the grader has the review page, and a student's has not", () => {
  expect(reviewFiles(graderBundle())).toEqual(["graders/dist/review-page.js", "graders/dist/review-server.js"]);
  expect(reviewFiles(publicGrader(root, [], { files: new Map() }))).toEqual([]);
});
