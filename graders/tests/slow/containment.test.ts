import { card, checksOf, failuresOf, gradeCard, gradeWithSuite, lostCriteria, needsReview } from "../support/grader";

const LIMITS = { steps: 2_000_000, memoryMb: 16 };
const AROUND = `
  test("before", () => { expect(student.fine()).toBe(1); });
  test("runaway", () => { try { student.run(7); } catch {} });
  test("awaited", async () => { expect(await Promise.resolve(student.fine())).toBe(1); });`;

describe("a runaway fails its own test, even if the test catches it, and the rest are graded", () => {
  test.each([
    ["an endless loop", "while (true) {}", "did not finish"],
    ["a loop in try and finally", "for (;;) { try { for (;;) {} } catch {} finally { continue; } }", "did not finish"],
    ["an endless string", 'let s = ""; for (;;) s += "x";', /did not finish|more than 16 MB/],
    ["a loop inside a built-in", "new Array(2 ** 32 - 1).includes(1);", "did not finish"],
    ["a slow loop of built-ins", "const a = new Array(2e5).fill(0); for (;;) a.indexOf(1);", "did not finish"],
    ["a regular expression that backtracks", '/^(a+)+$/.test("a".repeat(60) + "!");', "did not finish"],
    ["endless recursion", "run(7);", "until the stack ran out"],
    ["recursion in the parser", 'eval("(".repeat(1e6));', "until the stack ran out"],
    ["memory growth", "const all = []; for (;;) all.push(new Array(1e4).fill(0));", "more than 16 MB"],
    [
      "memory growth that is caught",
      "const all = []; for (;;) try { all.push(new Float64Array(1e5)); } catch {}",
      "more than 16 MB",
    ],
    ["a print flood", 'for (;;) console.log("again", 1);', "did not finish"],
    ["process.exit", "try { process.exit(0); } catch {}", "called process.exit()"],
    ["an endless promise chain", "const spin = () => { Promise.resolve().then(spin); }; spin();", "did not finish"],
    ["an endless async function", "(async () => { for (;;) await null; })();", "did not finish"],
    ["endless promise executors", "for (;;) new Promise(() => { for (;;) {} });", "did not finish"],
  ])("%s", async (_, body, words) => {
    const score = await gradeWithSuite(
      `export const fine = () => 1; export function run(n) { ${body} }`,
      AROUND,
      LIMITS,
    );
    expect(checksOf(score).map(({ status }) => status)).toEqual(["passed", "failed", "passed"]);
    expect(failuresOf(score)[0].message).toMatch(/^run\(7\) /);
    expect(failuresOf(score)[0].message).toMatch(words);
    expect(needsReview(score)).toBe(true);
  });
});

test("the step budget and the watchdog give the same result", async () => {
  const grade = (body: string) =>
    gradeWithSuite(`export const fine = () => 1; export function run() { ${body} }`, AROUND, LIMITS);
  expect(await grade("new Array(2 ** 32 - 1).includes(1);")).toEqual(await grade("for (;;) {}"));
});

test("a stack overflow is not the RangeError that a check expects", async () => {
  const score = await gradeWithSuite(
    "export function f() { f(); }",
    'test("t", () => { expect(student.f).toThrow(RangeError); });',
  );
  expect(score.score).toBe(0);
});

test("an endless iterator that the suite spreads is stopped", async () => {
  const score = await gradeWithSuite(
    "export function* all() { for (;;) yield 1; }",
    'test("t", () => { [...student.all()]; });',
    { steps: 100_000 },
  );
  expect(failuresOf(score)[0].message).toBe("The code that this check runs did not finish, and was stopped.");
});

test("state that earlier tests built is there again after a stop", async () => {
  const score = await gradeWithSuite(
    "export const list = []; export function spin() { for (;;) {} }",
    `test("adds", () => { student.list.push(1); });
     test("spins", () => { student.spin(); });
     test("sees", () => { expect(student.list).toEqual([1]); });`,
    LIMITS,
  );
  expect(failuresOf(score).map(({ title }) => title)).toEqual(["spins"]);
});

test("a stop in beforeAll fails the tests under it, and one in afterAll fails none", async () => {
  const score = await gradeWithSuite(
    "export function spin() { for (;;) {} }",
    `describe("a", () => { beforeAll(() => student.spin()); test("1", () => {}); test("2", () => {}); });
     describe("b", () => { afterAll(() => student.spin()); test("3", () => {}); });
     test("4", () => {});`,
    LIMITS,
  );
  expect(failuresOf(score).map(({ title }) => title)).toEqual(["1", "2"]);
});

test("a stop while a spy is in place fails only its test", async () => {
  const score = await gradeWithSuite(
    "export const clock = { spin() { for (;;) {} } };",
    `test("spins", () => { jest.spyOn(student.clock, "spin"); jest.spyOn(Math, "floor"); student.clock.spin(); });
     test("after", () => { expect(jest.isMockFunction(Math.floor)).toBe(false); });`,
    LIMITS,
  );
  expect(checksOf(score).map(({ status }) => status)).toEqual(["failed", "passed"]);
});

test("a spy on fetch does not hand over the real one", async () => {
  const score = await gradeWithSuite(
    'export const get = () => fetch("data:,reached");',
    `test("t", async () => { jest.spyOn(global, "fetch"); await expect(student.get()).rejects.toThrow("not available"); });`,
  );
  expect(failuresOf(score)).toEqual([]);
});

test("the limits can be raised", async () => {
  const grade = (limits: object) =>
    gradeWithSuite(
      "export function f() { for (let i = 0; i < 2e6; i++); return new Uint8Array(3e7).length; }",
      'test("t", () => { student.f(); });',
      limits,
    );
  expect((await grade({ steps: 1e6 })).score).toBe(0);
  expect((await grade({ memoryMb: 16 })).score).toBe(0);
  expect((await grade({ steps: 1e7, memoryMb: 64 })).score).toBe(1);
});

test("promise callbacks that are waiting get no share of limits that a check raises later", async () => {
  const score = await gradeWithSuite(
    "export function run() { (async () => { for (let i = 0; i < 2e4; i++) await 0; })(); }",
    `test("before", () => { student.run(); rollcallGrader.allowSteps(100); });
     test("after", () => { rollcallGrader.allowSteps(100); student.run(); });`,
    { steps: 100_000 },
  );
  expect(failuresOf(score).map(({ title }) => title)).toEqual(["before"]);
});

describe("in an assignment", () => {
  test("an endless method costs only the criteria that call it, and is named", async () => {
    const score = await gradeCard(card({ text: "while (this.value >= 0) {}" }));
    expect(lostCriteria(score)).toEqual(["card-names", "joker-name"]);
    expect(failuresOf(score)[0].message).toBe("toString() did not finish, and was stopped.");
  });

  test("a constructor that is endless for one input costs only the checks that try it", async () => {
    const score = await gradeCard(card({ build: "while (value === 14) {}" }));
    expect(lostCriteria(score)).toEqual(["joker-fallback", "joker-name"]);
    expect(score.criteria.find(({ id }) => id === "joker-fallback")?.score).toBeGreaterThan(0);
    expect(failuresOf(score)[0].message).toMatch(/^new PlayingCard\(14, \d\) did not finish/);
  });

  test("throwing null is explained", async () => {
    const score = await gradeCard(card({ text: "if (this.value === 0) throw null;" }));
    expect(lostCriteria(score)).toEqual(["joker-name"]);
    expect(failuresOf(score)[0].message).toMatch(/toString\(\) threw null/);
  });

  test("output is capped, and carries no control codes", async () => {
    const score = await gradeCard(
      card({ text: 'for (let i = 0; i < 1e4; i++) console.log("\\u001b[2J\\u009b\\r"); return "\\u001b[31m";' }),
    );
    const [{ output, message }] = failuresOf(score);
    expect(output?.length).toBeLessThan(1600);
    expect(output).toContain("\\u001b[2J\\u009b\\u000d");
    expect(`${output}${message}`).not.toMatch(/[^\P{Cc}\n]/u);
  });
});
