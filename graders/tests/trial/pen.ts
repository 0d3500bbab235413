import { loadAssignments, openKit } from "../../src/kit/kit";
import { scratch } from "../support/cli";
import { grader, submission } from "../support/grader";

export const PEN = `
class SecretError extends RangeError {}
export class Pen {
  static readonly BLUE = 1;
  private secretInk: number[];
  constructor(ink: number[] = [1]) {
    if (!/^secret|\\d/.test(String(ink[0]))) throw new SecretError("secret wording");
    this.secretInk = [...ink];
  }
  ink(): number { console.log("secret output"); return this.secretInk[0]; }
  flip(): number { return this.secretDraw() < 0.5 ? 0 : 1; }
  caps(): Map<string, Pen> { return new Map([["cap", this]]); }
  each(visit: (ink: number) => void): void { for (const ink of this.secretInk) visit(ink); }
  private secretDraw(): number { return Math.random(); }
}`;

const mistake = (id: string) => ({
  id,
  title: id,
  points: 25,
  publicPoints: 0,
  mistakes: [{ title: id, wrong: [id], hint: `Think about ${id}.` }],
});

export const TESTS_RUBRIC = {
  schemaVersion: 1,
  id: "pen-tests",
  title: "Pen tests",
  files: ["my-tests/Pen.test.ts"],
  testsFor: { assignment: "pen", right: { reference: "", other: "Its BLUE is 7." } },
  limits: { steps: 200_000 },
  criteria: ["off-by-one", "keeps", "biased", "accepts"].map(mistake),
};

/** A kit with a small class, and an assignment in testing it. Whatever no test should learn has "secret" in it. */
export const penKit = (rubric: object = TESTS_RUBRIC) =>
  openKit(
    scratch({
      "assignments/pen/rubric.json": JSON.stringify({
        schemaVersion: 1,
        id: "pen",
        title: "Pen",
        export: "Pen",
        criteria: [{ id: "ink", title: "Ink", points: 1, publicPoints: 1 }],
      }),
      "assignments/pen-tests/rubric.json": JSON.stringify(rubric),
      "reference/src/Pen.ts": PEN,
      "graders/calibration/pen/right/other.ts": PEN.replace("BLUE = 1", "BLUE = 7"),
      "graders/calibration/pen/wrong/off-by-one.ts": PEN.replace("secretInk[0]", "secretInk[0] + 1"),
      "graders/calibration/pen/wrong/keeps.ts": PEN.replace("[...ink]", "ink"),
      "graders/calibration/pen/wrong/biased.ts": PEN.replace("< 0.5", "< 1"),
      "graders/calibration/pen/wrong/accepts.ts": PEN.replace("if (!", "if (false && !"),
    }),
  );

let assignments: ReturnType<typeof loadAssignments>;

export async function gradeTests(code: string, others = {}) {
  assignments ??= loadAssignments(penKit(), ["pen-tests"]);
  const files = { "my-tests/Pen.test.ts": `import { Pen } from "../src/Pen";\n${code}`, ...others };
  const [score] = (await grader.grade(submission(files), { assignments, seed: 1, scope: "full" })).score.assignments;
  const caught = score.criteria.filter((criterion) => criterion.score > 0).map(({ id }) => id);
  return { ...score, caught, said: score.notes.map(({ message }) => message).join("\n") };
}
