import fc from "fast-check";
import { forAudience } from "../../src/score/audience";
import { total } from "../../src/score/points";
import { type CheckResult, mismatch, tally } from "../../src/score/tally";

fc.configureGlobal({ seed: 7 });

const cents = (points: number) => Math.round(points * 100);
const statuses = fc.array(fc.constantFrom<CheckResult["status"]>("passed", "failed", "blocked"), {
  minLength: 1,
  maxLength: 13,
});
const graded = fc
  .record({
    shown: fc.integer({ min: 13, max: 3000 }),
    hidden: fc.integer({ min: 13, max: 3000 }),
    public: statuses,
    rest: statuses,
  })
  .map((parts) => ({
    criterion: { id: "c", title: "C", points: (parts.shown + parts.hidden) / 100, publicPoints: parts.shown / 100 },
    results: [
      ...parts.public.map((status) => check("c", "public", status)),
      ...parts.rest.map((status) => check("c", "hidden", status)),
    ],
  }));

function check(
  criterion: string,
  visibility: CheckResult["visibility"],
  status: CheckResult["status"],
  requires?: string,
): CheckResult {
  return { criterion, title: "t", visibility, status, requires };
}

test("parts add up exactly, with at most two decimals", () => {
  fc.assert(
    fc.property(graded, ({ criterion, results }) => {
      const [{ score, maxScore, checks }] = tally([criterion], results, "full");
      expect(maxScore).toBe(criterion.points);
      expect(checks.reduce((sum, part) => sum + cents(part.maxScore), 0)).toBe(cents(maxScore));
      expect(checks.reduce((sum, part) => sum + cents(part.score), 0)).toBe(cents(score as number));
      expect(String(score)).toMatch(/^\d+(\.\d\d?)?$/);
    }),
  );
});

test("only a pass earns points, and every other verdict costs some", () => {
  fc.assert(
    fc.property(graded, ({ criterion, results }) => {
      const [{ score, maxScore }] = tally([criterion], results, "full");
      expect(score === maxScore).toBe(results.every(({ status }) => status === "passed"));
      expect(score === 0).toBe(results.every(({ status }) => status !== "passed"));
    }),
  );
});

test("checks share their part equally, and the public part is the same in both scopes", () => {
  fc.assert(
    fc.property(graded, ({ criterion, results }) => {
      const [shown] = tally(
        [criterion],
        results.filter(({ visibility }) => visibility === "public"),
        "public",
      );
      const shares = shown.checks.map(({ maxScore }) => cents(maxScore));
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
      expect(shown.maxScore).toBe(criterion.publicPoints);
      expect(tally([criterion], results, "full")[0].checks.slice(0, shares.length)).toEqual(shown.checks);
    }),
  );
});

describe("a gate", () => {
  const criteria = [
    { id: "gate", title: "Gate", points: 2, publicPoints: 1 },
    { id: "easy", title: "Easy", points: 5, publicPoints: 5, requires: "gate" },
  ];
  const easy = (...gate: CheckResult[]) => tally(criteria, [...gate, check("easy", "public", "passed")], "full")[1];

  test("opens with one passing public check", () => {
    expect(easy(check("gate", "public", "failed"), check("gate", "public", "passed")).score).toBe(5);
  });

  test("is not opened by a hidden check, nor by one that is itself gated", () => {
    const closed = easy(check("gate", "public", "passed", "gate"), check("gate", "hidden", "passed"));
    expect(closed).toMatchObject({
      score: 0,
      checks: [{ status: "blocked", message: expect.stringContaining('"Gate"') }],
    });
  });
});

test("checks and rubric must match", () => {
  const criteria = [{ id: "c", title: "C", points: 2, publicPoints: 1 }];
  const shown = check("c", "public", "passed");
  expect(mismatch(criteria, [shown], "public")).toBeUndefined();
  expect(mismatch(criteria, [shown], "full")).toBe('criterion "c" has hidden points but no check for them');
  expect(mismatch(criteria, [shown, check("d", "public", "passed")], "public")).toContain('("d")');
  expect(mismatch([{ ...criteria[0], points: 1 }], [shown, check("c", "hidden", "passed")], "full")).toContain(
    "but no points",
  );
});

test("a total is null if any part is", () => {
  expect([total([0.1, 0.2]), total([1, null])]).toEqual([0.3, null]);
});

test("students see only the verdict and hint of a hidden check, and no note that it caused", () => {
  const explanation = { message: "SECRET", call: "SECRET", output: "SECRET", hint: "a hint" };
  const criteria = tally(
    [{ id: "c", title: "C", points: 1, publicPoints: 0 }],
    [{ ...check("c", "hidden", "failed"), title: "SECRET", explanation }],
    "full",
  );
  const notes = [{ level: "review", message: "SECRET", visibility: "hidden" }];
  const shown = forAudience({ assignments: [{ notes, criteria }] } as never, "student");
  expect(JSON.stringify(shown)).not.toContain("SECRET");
  expect(shown.assignments[0].criteria[0].checks).toMatchObject([
    { title: "hidden check 1", status: "failed", hint: "a hint" },
  ]);
});
