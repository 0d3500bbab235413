import { feedbackPage, scorePage } from "../../src/report/html/feedback-page";
import { staffPage } from "../../src/report/html/staff-page";
import { forAudience, ownResult } from "../../src/score/audience";
import { forHostileText } from "./hostile-text";
import { criterion, failed, line, passed, saturatedWith, scoreOf, scoreWith, ungraded } from "./scores";
import { studentWith } from "./students";

const sources = [{ path: "src/Stack.ts", text: "first\nsecond\nthird\n" }];
const stamp = { assignment: "stack", by: "marker", at: "2026-10-01T10:00:00Z" };
const wordsOf = (html: string) => html.replace(/<style>[\s\S]*<\/style>|<[^>]*>/g, " ").replace(/\s+/g, " ");

describe("a feedback page", () => {
  test("marks the failing line in the source, and links to it", () => {
    const html = scorePage(scoreWith(failed({ location: line(2) })), sources);
    expect(html).toContain('first\n</span><mark id="file-1-line-2">second</mark><span>third');
    expect(html).toContain('href="#file-1-line-2"');
  });

  test("gives away nothing of a withheld check but its hint, not even its line", () => {
    const check = failed({
      visibility: "hidden",
      title: "secret",
      message: "secret",
      location: line(2),
      hint: "Look.",
    });
    const html = scorePage(forAudience(scoreWith(check), "student"), sources);
    expect(html).not.toMatch(/secret|<mark/);
    expect(wordsOf(html)).toContain("Hint: Look.");
  });

  test("counts an override in the total, beside the automatic score", () => {
    const overrides = [{ assignment: "stack", score: 8, reason: "Appeal", stale: false }];
    const words = wordsOf(feedbackPage(studentWith("sample", scoreWith(passed(), failed()), { sources, overrides })));
    expect(words).toMatch(/sample 8 \/ 10 Stack 8 \/ 10 Automatic score 5 Set by course staff Appeal 8/);
  });

  test("does not call a submission unscored once staff have scored it", () => {
    const score = scoreOf([ungraded("needs-review", "Two files.")]);
    const overrides = [{ assignment: "stack", score: 8, reason: "", stale: false }];
    expect(scorePage(score, sources)).toContain("Not scored");
    expect(feedbackPage(studentWith("a", score, { overrides }))).not.toMatch(/Not scored|no total|For review/);
  });

  test("gives each step with its reason, and each comment under its lines, but not who wrote it", () => {
    const decisions = [
      { ...stamp, kind: "comment", id: "a", text: "Name this.", points: -1, file: "src/Stack.ts", line: 1, endLine: 2 },
      { ...stamp, kind: "comment", id: "b", text: "Tidy work." },
      { ...stamp, kind: "mark", criterion: "style", points: 4 },
    ];
    const policy = { handMarked: [{ id: "style", title: "Style", points: 5 }] };
    const student = studentWith("a", scoreWith(passed(), passed()), { sources, facts: { decisions, policy } });
    const words = wordsOf(feedbackPage(ownResult(student, false)));
    expect(words).toMatch(
      /Automatic score 10 Style .* \+4 Comment on line 1 Name this\. -1 Grade 13 \/ 15 Tidy work\./,
    );
    expect(words).toContain("first second Lines 1–2: Name this. -1 third");
    expect(words).not.toContain("marker");
  });

  test("gives no grade while a criterion is unmarked, and says why", () => {
    const policy = { handMarked: [{ id: "style", title: "Style", points: 5 }] };
    const words = wordsOf(feedbackPage(studentWith("a", scoreWith(passed()), { facts: { policy } })));
    expect(words).toContain("Stack ? / 10 Automatic score 5 The grade waits for a mark for Style.");
  });

  test("shows a slip's edit, and the results that the repaired file earns", () => {
    const edits = [{ file: "src/Stack.ts", line: 2, message: "A } is missing.", before: "second", after: "second }" }];
    const repair = { edits, score: 5, notes: [], criteria: [criterion("Push", passed(), failed({ hint: "Count." }))] };
    const score = scoreOf([ungraded("compile-error", "Syntax error.", { file: "src/Stack.ts", repair })]);
    expect(wordsOf(scorePage(score, sources))).toMatch(
      /Stack 0 \/ 10 .* line 2 : A } is missing\. as written second repaired second } .* 5 \/ 10 .* Hint: Count\./,
    );
  });

  test("is there for a student who was given a grade and handed in nothing", () => {
    const overrides = [{ assignment: "stack", score: 8, reason: "By e-mail", stale: false }];
    expect(wordsOf(feedbackPage(studentWith("a", undefined, { overrides })))).toMatch(/8 \/ 10 .*By e-mail/);
  });

  test("cuts a huge source and says so, and still shows a small one whole", () => {
    const huge = { path: "table.ts", text: "0,\n".repeat(1_000_000) };
    const html = scorePage(scoreWith(passed()), [huge, ...sources]);
    expect(html.length).toBeLessThan(500_000);
    expect(html.match(/too long to show/g)).toHaveLength(1);
  });
});

describe("the staff page", () => {
  test("can be made for a class in which nobody handed anything in", () => {
    const words = wordsOf(staffPage({ students: [studentWith("a")], notices: ["notes.txt belongs to nobody."] }));
    expect(words).toMatch(/0 of 1 handed in.*notes\.txt belongs to nobody\..*Nothing handed in \(1\)/);
    expect(words).not.toContain("NaN");
  });

  test("gives one median, in which a missing file is the zero that it scores", () => {
    const students = [
      studentWith("a", scoreWith(passed(), passed())),
      studentWith("b", scoreOf([ungraded("missing", "None.")])),
    ];
    expect(wordsOf(staffPage({ students, notices: [] }))).toMatch(/ 5 median total.*2 scores: median 5,/);
  });

  test("lists overrides with the automatic score and the reason, and who was late", () => {
    const overrides = [{ assignment: "stack", score: 4, reason: "Appeal", stale: false }];
    const student = studentWith("ada", { ...scoreWith(failed()), student: { late: true } }, { overrides, total: 4 });
    expect(wordsOf(staffPage({ students: [student], notices: [] }))).toContain(
      "Overrides ada 0 → 4 Appeal Late, with nothing deducted (1) ada",
    );
  });

  test("tells apart two students with one name", () => {
    const students = ["a1", "a2"].map((id) => studentWith(id, scoreWith(passed()), { name: "Sam Sample" }));
    expect(staffPage({ students, notices: [] })).toMatch(/Sam Sample \(a1\)[\s\S]*Sam Sample \(a2\)/);
  });

  test("links to a feedback page whatever its name", () => {
    const student = studentWith("a", scoreWith(passed()), { feedbackPath: "feedback/a #1%3F.html" });
    expect(staffPage({ students: [student], notices: [] })).toContain('href="./feedback/a%20%231%253F.html"');
  });
});

test("names, source and output add no markup to either page", () => {
  const tagsWith = (text: string) => {
    const overrides = [{ assignment: "stack", score: 1, reason: text, stale: true }];
    const work = { score: saturatedWith(text), sources: [{ path: text, text }], overrides };
    const comment = { ...stamp, kind: "comment", id: "c", text, points: -1, file: text, line: 1 } as const;
    const facts = { decisions: [comment], partner: { id: text } };
    const student = studentWith(text, work.score, { ...work, facts, name: text, feedbackPath: text });
    const html = feedbackPage(student) + staffPage({ students: [student], notices: [text] });
    // Each line of source is a bare span.
    return html.replace(/<span>[^<]*<\/span>/g, "").match(/<[^\s>]*/g);
  };
  const harmless = tagsWith("two\nlines");
  forHostileText((text) => expect(tagsWith(`two\nlines${text}`)).toEqual(harmless));
});
