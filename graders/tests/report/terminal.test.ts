import { stripVTControlCharacters } from "node:util";
import { terminalReport } from "../../src/report/terminal";
import { forAudience } from "../../src/score/audience";
import type { Score } from "../../src/score/score";
import { forHostileText } from "./hostile-text";
import {
  criterion,
  failed,
  graded,
  line,
  passed,
  saturatedWith,
  scoreOf,
  scoreWith,
  ungraded,
  wrongValue,
} from "./scores";

const report = (score: Score) => terminalReport(score, { colour: false });
const times = (text: string, part: string) => text.split(part).length - 1;

describe("layout", () => {
  const bars = [
    { label: "top", share: 0.25, expected: 0.5 },
    { label: "bottom", share: 0.75, expected: 0.5 },
  ];
  const score = scoreOf([
    graded([
      criterion("Size", passed()),
      criterion("Clear", passed()),
      criterion("Push", passed(), wrongValue("stack.peek()", "2", "1", { hint: "Which end is the top?" })),
      criterion("Pop", wrongValue("stack.pop()", "1", "a TypeError", { location: line(12), output: "a\nb\n" })),
      criterion("Pick", failed({ call: "stack.pick(), 1,000 times", bars, message: "Uneven." })),
    ]),
  ]);

  test("folds what passed, and shows the call, both values, the line, the output, bars and the hint", () => {
    expect(report(score)).toBe(`Stack                                            15 / 30
  ✓ 2 criteria passed                            10 / 10
  ✗ Push                                          5 / 10
      stack.peek()
        expected  2
        received  1
      Hint: Which end is the top?
  ✗ Pop                                            0 / 5
      stack.pop()
        expected  1
        received  a TypeError
        at        src/Stack.ts:12
             12 │ return items.pop();
        printed   │ a
                  │ b
  ✗ Pick                                           0 / 5
      stack.pick(), 1,000 times
        top     █████                 25.0%   expected 50.0%
        bottom  ███████████████       75.0%   expected 50.0%

Total                                            15 / 30
`);
  });

  test("colour is given when asked, even where stdout is no terminal, and changes no word", () => {
    const coloured = terminalReport(score, { colour: true });
    expect(coloured).toContain("\u001b[31m");
    expect(stripVTControlCharacters(coloured)).toBe(report(score));
  });
});

describe("one root cause is said once", () => {
  test("checks with one hint fold, in a criterion and in later ones", () => {
    const hinted = (call: string) => wrongValue(call, "1", "2", { hint: "Count again." });
    const text = report(
      scoreOf([graded([criterion("Push", hinted("a()"), hinted("b()")), criterion("Pop", hinted("c()"))])]),
    );
    expect(times(text, "Count again.")).toBe(1);
    expect(text).not.toMatch(/b\(\)|c\(\)/);
    expect(text).toContain("1 more check failed for the same reason.");
    expect(text).toMatch(/✗ Pop .*\n +Same cause as "Push"\./);
  });

  test("one throw folds though it quotes its argument, and a throw from another line does not", () => {
    const threw = (value: number, at: number) =>
      wrongValue(`push(${value})`, "no error", `Error: bad ${value}`, { location: line(at) });
    const text = report(scoreWith(threw(1, 7), threw(-2.5, 7), threw(3, 9)));
    expect(text.match(/push\(.*\)/g)).toEqual(["push(1)", "push(3)"]);
  });

  test("a new hint is shown though its error is not new", () => {
    const text = report(
      scoreWith(failed({ message: "No.", hint: "First." }), failed({ message: "No.", hint: "Second." })),
    );
    expect(text).toMatch(/First\.[\s\S]*Second\./);
  });

  test("blocked checks share their message, after what really failed", () => {
    const blocked = failed({ status: "blocked", message: "Fix the loop first." });
    const text = report(scoreWith(blocked, blocked, wrongValue("a()", "1", "2")));
    expect(times(text, "Fix the loop first.")).toBe(1);
    expect(text).toMatch(/a\(\)[\s\S]*Fix the loop first/);
  });

  test("criteria with nothing of their own to say stand together over one sentence", () => {
    const broken = wrongValue("new Stack()", "no error", "an error");
    const blocked = failed({ status: "blocked", message: "Fix Push first." });
    const criteria = [
      criterion("Push", broken),
      criterion("Pop", broken),
      criterion("Types", blocked, blocked),
      criterion("Peek", broken),
      criterion("Privacy", blocked),
    ];
    expect(report(scoreOf([graded(criteria)])).replace(/ +\d+ \/ \d+/g, "")).toContain(`
  ✗ Pop
  ✗ Peek
      These 2 have the same cause as "Push".
  ✗ Types
  ✗ Privacy
      Fix Push first.

`);
  });

  test("three failures are shown, those with a hint first, and the rest are counted", () => {
    const checks = [1, 2, 3, 4].map((n) => wrongValue(`get(${n})`, "1", "2"));
    const text = report(scoreWith(...checks, wrongValue("get(5)", "1", "2", { hint: "Look." })));
    expect(text.match(/get\(\d\)/g)).toEqual(["get(5)", "get(1)", "get(2)"]);
    expect(text).toContain("2 more checks failed in other ways.");
  });

  test("a later criterion is never referred to a failure that was left out", () => {
    const checks = [1, 2, 3, 4].map((n) => wrongValue(`get(${n})`, "1", "2"));
    expect(report(scoreOf([graded([criterion("Push", ...checks), criterion("Pop", checks[3])])]))).toContain("get(4)");
  });

  test("for a student, hidden checks are a count and their distinct hints", () => {
    const hidden = (hint?: string) => wrongValue("secret()", "1", "2", { visibility: "hidden", hint });
    const text = report(forAudience(scoreWith(hidden("One."), hidden("One."), hidden("Two."), hidden()), "student"));
    expect(text).toContain("      4 hidden checks did not pass.\n      Hint: One.\n      Hint: Two.\n");
    expect(text).not.toContain("secret");
  });

  test("a hidden check's hint stands beside a public example, wherever that is", () => {
    const push = criterion("Push", failed({ visibility: "hidden", hint: "Count again." }));
    const pop = criterion("Pop", wrongValue("pop()", "1", "2", { hint: "Count again." }));
    const text = report(forAudience(scoreOf([graded([push, pop])]), "student"));
    expect(times(text, "Count again.")).toBe(1);
    expect(text).toContain('Same cause as "Pop"');
  });
});

describe("tests from any Jest file", () => {
  const message = "expect(received).toBe(expected)\n\nExpected: true\nReceived: false";

  test("each shows its title over the matcher's text, and like text is not taken for one cause", () => {
    const text = report(scoreWith(failed({ title: "is empty", message }), failed({ title: "is full", message })));
    expect(text).toContain(
      "      Failed: is empty\n        expect(received).toBe(expected)\n\n        Expected: true\n",
    );
    expect(text).toContain("      Failed: is full\n        expect(");
  });

  test("those that are folded are still named", () => {
    const checks = ["first", "second"].map((title) => failed({ title, message: "Error: to do", location: line(3) }));
    expect(report(scoreWith(...checks))).toContain("failed for the same reason:\n        - second\n");
  });
});

describe("statuses and totals", () => {
  test("a syntax error gives its cause, file, line and text", () => {
    const text = report(scoreOf([ungraded("compile-error", "')' expected.", { location: line(4, "  push(x {") })]));
    expect(text).toMatch(/0 \/ 10\n.*does not compile[\s\S]*'\)' expected\.[\s\S]*src\/Stack\.ts:4\n +4 │ push\(x \{/);
  });

  test("a missing file is a zero with its cause, and no criterion is said to pass", () => {
    const text = report(scoreOf([ungraded("missing", "Expected Stack.ts.")]));
    expect(text).toMatch(/0 \/ 10[\s\S]*Expected Stack\.ts\./);
    expect(text).not.toContain("✓");
  });

  test.each(["needs-review", "grader-error"] as const)("%s is not shown as a zero", (status) => {
    const text = report(scoreOf([ungraded(status, "The cause.")]));
    expect(text).toMatch(/Stack +\? \/ 10[\s\S]*not a zero[\s\S]*The cause\.[\s\S]*Total +\? \/ 10/);
  });

  test("review notes stand out from others", () => {
    const notes = [
      { level: "info", message: "Renamed." },
      { level: "review", message: "Stopped." },
    ] as const;
    expect(report(scoreOf([graded([], { notes: [...notes] })]))).toContain(
      "  Note: Renamed.\n  ! For review: Stopped.",
    );
  });

  test("a public score says how many points hidden checks decide", () => {
    expect(report({ ...scoreWith(passed()), scope: "public", uncheckedPoints: 60 })).toContain("decide 60 more points");
  });
});

describe("a student's text", () => {
  test("sends no control code and no workflow command", () => {
    forHostileText((text) => {
      expect(report(saturatedWith(text))).not.toMatch(/[^\P{Cc}\n\t]|[\u2028\u202e]|^\s*::|##\[/mu);
    });
  });

  test("is capped", () => {
    expect(report(saturatedWith(`${"x".repeat(5000)}\n`.repeat(500))).length).toBeLessThan(70_000);
  });

  test.each([
    ["one line", "same ".repeat(500)],
    ["many lines", "same\n".repeat(500)],
  ])("is cut so that long values of %s still differ", (_kind, start) => {
    expect(report(scoreWith(wrongValue("a()", `${start}left`, `${start}right`)))).toMatch(/left\n.*right/);
  });

  test("of many bars, those furthest off are kept", () => {
    const bars = Array.from({ length: 50 }, (_, n) => ({ label: `n${n}`, share: n === 49 ? 0 : 0.02, expected: 0.02 }));
    expect(report(scoreWith(failed({ call: "pick()", bars })))).toMatch(/n49 .*\n.*38 more/);
  });
});
