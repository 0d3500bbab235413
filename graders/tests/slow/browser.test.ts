import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions, Page } from "playwright-core";
import { feedbackPage } from "../../src/report/html/feedback-page";
import { staffPage } from "../../src/report/html/staff-page";
import {
  failed,
  graded,
  line,
  passed,
  saturatedWith,
  scoreOf,
  scoreWith,
  ungraded,
  wrongValue,
} from "../report/scores";
import { studentWith } from "../report/students";
import { useChromium } from "../support/chromium";
import { rollcall, root, scratch } from "../support/cli";

const PHONE = { viewport: { width: 360, height: 700 } };
const { complaints, newPage } = useChromium();

/** A request for anything but a page fails the test. */
async function visit(file: string, options: BrowserContextOptions = {}) {
  const page = await newPage({ offline: true, ...options });
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  return page;
}

function open(html: string, options?: BrowserContextOptions) {
  return visit(join(scratch({ "page.html": html }), "page.html"), options);
}

const names = (page: Page) => page.locator("#students tbody tr:visible th").allTextContents();
const column = (page: Page, name: string) => page.locator("thead").getByRole("button", { name });
const overflows = (page: Page, selector: string) =>
  page.locator(selector).evaluate(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);

const text = Array.from({ length: 120 }, (_, index) => `statement(${index + 1});`).join("\n");
const sources = [{ path: "src/Stack.ts", text }];
const mistake = wrongValue("stack.pop()", "1", "a TypeError", { location: line(90), hint: "Is it empty?" });
const late = { ...scoreWith(passed(), mistake), student: { late: true } };
const overrides = [{ assignment: "stack", score: 9, reason: "Appeal", stale: false }];
const classPage = staffPage({
  notices: [],
  students: [
    studentWith("s1", scoreWith(passed(), passed()), { name: "Zoë Sample", sources }),
    studentWith("s2", late, { name: "Ben Example", sources }),
    studentWith("s3", scoreOf([ungraded("needs-review", "Two files differ.")]), { name: "Cy Madeup" }),
    studentWith("s4", scoreWith(failed(), mistake), { name: "Ada Invented", sources, overrides, total: 9 }),
    studentWith("s5", undefined, { name: "Di Fictional" }),
  ],
});

describe("the staff page", () => {
  test("sorts by name, and by score as a number with blanks last both ways", async () => {
    const page = await open(classPage);
    await column(page, "Score").click();
    expect(await names(page)).toEqual(["Ben Example", "Ada Invented", "Zoë Sample", "Cy Madeup", "Di Fictional"]);
    await column(page, "Score").click();
    expect(await names(page)).toEqual(["Zoë Sample", "Ada Invented", "Ben Example", "Cy Madeup", "Di Fictional"]);
    await column(page, "Name").click();
    expect(await names(page)).toEqual(["Ada Invented", "Ben Example", "Cy Madeup", "Di Fictional", "Zoë Sample"]);
    expect(await page.locator("[aria-sort]").allTextContents()).toEqual(["Name"]);
  });

  test("finds a student by id, or by name in any order, case or accent", async () => {
    const page = await open(classPage);
    await page.getByRole("searchbox").fill("SAMPLE, zoe");
    expect(await names(page)).toEqual(["Zoë Sample"]);
    await page.getByRole("searchbox").fill("s4");
    expect(await names(page)).toEqual(["Ada Invented"]);
    expect(await page.locator("#count").textContent()).toBe("1 of 5 shown");
  });

  test.each([
    ["Late (1)", "Ben Example"],
    ["Needs review (1)", "Cy Madeup"],
    ["Overridden (1)", "Ada Invented"],
    ["Nothing handed in (1)", "Di Fictional"],
  ])("filters to %s", async (label, name) => {
    const page = await open(classPage);
    await page.getByRole("combobox").selectOption({ label });
    expect(await names(page)).toEqual([name]);
  });

  test("shows an override beside the automatic score", async () => {
    const page = await open(classPage);
    expect(await page.getByRole("row", { name: /Ada/ }).innerText()).toMatch(/9\s+automatic 0\s+Overridden/);
  });

  test("opens a student's failures beside their source, scrolled to the failing line", async () => {
    const page = await open(classPage);
    await page.locator("#students").getByRole("button", { name: "Ben Example" }).click();
    const [failure, pane, mark] = await Promise.all(
      [".failure", ".code", "mark"].map((part) => page.locator(`dialog ${part}`).boundingBox()),
    );
    expect(await page.locator("dialog mark").textContent()).toBe("statement(90);");
    expect(pane.x).toBeGreaterThan(failure.x + failure.width);
    expect(mark.y).toBeGreaterThan(pane.y);
    expect(mark.y).toBeLessThan(pane.y + pane.height);
  });

  test("steps by keyboard through the students who made a mistake, and gives the focus back", async () => {
    const page = await open(classPage);
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.locator(".mistake summary", { hasText: "Is it empty?" }).focus();
    await press("Enter", "Tab", "Enter");
    expect(await page.locator("dialog h1").innerText()).toBe("Ben Example");
    await press("Shift+Tab", "Enter");
    expect(await page.locator("dialog h1").innerText()).toBe("Ada Invented");
    await press("Escape");
    await page.locator(".mistake button:focus", { hasText: "Ada Invented" }).waitFor();
  });

  test("keeps its sort, filter and search through Back and a reload", async () => {
    const page = await open(classPage);
    await column(page, "Name").click();
    await page.getByRole("combobox").selectOption("lost");
    await page.getByRole("searchbox").fill("e");
    await page.locator("#students").getByRole("button", { name: "Ben Example" }).click();
    await page.getByRole("link", { name: /line 90/ }).click();
    await page.reload();
    expect(await page.locator("dialog h1").innerText()).toBe("Ben Example");
    await page.goBack();
    await page.locator("dialog").waitFor({ state: "hidden" });
    expect(await names(page)).toEqual(["Ada Invented", "Ben Example"]);
    await page.reload();
    expect(await names(page)).toEqual(["Ada Invented", "Ben Example"]);
    expect(await page.getByRole("searchbox").inputValue()).toBe("e");
  });

  test("opens a student at the mistake from which they were chosen, and leaves the focus on Next at the end", async () => {
    const page = await open(classPage, { viewport: { width: 1366, height: 400 } });
    await page.locator(".mistake summary", { hasText: "Is it empty?" }).click();
    await page.locator(".mistake[open]").getByRole("button", { name: "Ben Example" }).click();
    await page.getByRole("button", { name: "Next" }).click();
    await page.keyboard.press("Enter");
    expect(await page.locator(":focus").innerText()).toMatch(/Next/);
    expect(await page.locator("dialog h1").innerText()).toBe("Ada Invented");
    const failure = page.locator("dialog .sought");
    expect(await failure.innerText()).toContain("Is it empty?");
    expect((await failure.boundingBox()).y).toBeLessThan(200);
    expect(await page.getByRole("region", { name: "Source of src/Stack.ts" }).count()).toBe(1);
  });

  test("prints every column and every folded list within the width of A4", async () => {
    const score = scoreOf(
      ["PlayingCard", "BoggleDie", "AnySidedDie"].map((id) =>
        graded([], { id, title: id, score: 71.67, maxScore: 100 }),
      ),
      { student: { late: true, submittedAt: "2026-03-01T10:00:00Z" } },
    );
    const students = [studentWith(`${"first.middle.last".repeat(3)}@students.example.edu`, score)];
    const notices = Array.from({ length: 9 }, (_, index) => `Notice ${index + 1}`);
    const page = await open(staffPage({ students, notices }), { viewport: { width: 680, height: 1000 } });
    await page.emulateMedia({ media: "print" });
    expect([await overflows(page, "html"), await overflows(page, ".scroll")]).toEqual([false, false]);
    expect(await page.locator("#students tbody").innerText()).toMatch(/215\.01\s+Late/);
    expect(await page.getByText("Notice 9").evaluate((notice) => notice.checkVisibility())).toBe(true);
  });

  test("prints the open student alone", async () => {
    const page = await open(classPage);
    await page.locator("#students").getByRole("button", { name: "Ben Example" }).click();
    await page.emulateMedia({ media: "print" });
    expect([await page.isVisible("main"), await page.isVisible("dialog mark")]).toEqual([false, true]);
  });

  test("follows the dark scheme", async () => {
    const background = async (colorScheme: "light" | "dark") =>
      (await open(classPage, { colorScheme })).evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await background("dark")).not.toBe(await background("light"));
  });

  test("sorts, filters and opens a class of 3,000", async () => {
    const students = Array.from({ length: 3000 }, (_, n) => studentWith(`s${n}`, late, { sources, total: n / 300 }));
    const page = await open(staffPage({ students, notices: [] }));
    await column(page, "Score").click();
    await column(page, "Score").click();
    await page.getByRole("searchbox").fill("s299");
    expect((await names(page)).slice(0, 2)).toEqual(["s2999", "s2998"]);
    await page.locator("#students tbody button:visible").first().click();
    expect(await page.locator("dialog h1").innerText()).toBe("s2999");
  });
});

test("the built command's report leads from a student's marked line to their feedback page", async () => {
  const out = scratch();
  const download = join(root, "examples/class/submissions");
  expect(rollcall(["class", download, "--assignment", "playing-card", "--out", out]).status).toBe(0);
  const page = await visit(join(out, "report.html"));
  await page.getByRole("combobox").selectOption("broken");
  await page.locator("#students tbody button:visible").first().click();
  const marked = await page.locator("dialog mark").allTextContents();
  await page.getByRole("link", { name: "what the student sees" }).click();
  await page.waitForURL(/feedback/);
  expect(await page.locator("mark").allTextContents()).toEqual(marked);
});

describe("a student's text", () => {
  const hostile = `</title></pre></template></script><img src=x onerror="console.log(1)"><!--${"w".repeat(20)}`;
  const work = { score: saturatedWith(hostile), sources: [{ path: hostile, text: hostile }], overrides: [] };

  test("stays text on the feedback page, which fits a phone", async () => {
    const page = await open(feedbackPage(studentWith(hostile, work.score, { ...work, name: hostile })), PHONE);
    expect(await page.title()).toBe(`Feedback for ${hostile}`);
    expect(await page.locator("h1, mark").allTextContents()).toEqual([hostile, hostile]);
    expect(await page.locator("img, script").count()).toBe(0);
    expect(await overflows(page, "html")).toBe(false);
  });

  test("stays text on the staff page, which fits a phone", async () => {
    const students = [studentWith(hostile, work.score, { ...work, name: hostile })];
    const page = await open(staffPage({ students, notices: [hostile] }), PHONE);
    expect(await names(page)).toEqual([hostile]);
    await page.locator("#students tbody button").click();
    expect(await page.locator("dialog :is(h1, mark)").allTextContents()).toEqual([hostile, hostile]);
    expect(await page.locator("img").count()).toBe(0);
    expect([await overflows(page, "html"), await overflows(page, "dialog")]).toEqual([false, false]);
  });

  test("could run no script even if it got past the escaping", async () => {
    const page = await open(classPage.replace("<main>", "<main><script>document.title = 'taken'</script>"));
    expect(await page.title()).toBe("Class report: Stack");
    expect(complaints.splice(0)).toEqual([expect.stringContaining("Content Security Policy")]);
  });
});
