import { githubAnnotations } from "../../src/report/github-annotations";
import { withoutCommands } from "../../src/report/github-commands";
import { githubSummary } from "../../src/report/github-summary";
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

describe("the job summary", () => {
  /** The lines that CommonMark reads as Markdown: those outside fenced code. */
  function outsideCode(markdown: string) {
    let fence = 0;
    return markdown
      .split(/\r\n?|\n/)
      .filter((text) => {
        const [, ticks = "", rest = ""] = /^ {0,3}(`{3,})(.*)$/.exec(text) ?? [];
        if (fence === 0) fence = ticks.length;
        else if (ticks.length >= fence && rest.trim() === "") fence = 0;
        return fence === 0;
      })
      .map((text) => text.replace(/^`+$/, "```"));
  }

  test("has the score table, the failures and what hidden checks still decide", () => {
    const score = scoreWith(passed(), wrongValue("peek()", "1", "2"));
    const summary = githubSummary({ ...score, scope: "public", uncheckedPoints: 60 });
    expect(summary).toContain("| Stack | Graded | 5 / 10 |");
    expect(summary).toContain("| ❌ Push | 5 / 10 |");
    expect(summary).toContain("```text\npeek()\n  expected  1\n  received  2\n```");
    expect(summary).toContain("60 more points");
  });

  test("keeps a student's text inside code blocks", () => {
    const harmless = outsideCode(githubSummary(saturatedWith("text")));
    forHostileText((text) => expect(outsideCode(githubSummary(saturatedWith(text)))).toEqual(harmless));
  });

  test("keeps a title in its cell", () => {
    expect(githubSummary(scoreOf([graded([criterion("a | <b>\n*c*", passed())])]))).toContain(
      String.raw`| ✅ a \| \<b\>\\n\*c\* | 5 / 5 |`,
    );
  });

  test("stays under 1 MiB, ends outside a code block and says that it was cut", () => {
    const criteria = Array.from({ length: 200 }, (_, n) =>
      criterion(`Part ${n}`, failed({ message: `${n}${"語".repeat(300)}\n`.repeat(20) })),
    );
    const summary = githubSummary(scoreOf([graded(criteria)]));
    expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
    expect(outsideCode(summary).at(-2)).toContain("does not fit");
  });
});

describe("annotations", () => {
  test("go on the student's line, or on the graded file, under the prefix", () => {
    const score = scoreWith(failed({ message: "100% wrong", location: line(7) }), wrongValue("a()", "1", "2"));
    expect(githubAnnotations(score, { pathPrefix: "week 1,a\\" }).split("\n")).toEqual([
      expect.stringMatching(
        /^::error file=week 1%2Ca\/src\/Stack.ts,line=7,title=Stack%3A Push::Failed: works%0A {2}100%25 wrong/,
      ),
      "::error file=week 1%2Ca/src/Stack.ts,title=Stack%3A Push::a()%0A  expected  1%0A  received  2",
      "",
    ]);
  });

  test("mark a syntax error's line, and name no file where there is none", () => {
    const score = scoreOf([ungraded("compile-error", "Bad.", { location: line(3) }), ungraded("missing", "None.")]);
    expect(githubAnnotations(score)).toMatch(/^::error file=src\/Stack.ts,line=3,.*Bad\..*\n::error title=.*None\.\n$/);
  });

  test("are absent when everything passed", () => {
    expect(githubAnnotations(scoreWith(passed()))).toBe("");
  });

  test("stop at ten errors, with a place for every assignment, and count the rest", () => {
    const many = Array.from({ length: 15 }, (_, n) => criterion(`Part ${n}`, wrongValue(`get(${n})`, "1", "2")));
    const text = githubAnnotations(scoreOf([graded(many), graded(many.slice(0, 1), { title: "Queue" })]));
    expect(text.match(/^::error/gm)).toHaveLength(10);
    expect(text).toContain("title=Queue");
    expect(text).toMatch(/^::notice .*6 more problems/m);
  });

  test("stop at 4,096 characters, between escapes", () => {
    const [, message] = githubAnnotations(scoreWith(failed({ message: `${"%".repeat(300)}\n`.repeat(20) }))).split(
      "Push::",
    );
    expect(message.trimEnd().length).toBeLessThanOrEqual(4096);
    expect(decodeURIComponent(message)).toMatch(/%…\n$/);
  });

  test("let a student's text add no command and no property", () => {
    forHostileText((text) => {
      const output = githubAnnotations(saturatedWith(text));
      expect(output).toMatch(/^(::(error|warning) file=[^:,\r\n]*(,line=1)?,title=[^:,\r\n]*::[^\r\n]*\n){4,5}$/);
      expect(output).not.toMatch(/##\[|[^\P{Cc}\n\t]/u);
    });
  });
});

test.each(["text", "text\n"])("commands are stopped around %j, and resumed on a line of their own", (text) => {
  expect(withoutCommands(text, "t0ken")).toBe("::stop-commands::t0ken\ntext\n::t0ken::\n");
});
