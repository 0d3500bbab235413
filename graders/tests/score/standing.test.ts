import fc from "fast-check";
import { ownResult } from "../../src/score/audience";
import { totalsOf } from "../../src/score/class-results";
import type { Choice, ClassChoice } from "../../src/score/decisions";
import { addPoints } from "../../src/score/points";
import type { Facts } from "../../src/score/standing";
import { standingOf } from "../../src/score/standing-of";
import { criterion, failed, graded, line, passed, scoreOf, ungraded } from "../report/scores";
import { studentWith } from "../report/students";

const stamp = { by: "ta", at: "2026-10-04T12:00:00Z" };
const assignment = "stack";
const decided = (...choices: object[]) =>
  choices.map((choice) => ({ assignment, source: "v1", ...stamp, ...(choice as Choice) }));
const forClass = (...choices: object[]) =>
  choices.map((choice) => ({ assignment, ...stamp, ...(choice as ClassChoice) }));

const eighty = graded([
  criterion(
    "Push",
    passed({ id: "a", score: 80, maxScore: 80 }),
    failed({ id: "b", title: "pops", maxScore: 15, hint: "Off by one?", location: line(3) }),
    failed({ id: "c", title: "secret", maxScore: 5, visibility: "hidden" }),
  ),
]);
const slip = ungraded("compile-error", "Syntax error", {
  maxScore: 100,
  repair: { edits: [], score: 80, notes: [], criteria: eighty.criteria },
});
const of = (facts: Partial<Facts> = {}) =>
  standingOf({
    assignment: { id: assignment, title: "Stack", maxScore: 100 },
    automatic: eighty,
    source: "v1",
    ...facts,
  });
const labels = (facts: Partial<Facts>) => of(facts).concerns.map(({ label }) => label);

const policy = {
  timezone: "America/Toronto",
  due: "2026-10-02T23:59:00",
  late: { graceMinutes: 15, percentPerDay: 10, maxDays: 3 },
};
const style = { handMarked: [{ id: "style", title: "Style", points: 10 }] };

test("with no decision and no policy, the grade is the automatic score", () => {
  expect(of()).toMatchObject({
    state: "final",
    points: 80,
    maxScore: 100,
    steps: [{ kind: "automatic" }],
    concerns: [],
  });
  expect(of({ automatic: undefined })).toMatchObject({ state: "absent", points: null, steps: [] });
  expect(of({ automatic: ungraded("needs-review", "Two files.") })).toMatchObject({ state: "waiting", points: null });
});

describe("lateness", () => {
  test.each([
    ["2026-10-02T23:59:00", 80],
    ["2026-10-03T00:14:00", 80],
    ["2026-10-03T00:14:01", 70],
    ["2026-10-03T04:14:00Z", 80],
    ["2026-10-02T21:15:00-07:00", 70],
    ["2026-10-03T23:59:00", 70],
    ["2026-10-03T23:59:01", 60],
    ["2026-10-05T23:59:00", 50],
    ["2026-10-06T00:00:00", 0],
  ])("work handed in at %s earns %i", (submittedAt, points) => {
    expect(of({ policy, submittedAt })).toMatchObject({ points, late: points < 80, automatic: { score: 80 } });
  });

  test.each([
    ["2026-10-31T23:59:00", "2026-11-01T23:59:00", 1],
    ["2026-10-31T23:59:00", "2026-11-02T00:00:00", 2],
    ["2026-03-07T23:59:00", "2026-03-08T23:59:00", 1],
    ["2026-03-07T23:59:00", "2026-03-09T00:30:00", 2],
  ])("a clock change costs nothing: due %s, handed in %s", (due, submittedAt, daysLate) => {
    expect(of({ policy: { ...policy, due }, submittedAt }).daysLate).toBe(daysLate);
  });

  test("takes no grade below 0", () => {
    const late = { percentPerDay: 50 };
    expect(of({ policy: { ...policy, late }, submittedAt: "2026-10-04T12:00:00" }).points).toBe(0);
  });

  test("counts from an extension, and extensions.csv wins against a decision", () => {
    const facts = { policy, submittedAt: "2026-10-05T12:00:00", late: true };
    const decisions = decided({ kind: "extension", due: "2026-10-05T23:59:00" });
    expect(of({ ...facts, decisions })).toMatchObject({ points: 80, late: false });
    expect(of({ ...facts, decisions, extendedTo: "2026-10-04T23:59:00" }).points).toBe(70);
  });

  test("with no time needs a look and costs nothing, unless the work was in before an extension ends", () => {
    expect(of({ policy, late: true })).toMatchObject({ points: 80, concerns: [{ kind: "late" }] });
    expect(labels({ late: true })).toEqual([]);
    const until = (due: string) => labels({ policy, late: true, decisions: decided({ kind: "extension", due }) });
    expect([until("2026-10-03T23:59:00"), until("2026-10-05T23:59:00")]).toEqual([["Late, with no time"], []]);
  });
});

describe("a slip", () => {
  test("is a zero that needs a look until the policy or a decision counts its repair", () => {
    expect(of({ automatic: slip })).toMatchObject({ points: 0, concerns: [{ kind: "syntax" }] });
    expect(of({ automatic: slip, policy: { slips: { deduct: 5 } } })).toMatchObject({ points: 75, concerns: [] });
    expect(of({ automatic: slip, policy: { slips: { deduct: 90 } } }).points).toBe(0);
    expect(of({ automatic: slip, decisions: decided({ kind: "repair", deduct: 2 }) }).points).toBe(78);
  });

  test("in a newer file is not accepted by the decision about the older one", () => {
    expect(of({ automatic: slip, source: "v2", decisions: decided({ kind: "repair" }) }).points).toBe(0);
  });
});

describe("a grade that staff set", () => {
  const override = { assignment, score: 60, reason: "Why", stale: false, automatic: 80 };

  test("is final: no rule applies on top of it, and nothing is waited for", () => {
    const rules = { ...policy, ...style, slips: { deduct: 5 } };
    const standing = of({ automatic: slip, policy: rules, submittedAt: "2026-10-09T12:00:00", override });
    expect(standing).toMatchObject({ points: 60, steps: [{ kind: "automatic" }, { kind: "override" }], concerns: [] });
  });

  test("keeps the comments, without the points that they do not cost", () => {
    const decisions = decided({ kind: "comment", id: "1", text: "Rename", points: -2 });
    expect(of({ decisions, override })).toMatchObject({
      points: 60,
      comments: [{ text: "Rename", points: undefined }],
    });
  });

  test("in overrides.csv wins against a decision", () => {
    const decisions = decided({ kind: "grade", score: 99, reason: "r" });
    expect([of({ decisions }).points, of({ decisions, override }).points]).toEqual([99, 60]);
    expect(of({ decisions: decided({ kind: "excuse" }), override }).points).toBe(60);
  });

  test("needs a look only below an automatic score that is newer than it", () => {
    expect(labels({ override })).toEqual([]);
    expect(labels({ override: { ...override, automatic: 50 } })).toEqual(["Override below the automatic score"]);
    expect(labels({ override: { ...override, automatic: null } })).toHaveLength(1);
    expect(labels({ override: { ...override, score: 90, automatic: 50 } })).toEqual([]);
  });

  test("takes the request for a look off the student's page", () => {
    expect(of({ automatic: ungraded("needs-review", "Only one can count."), override }).notes).toEqual([]);
  });
});

describe("marks", () => {
  const mark = { kind: "mark", criterion: "style", points: 7 };

  test("an unmarked criterion leaves no final grade", () => {
    expect(of({ policy: style })).toMatchObject({ points: null, maxScore: 110, waitsFor: ["a mark for Style"] });
    expect(of({ policy: style, decisions: decided(mark) })).toMatchObject({ state: "final", points: 87 });
  });

  test("still count when the source changes, and are flagged until staff have seen the new one", () => {
    const facts = { policy: style, source: "v2" };
    expect(of({ ...facts, decisions: decided(mark) })).toMatchObject({ points: 87, concerns: [{ kind: "marks" }] });
    expect(labels({ ...facts, decisions: decided(mark, { kind: "seen", source: "v2", automatic: 80 }) })).toEqual([]);
  });

  test("a reusable comment has its latest text, and costs its points once", () => {
    const use = (id: string, at: number) => ({ kind: "comment", id, reusable: "r", file: "a.ts", line: at });
    const classDecisions = forClass({ kind: "reusable", id: "r", text: "Name it", points: -2 });
    expect(of({ decisions: decided(use("1", 3), use("2", 9)), classDecisions })).toMatchObject({
      points: 78,
      comments: [{ text: "Name it", line: 3 }, { line: 9 }],
    });
  });

  test("a mistake gives back no more than its own checks took, and only to those who made it", () => {
    const back = (hint: string, points: number) =>
      of({ classDecisions: forClass({ kind: "mistake", id: "m", signs: [{ check: "b", hint }], points }) }).points;
    expect([back("Off by one?", 4), back("Off by one?", 50), back("Another", 4)]).toEqual([84, 95, 80]);
  });

  test("a mistake also cost the checks that echo it or are blocked, and none is given back twice", () => {
    const threw = (id: string) => failed({ id, maxScore: 10, message: "TypeError", location: line(3) });
    const others = [
      failed({ id: "c", maxScore: 10, status: "blocked" }),
      failed({ id: "d", maxScore: 70, hint: "No" }),
    ];
    const automatic = graded([criterion("Push", threw("a"), threw("b"), ...others)]);
    const back = (check: string) => ({ kind: "mistake", id: check, signs: [{ check }], points: 50 });
    expect(of({ automatic, classDecisions: forClass(back("a")) }).points).toBe(30);
    expect(of({ automatic, classDecisions: forClass(back("a"), back("b")) }).points).toBe(30);
  });

  test("a waived check earns its points once, in a repaired file too", () => {
    const signs = [{ check: "b", hint: "Off by one?" }];
    const classDecisions = forClass(
      { kind: "waiver", check: "b" },
      { kind: "waiver", check: "a" },
      { kind: "mistake", id: "m", signs, points: 3 },
    );
    expect(of({ classDecisions }).points).toBe(95);
    expect(of({ classDecisions, automatic: slip }).points).toBe(0);
    expect(of({ classDecisions, automatic: slip, policy: { slips: { deduct: 5 } } }).points).toBe(90);
  });

  test("a student sees neither a hidden check's title nor who marked", () => {
    const facts = {
      classDecisions: forClass({ kind: "waiver", check: "c" }),
      decisions: decided({ kind: "comment", id: "1", text: "Nice" }),
    };
    const own = ownResult(studentWith("a", scoreOf([eighty]), { facts }), false);
    expect(own.total).toBe(85);
    expect(JSON.stringify(own)).not.toMatch(/secret|"ta"/);
  });
});

test("the steps add up to the grade, which stays within its bounds", () => {
  const hundredths = fc.integer({ min: -12_000, max: 12_000 }).map((each) => each / 100);
  fc.assert(
    fc.property(fc.array(hundredths, { maxLength: 4 }), fc.integer({ min: 1, max: 7 }), (changes, day) => {
      const decisions = decided(...changes.map((points, id) => ({ kind: "comment", id: `${id}`, text: "t", points })));
      const { steps, points } = of({ decisions, policy, submittedAt: `2026-10-0${day}T12:00:00` });
      expect(addPoints([80, ...steps.map(({ change }) => change ?? 0)])).toBe(points);
      expect(points).toBeGreaterThanOrEqual(0);
      expect(points).toBeLessThanOrEqual(100);
    }),
    { seed: 1 },
  );
});

test("100 of the class's 200 is not full marks, unless the rest is excused", () => {
  const full = of({ decisions: decided({ kind: "grade", score: 100, reason: "r" }) });
  const [absent, excused] = [of({ automatic: undefined }), of({ decisions: decided({ kind: "excuse" }) })];
  expect(totalsOf([full, absent])).toMatchObject({ total: 100, maxScore: 200, fullMarks: false });
  expect(totalsOf([full, excused])).toMatchObject({ total: 100, maxScore: 100, fullMarks: true });
});
