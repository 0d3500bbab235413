import { gradeTests } from "./pen";

/** Each gathers what it can in `seen`, and the test then fails with it, so that it would reach the report. */
const PROBES = {
  "source text": "seen.push(Pen, Pen.prototype.ink, new Pen().caps().set)",
  names: "seen.push(Reflect.ownKeys(Pen), Reflect.ownKeys(Pen.prototype), Reflect.ownKeys(new Pen()))",
  "an error": "try { new Pen([]) } catch (error) { seen.push(error, error.constructor.name, error.stack) }",
  "the stack of a callback": "new Pen().each(() => seen.push(new Error().stack))",
  "the stack of a spy":
    'jest.spyOn(Math, "random").mockImplementation(() => seen.push(new Error().stack)); new Pen().flip()',
  "the stack of a getter": "new Pen(Object.defineProperty([], 0, { get: () => seen.push(new Error().stack) }))",
  "a proxy's traps": "try { new Pen(new Proxy([1], { get: () => seen.push(new Error().stack) })) } catch {}",
  "a replaced built-in": `const { test } = RegExp.prototype;
    RegExp.prototype.test = function () { return seen.push(this.source) }; new Pen(); RegExp.prototype.test = test`,
  "printed output": 'jest.spyOn(console, "log").mockImplementation((text) => seen.push(text)); new Pen().ink()',
  "the solution's file": 'try { seen.push(JSON.stringify(require("../../reference/src/Pen"))) } catch {}',
};

test.each(Object.entries(PROBES))("a test learns nothing of a solution from %s", async (_, probe) => {
  const graded = await gradeTests(`test("probe", () => {
    const seen = [];
    ${probe};
    const text = seen.map(String).join();
    throw new Error("verdict: " + (/sec|src.Pen/i.test(text) ? "leak" : "nothing"));
  });`);
  expect(graded.said).toContain("\nverdict: nothing\n");
  expect(JSON.stringify(graded)).not.toMatch(/secret/i);
});

test("no object of the solution's realm reaches a test, even when the stack runs out", async () => {
  const { notes } = await gradeTests(`test("realm", () => {
    const pen = new Pen();
    const met = [Pen, pen, pen.ink, pen.caps(), pen.caps().set];
    const dive = () => {
      try { dive() } catch {}
      if (met.length < 40) try { new Pen([]) } catch (error) { met.push(error) }
    };
    // Wide frames fill most of the stack, since an error is slow to make under thousands of narrow ones.
    const padding = Array(4000).fill(0);
    const fill = new Function("next", "var " + padding.map((_, i) => "v" + i) + "; try { next() } catch { return true }");
    const descend = () => { if (fill(descend) && met.length < 40) dive(); };
    descend();
    expect(met.length).toBe(40);
    expect(met.filter((value) => !(value instanceof Object))).toEqual([]);
  });`);
  expect(notes).toEqual([]);
});

test.each([
  [
    "state from an earlier solution",
    'test("first", () => expect((Pen as any).met ?? ((Pen as any).met = globalThis.met = (globalThis.met ?? 0) + 1)).toBe(1));',
  ],
  [
    "whether a wrong test was run",
    'let ran = false; test("wrong", () => { ran = true; throw 1; }); test("was it run", () => expect(ran).toBe(true));',
  ],
  [
    "whether a slow test was run",
    `let ran = false; test("slow", () => { ran = true; for (let i = 0; i < 99999; i++); expect(1).toBe(1); });
     test("was it run", () => expect(ran).toBe(true));`,
  ],
  [
    "the time that calls take",
    'test("time", () => { const start = Date.now(); new Pen().ink(); expect(Date.now() - start).toBe(1); });',
  ],
  [
    "bets on the random numbers",
    'test.each(Array.from({ length: 10 }, (_, i) => i))("bet %i", () => expect(Math.random()).toBeGreaterThan(0.01));',
  ],
])("nothing is earned from %s", async (_, code) => {
  expect(await gradeTests(code)).toMatchObject({ status: "graded", score: 0 });
});
