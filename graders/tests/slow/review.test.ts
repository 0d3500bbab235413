import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readDecided } from "../../src/classroom/decisions/decision-files";
import { failed, line, passed, saturatedWith, scoreWith } from "../report/scores";
import { classFolder, STYLE_POLICY } from "../review/class";
import { useChromium } from "../support/chromium";
import { bin, rollcall, root, scratch } from "../support/cli";

const { complaints, newPage } = useChromium();
const running: (() => Promise<unknown>)[] = [];
afterEach(() => Promise.all(running.splice(0).map((stop) => stop())));

async function serve(dir: string) {
  const server = spawn(process.execPath, [bin, "review", dir, "--no-open", "--by", "marker"]);
  const exited = once(server, "exit");
  const stop = async () => server.kill("SIGINT") && (await exited)[0];
  running.push(stop);
  const [address] = /http:\/\/127\.0\.0\.1:\S+/.exec(String(await once(server.stdout, "data")));
  const read = (path: string) => readFileSync(join(dir, path), "utf8");
  return { address, stop, read };
}

async function review(dir: string) {
  const server = await serve(dir);
  return { ...server, ...(await tab(server.address)) };
}

async function tab(address: string) {
  const page = await newPage({ viewport: { width: 1366, height: 768 } });
  page.setDefaultTimeout(20_000);
  await page.goto(address);
  await page.locator(".panel").waitFor();
  /** Presses each key, or types each text in a list, then waits until all is saved and loaded. */
  const keys = async (...all: (string | [string])[]) => {
    for (const each of all) await (Array.isArray(each) ? page.keyboard.type(each[0]) : page.keyboard.press(each));
    await page.locator("[aria-busy=true], .said:text('Saving')").first().waitFor({ state: "detached" });
  };
  const text = (selector: string) => page.locator(selector).innerText();
  const grades = () => page.locator(".rows .points").allTextContents();
  return { page, keys, text, grades };
}

const named = (name: string, score) => ({ ...score, student: { name } });
const mistake = failed({ id: "push.2", title: "grows", hint: "Count again.", location: line(9) });
const wrong = scoreWith(passed({ id: "push.1" }), mistake);
const students = {
  s1: named("Ada Invented", wrong),
  s2: named("Łukasz O’Madeup", scoreWith(passed({ id: "push.1" }), passed({ id: "push.2" }))),
  s3: named("Cy Sample", wrong),
};
const toMark = () => classFolder(students, { "policy.yaml": STYLE_POLICY });

test("a class is marked by keyboard alone, and the marks reach grades.csv and the feedback pages", async () => {
  const { keys, text, grades, stop, read } = await review(toMark());
  await keys("ArrowDown", "ArrowDown", "Shift+ArrowDown", "c", ["Name this."], "Tab", ["1"], "Enter");
  expect(await text(".line-note")).toMatch(/Lines 2–3: Name this\.\s+-1/);
  // With no pause, as a practised marker types.
  await keys("f", "n", "1", "m", ["3,5"], "Enter", "n");
  expect([await text("h1"), await text(".progress"), await grades()]).toEqual([
    "Cy Sample",
    "2 of 3 done",
    ["9", "12.5", "?"],
  ]);
  await keys("e", "1", "f");
  expect(await text(".cm-line.chosen.commented")).toBe("statement(9);");
  await keys("u");
  expect(await grades()).toEqual(["9", "12.5", "?"]);
  expect(await stop()).toBe(0);
  expect(read("grades.csv")).toMatch(/^s2,.*12\.5/m);
  expect(read("feedback/s1.html")).toMatch(/statement\(3\);\n<\/span><\/pre><div class="comment">.*Name this\./);
});

test("editing a reusable comment changes it for all who have it, and deleting it can be undone", async () => {
  const { page, keys, grades } = await review(classFolder(students));
  await page.locator(".cm-line").nth(3).dragTo(page.locator(".cm-line").nth(5));
  await keys("c", ["Too long."], "Tab", ["1"], "Enter");
  expect(await page.locator(".line-note").innerText()).toContain("Lines 4–6");
  await keys("j", "1");
  await page.getByRole("button", { name: "Edit “Too long.”" }).click();
  await keys("Tab", ["2.5"], "Enter");
  expect(await grades()).toEqual(["2.5", "7.5", "5"]);
  await page.getByRole("button", { name: "Edit “Too long.”" }).click();
  await page.getByRole("button", { name: "Delete for all" }).click();
  await keys();
  expect(await grades()).toEqual(["5", "10", "5"]);
  await keys("u");
  expect(await grades()).toEqual(["2.5", "7.5", "5"]);
});

test("one mistake gets points back for all who made it, opens each at it, and its check can be waived", async () => {
  const { page, keys, text, grades } = await review(classFolder(students));
  await keys("v");
  await page.getByRole("heading", { name: "2 students" }).waitFor();
  await keys("c", ["The task was unclear."], "Tab", ["2"], "Enter");
  await keys("o", "j");
  expect([await text("h1"), await grades()]).toEqual(["Cy Sample", ["7", "7"]]);
  expect(await text(".failure.sought")).toContain("Count again.");
  await keys("v");
  await page.getByRole("button", { name: "Waive “grows”" }).click();
  await keys(["A faulty check."], "Enter");
  await keys("o");
  expect(await grades()).toEqual(["10", "10"]);
  expect(await text(".steps")).toContain("A faulty check.");
});

test("the list survives Back and a reload, finds a name as it is typed, and can hide names", async () => {
  const { page, keys, text } = await review(classFolder(students));
  await keys("/", ["lukasz o'mad"], "Enter");
  await page.reload();
  expect([await text("h1"), await page.locator(".rows li").count()]).toEqual(["Łukasz O’Madeup", 1]);
  expect(await page.getByRole("textbox", { name: "Source of src/Stack.ts" }).count()).toBe(1);
  await page.goBack();
  await page.getByRole("heading", { name: "Ada Invented" }).waitFor();
  expect(await page.getByRole("searchbox").inputValue()).toBe("lukasz o'mad");
  await keys("h");
  expect(await text("body")).not.toMatch(/Invented|Madeup|Sample|\bs\d\b/);
});

test("a failed save is shown and tried again, and a second tab cannot overwrite a mark unawares", async () => {
  const dir = toMark();
  const { page, keys, text, grades, address } = await review(dir);
  const other = await tab(address);
  writeFileSync(join(dir, "decisions"), "in the way");
  await keys("f");
  expect([await text(".troubles"), await grades()]).toEqual([expect.stringContaining("Not saved"), ["?", "?", "?"]]);
  rmSync(join(dir, "decisions"));
  await keys("Tab", "Enter");
  expect(await text(".grade")).toBe("10 / 15");

  await other.keys("m", ["2"], "Enter");
  expect(await other.text(".troubles")).toMatch(/Not saved: 2 for .* marker saved: 5 for/);
  await other.page.getByRole("button", { name: "Replace it with mine" }).click();
  await other.keys();
  await page.reload();
  expect(await text(".grade")).toBe("7 / 15");
  expect(complaints.splice(0)).toEqual([expect.stringContaining("422"), expect.stringContaining("409")]);
});

test("a set grade replaces an excuse, and undo brings the excuse back", async () => {
  const { keys, grades } = await review(classFolder(students));
  await keys("x", "Enter", "g", ["7"], "Tab", ["Agreed."], "Enter");
  expect(await grades()).toEqual(["7", "10", "5"]);
  await keys("u");
  expect(await grades()).toEqual(["excused", "10", "5"]);
});

describe("what is typed stays with what it was typed for:", () => {
  const decisions = (dir: string, id: string) => readDecided(dir).students.get(id)?.decisions ?? [];

  test("a comment waits with its student, and other forms close", async () => {
    const dir = classFolder(students);
    const { page, keys, text, grades } = await review(dir);
    const open = (name: string) => page.locator(".rows").getByText(name).click();
    for (const key of ["g", "x", "t", "w"]) {
      await keys(key, ["1"]);
      await open("Cy Sample");
      expect(await page.locator("form").count()).toBe(0);
      await open("Ada Invented");
    }
    await keys();
    await keys("ArrowDown", "c", ["See me."], "Tab", ["2"]);
    await open("Cy Sample");
    expect(await page.locator("form").count()).toBe(0);
    await keys("c");
    expect(await page.getByLabel("Comment", { exact: true }).inputValue()).toBe("");
    await open("Ada Invented");
    await page.getByRole("button", { name: "Finish your comment" }).click();
    await keys("Enter");
    expect(await grades()).toEqual(["3", "10", "5"]);
    expect(decisions(dir, "s1")).toMatchObject([{ file: "src/Stack.ts", line: 1 }]);
    expect(await text(".dock")).toContain("New comment");
  });

  test("a comment stays on its assignment and its file", async () => {
    const [stack] = wrong.assignments;
    const both = { ...wrong, assignments: [stack, { ...stack, id: "queue", title: "Queue" }] };
    const sources = ["src/Stack.ts", "src/Node.ts"];
    const record = {
      student: { id: "s1", platform: "plain" },
      assignments: [{ assignment: "stack", fingerprint: "", sources }],
    };
    const files = { "records/students/s1.json": JSON.stringify(record), "sources/s1/src/Node.ts": "one();\ntwo();" };
    const dir = classFolder({ s1: both }, files);
    const { page, keys, text } = await review(dir);
    await page.getByLabel("Assignment").selectOption("stack");
    await page.locator(".cm-line").nth(2).click();
    await keys("c", ["Name this."]);
    await page.getByLabel("Assignment").selectOption("queue");
    expect(await page.locator("form").count()).toBe(0);
    await page.getByLabel("Assignment").selectOption("stack");
    await page.getByRole("button", { name: "Finish your comment" }).click();
    await page.getByRole("button", { name: "src/Node.ts" }).click();
    await page.locator(".cm-line").first().click();
    expect(await text("form h3")).toBe("Comment on line 3 of src/Stack.ts");
    await page.getByRole("button", { name: "Save" }).click();
    await keys();
    expect(decisions(dir, "s1")).toMatchObject([{ assignment: "stack", file: "src/Stack.ts", line: 3 }]);
  });

  test("a mark that is left by Back is its student's", async () => {
    const { page, keys, grades } = await review(toMark());
    await keys("j");
    await keys("m", ["2"]);
    await page.goBack();
    await page.getByRole("heading", { name: "Ada Invented" }).waitFor();
    await keys();
    expect(await grades()).toEqual(["?", "12", "?"]);
  });

  test("while a student loads, nothing comes from the one before", async () => {
    const dir = classFolder(students);
    const { page, keys, grades } = await review(dir);
    await keys("j", "g", ["9"], "Tab", ["Agreed."], "Enter");
    await keys("k", "g", ["1"], "Tab", ["Copied."], "Enter");
    let arrive = () => {};
    const held = new Promise<void>((resolve) => {
      arrive = resolve;
    });
    await page.route("**/api/students/**", (route) => held.then(() => route.continue()));
    await page.keyboard.press("j");
    await page.getByRole("button", { name: "Take back a grade of 1" }).click();
    await page.keyboard.press("g");
    expect(await page.getByLabel("Reason").inputValue()).toBe("");
    await page.keyboard.type("7");
    arrive();
    await keys();
    expect(await grades()).toEqual(["1", "9", "5"]);
    await keys([".5"], "Tab", ["Again."], "Enter");
    expect(decisions(dir, "s2")).toMatchObject([{ score: 7.5, reason: "Again." }]);
  });
});

test("a change made while the server is down is saved once it has been started again", async () => {
  const dir = toMark();
  const { page, keys, text, stop } = await review(dir);
  await stop();
  await keys("f");
  expect(await text(".troubles")).toContain("does not answer");
  const { address } = await serve(dir);
  const other = await page.context().newPage();
  await other.goto(address);
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator(".grade", { hasText: "10 / 15" }).waitFor();
  expect(complaints.splice(0)).toEqual([expect.stringContaining("CONNECTION_REFUSED")]);
});

test("everyone in the example class who needs a look is settled there", async () => {
  const dir = scratch({ "policy.yaml": "timezone: UTC\ndue: 2026-10-02 23:59\nlate: { percentPerDay: 10 }\n" });
  const download = join(root, "examples/class/submissions");
  expect(rollcall(["class", download, "--assignment", "playing-card", "--out", dir]).status).toBe(0);
  const { page, keys, text } = await review(dir);
  const standing = async () => `${await text("h1")}: ${await text(".grade")}`;
  await keys("t");
  await page.getByLabel("New due date").fill("2099-01-01T12:00");
  await keys("Enter");
  await keys("n");
  await keys("r", ["5"], "Enter");
  expect(await standing()).toMatch(/gus.*: 95 \/ 100/i);
  await keys("n");
  await keys("]", "p");
  expect(await standing()).toMatch(/kai.*: 100 \/ 100/i);
  await keys("u");
  expect(await standing()).toMatch(/kai.*: \? \/ 100/i);
  await keys("g", ["80"], "Tab", ["Two files."], "Enter", "n");
  expect(await text(".cm-content")).toContain("My laptop broke");
  await keys("x", "Enter");
  expect([await standing(), await text(".progress")]).toEqual([expect.stringContaining("Excused"), "18 of 18 done"]);
});

test("a student's text stays text in every view", async () => {
  const hostile = `</script><img src=x onerror="console.log(1)"><!--`;
  const dir = classFolder({ s1: saturatedWith(hostile) }, { "sources/s1/src/Stack.ts": hostile });
  const { page, keys, text } = await review(dir);
  await keys("a", "ArrowDown", "c", [hostile], "Enter");
  expect([await text("h1"), await text(".cm-line"), await text(".line-note bdi")]).toEqual([hostile, hostile, hostile]);
  for (const view of [".results", ".mistake-detail", ".overview .tiles"]) {
    await page.locator(view).waitFor();
    expect(await page.locator("img").count()).toBe(0);
    await keys("v");
  }
});

test("a port that is taken, and a folder that is no class, are named", async () => {
  const dir = classFolder(students);
  const { port } = new URL((await serve(dir)).address);
  expect(rollcall(["review", dir, "--no-open", "--port", port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`port ${port}: it is in use`),
  });
  expect(rollcall(["review", scratch(), "--no-open"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not a class folder"),
  });
});
