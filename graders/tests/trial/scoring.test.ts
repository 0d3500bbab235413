import { loadAssignments } from "../../src/kit/kit";
import { gradeTests, penKit, TESTS_RUBRIC } from "./pen";

const INK = 'test("ink", () => expect(new Pen([4]).ink()).toBe(4));';
const BOTH_SIDES = `test("both sides", () => {
  expect(Pen.BLUE).not.toBe(0);
  expect(new Set(Array.from({ length: 60 }, () => new Pen().flip())).size).toBe(2);
});`;

test("each kind of mistake is caught by the test that fails on it, in any style that Jest allows", async () => {
  const { score, notes } = await gradeTests(`
    import fc from "fast-check";
    import { jest } from "@jest/globals";
    import assert from "node:assert/strict";
    test("with Node's assert", () => assert.deepEqual(structuredClone([new Pen().ink()]), [1]));
    const order = [];
    beforeAll(() => order.push("all"));
    afterEach(() => jest.restoreAllMocks());
    describe.each([[3]])("ink %i", (ink) => {
      beforeEach((done) => { order.push("each"); setTimeout(done, 50); });
      test("is in order", () => expect(order).toEqual(["all", "each"]));
      test("is kept apart", async () => {
        const given = [ink], pen = new Pen(given), before = pen.ink();
        given[0] = 9;
        await expect(Promise.resolve(pen.ink())).resolves.toBe(before);
      });
    });
    test("any ink", () => fc.assert(fc.property(fc.nat(), (ink) => new Pen([ink]).ink() === ink)));
    test("both sides", () => {
      jest.spyOn(Math, "random").mockReturnValueOnce(0).mockReturnValueOnce(0.99);
      expect([new Pen().flip(), new Pen().flip()].sort()).toEqual([0, 1]);
    });
    test("a map of pens", () => { const pen = new Pen(); expect(pen.caps().get("cap")).toBe(pen); });
    test.each([[[]]])("%p is refused", (ink) => expect(() => new Pen(ink)).toThrow(RangeError));`);
  expect({ score, notes }).toEqual({ score: 100, notes: [] });
});

test("a miss has its hint, and the student's own class plays no part", async () => {
  const { caught, criteria } = await gradeTests(INK, { "src/Pen.ts": "export class Pen {{{" });
  expect(caught).toEqual(["off-by-one"]);
  expect(criteria[1].checks).toMatchObject([{ status: "failed", hint: "Think about keeps." }]);
});

test.each([
  [
    "a constant's value",
    "expect(Pen.BLUE).toBe(1)",
    /"bad" fails on a right.*Received: 7.*test.ts:2: .*Its BLUE is 7/s,
  ],
  ["a private field", "expect((new Pen() as any).secretInk).toEqual([1])", /Received: undefined.*no private field/s],
  ["a constant of its own", "expect(new Pen([Pen.RED]).ink()).toBe(2)", /does not promise Pen.RED/],
  ["a snapshot", "expect(1).toMatchSnapshot()", /"bad" could not run here/],
  ["an error's wording", 'expect(() => new Pen([])).toThrow("wording$")', /wording hidden/],
  [
    "luck",
    "expect(new Pen().flip() + new Pen().flip() + new Pen().flip()).toBeGreaterThan(0)",
    /is flaky.*wider margin/s,
  ],
  ["an endless loop", "while (true) try { await null } catch {}", /"bad" ran too long/],
  ["all the memory", "new ArrayBuffer(2 ** 28)", /too much memory/],
  ["a promise that never settles", "await new Promise(() => {})", /never finished/],
  ["a file", 'require("node:fs").readFileSync("x")', /"node:fs" cannot be used/],
])("a test that leans on %s is explained and left out, and the others count", async (_, body, words) => {
  const { caught, said } = await gradeTests(`test("bad", async () => { ${body} });\n${INK}`);
  expect(caught).toEqual(["off-by-one"]);
  expect(said).toMatch(words);
});

test("a set-up that fakes timers and replaces Math works, and a second file is pointed out", async () => {
  const code = `jest.useFakeTimers();
    global.Math = Object.assign(Object.create(Math), { random: () => 0.75 });
    test("flips", () => { for (let i = 0; i < 40; i++) expect(new Pen().flip()).toBe(1); });`;
  const { caught, said } = await gradeTests(code, {
    "my-tests/more.test.ts": `import { Pen } from "../src/Pen";${INK}`,
  });
  expect([caught, said]).toEqual([["biased"], expect.stringMatching(/^Only .*more.test.ts did not count/)]);
});

test.each([
  ["a spy", 'const spy = jest.spyOn(Math, "random").mockReturnValue(0); expect(1).toBe(2); spy.mockRestore();'],
  ["a function", "Math.random = () => 0; expect(1).toBe(2);"],
  ["a constant", "expect(() => { Pen.BLUE = 0; }).toThrow();"],
])("a wrong test that leaves %s behind takes no other test with it", async (_, body) => {
  const { caught, notes } = await gradeTests(`test("bad", () => { ${body} });\n${BOTH_SIDES}`);
  expect([caught, notes.length]).toEqual([["biased"], 1]);
});

test("a mock that a passing test leaves is named as the cause, and a misspelt matcher is no private field", async () => {
  const { said } = await gradeTests(`test("mocks", () => { jest.spyOn(Math, "random").mockReturnValue(0); });
    ${BOTH_SIDES} test("typo", () => expect(1).toBee(1));`);
  expect(said).toMatch(/"both sides" fails.*\nAn earlier test left Math.random\(\) mocked/);
  expect(said).not.toContain("private field");
});

test("a describe that throws takes no other test with it", async () => {
  const { caught, said } = await gradeTests(`describe("broken", () => { (Pen as any).make(); });\n${INK}`);
  expect([caught, said]).toEqual([["off-by-one"], expect.stringContaining("Pen.make is not a function")]);
});

test("a test that changes only because it has run before is not flaky", async () => {
  const { caught, notes } = await gradeTests(`let runs = 0;
    test("once", () => {
      expect(++runs).toBe(1);
      expect(new Set(Array.from({ length: 60 }, () => new Pen().flip())).size).toBe(2);
    });`);
  expect([caught, notes]).toEqual([["biased"], []]);
});

test("a slow test catches the mistakes that it meets only at its end", async () => {
  const { caught, notes } = await gradeTests(`test("slow", () => {
    const given = [3], pen = new Pen(given), before = pen.ink();
    for (let i = 0; i < 50000; i++);
    given[0] = 9;
    expect(pen.ink()).toBe(before);
    jest.spyOn(Math, "random").mockReturnValue(0.75);
    expect(pen.flip()).toBe(1);
  });`);
  expect([caught, notes]).toEqual([["keeps", "biased"], []]);
});

test("a loop that only the mistake makes endless is a catch, and hides no later one", async () => {
  const wait = "const pen = new Pen(); while (pen.flip() !== 1);";
  expect((await gradeTests(`test("waits", () => { ${wait} });`)).caught).toEqual([]);
  const { caught } = await gradeTests(
    `test("waits", () => { ${wait} });\ntest("again", () => { ${wait} expect(pen).toBeDefined(); });`,
  );
  expect(caught).toEqual(["biased"]);
});

test.each([
  ["no tests", "", /has no tests/],
  ["no claim", 'test("runs", () => { new Pen([4]).ink(); });', /No expect\(\) ran in "runs"/],
  ["a test that always fails", 'test("no", () => expect(new Pen().ink()).toBe("x"));', /is wrong/],
  ["a skipped test", INK.replace("test", "test.skip"), /Switched off.*"ink"/],
  ["a loop outside the tests", `${INK} for (;;);`, /outside the tests ran too long/],
])("%s earns nothing, and is told why", async (_, code, words) => {
  expect(await gradeTests(code)).toMatchObject({ status: "graded", score: 0, said: expect.stringMatching(words) });
});

test.each([
  ["snapshots", 'test("shot", () => expect(new Pen().ink()).toMatchSnapshot());'],
  ["./helper", 'import "./helper";'],
])("a file that fails for want of %s goes to the staff", async (name, code) => {
  const { notes } = await gradeTests(code);
  expect(notes).toContainEqual({ level: "review", message: expect.stringContaining(name) });
});

test("a file that depends on luck and on the clock gets the same report every time", async () => {
  const code = 'test("luck", () => expect([Math.random(), new Pen().flip(), Date.now()]).toEqual([]));';
  expect(await gradeTests(code)).toEqual(await gradeTests(code));
});

describe("the rubric", () => {
  test("is graded only when it is named", () => {
    expect(loadAssignments(penKit()).map(({ rubric }) => rubric.id)).toEqual(["pen"]);
  });

  test.each([
    [{ testsFor: { assignment: "pencil" } }, /"testsFor" pencil, which must be an ordinary/],
    [{ testsFor: { assignment: "pen-tests" } }, /must be an ordinary/],
    [{ testsFor: undefined }, /needs "testsFor"/],
    [{ criteria: [{ ...TESTS_RUBRIC.criteria[0], publicPoints: 1 }] }, /no public points/],
  ])("is refused with %j", (change, words) => {
    expect(() => loadAssignments(penKit({ ...TESTS_RUBRIC, ...change }))).toThrow(words);
  });
});
