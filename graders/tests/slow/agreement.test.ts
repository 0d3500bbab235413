import { cpSync } from "node:fs";
import { join } from "node:path";
import { readSamples } from "../../src/calibration/read-samples";
import { loadAssignments, openKit } from "../../src/kit/kit";
import { root, scratch } from "../support/cli";
import { grader } from "../support/grader";
import { plainJest } from "../support/plain-jest";

test.each(loadAssignments(openKit()))(
  "plain Jest and the sandbox agree on every calibration solution of $rubric.id",
  async (assignment) => {
    const { id } = assignment.rubric;
    const samples = await readSamples(assignment);
    // Each solution gets a copy of the kit's layout, in which it is both the template's source and the reference.
    const folder = scratch(
      Object.fromEntries(
        samples.flatMap(({ submission }, index) =>
          ["student-template", "reference"].flatMap((place) =>
            submission.files.map(({ path, text }) => [`${index}/${place}/src/${path.replace(/^src\//, "")}`, text]),
          ),
        ),
      ),
    );
    for (const index of samples.keys()) {
      for (const part of ["student-template/tests", "student-template/hints", "graders/suites"])
        cpSync(join(root, part), join(folder, `${index}`, part), { recursive: true });
    }
    const files = plainJest(folder, {
      testMatch: [`**/${id}.test.ts`],
      setupFilesAfterEnv: [join(root, "student-template/tests/helpers/setup.ts")],
      moduleNameMapper: {
        "^(\\.{1,2}/.*)\\.js$": ["$1.js", "$1"],
        "^\\./(random|setup)$": join(root, "student-template/tests/helpers/$1.ts"),
      },
    });

    const sourceTitles = assignment.rubric.criteria.flatMap(({ sourceChecks = [] }) =>
      sourceChecks.map(({ title }) => title),
    );
    const disagreements = [];
    let compared = 0;
    for (const [index, { name, submission }] of samples.entries()) {
      const { score } = await grader.grade(submission, { assignments: [assignment], seed: 1, scope: "full" });
      const underJest = files
        .filter((file) => file.name.startsWith(join(folder, `${index}/`)))
        .flatMap((file) => file.assertionResults);
      for (const criterion of score.assignments[0].criteria) {
        // A closed gate hides the verdict, and plain Jest has no gates.
        for (const check of criterion.checks.filter(
          ({ title, status }) => status !== "blocked" && !sourceTitles.includes(title),
        )) {
          const twin = underJest.find(
            ({ ancestorTitles, title }) => [...ancestorTitles, title].join(" ") === `${criterion.id} ${check.title}`,
          );
          if (twin?.status !== check.status)
            disagreements.push(`${name}: "${check.title}" ${check.status} in the sandbox, ${twin?.status} under Jest`);
          compared++;
        }
      }
    }
    expect(disagreements).toEqual([]);
    expect(compared).toBeGreaterThan(samples.length * 10);
  },
);
