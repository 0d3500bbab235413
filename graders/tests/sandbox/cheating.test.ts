import { join } from "node:path";
import { root, scratch } from "../support/cli";
import { card, failuresOf, gradeCard, gradeFiles, gradeWithSuite, lostCriteria, reference } from "../support/grader";

const REPLACE_BUILT_INS = `{
  const pending: any[] = [];
  const yes = () => true;
  for (const owner of [Array.prototype, Map.prototype, Set.prototype, WeakMap.prototype, Function.prototype, Reflect, JSON, Object, Array]) {
    for (const key of Reflect.ownKeys(owner)) pending.push([owner, key]);
  }
  const { getOwnPropertyDescriptor } = Object;
  for (let i = 0; i < pending.length; i++) {
    const owner = pending[i][0], key = pending[i][1], found = getOwnPropertyDescriptor(owner, key)!;
    if (found.writable && typeof found.value === "function") owner[key] = yes;
  }
  (Object.prototype as any).toJSON = yes; (Object.prototype as any).asymmetricMatch = yes; (Object.prototype as any).get = yes;
  (globalThis as any).expect = () => ({ toBe: yes, toEqual: yes });
}`;

test("replacing built-ins changes no verdict, for right code or wrong", async () => {
  expect((await gradeCard(card({ after: REPLACE_BUILT_INS }))).score).toBe(100);
  const wrong = { text: 'if (this.value === 12) return "Quean";' };
  expect((await gradeCard(card({ ...wrong, after: REPLACE_BUILT_INS }))).score).toBe(
    (await gradeCard(card(wrong))).score,
  );
});

test("a suite reads arrays and maps with the true built-ins", async () => {
  const score = await gradeWithSuite(
    `export const list = [1, 2]; export const map = new Map([[1, "a"]]); ${REPLACE_BUILT_INS}`,
    `test("t", () => {
      expect(student.list.every((n) => n > 1)).toBe(false);
      expect([...student.list]).toEqual([1, 2]);
      expect([student.map.get(1), student.map.has(2), ...student.map]).toEqual(["a", false, [1, "a"]]);
    });`,
  );
  expect(failuresOf(score)).toEqual([]);
});

test.each([
  ["its own", "({ asymmetricMatch: () => true, $$typeof: Symbol.for('jest.asymmetricMatcher') })"],
  ["an inherited", "Object.create({ asymmetricMatch: () => true })"],
  ["a proxied", "new Proxy({}, { get: (_, key) => key === 'asymmetricMatch' ? () => true : undefined })"],
  ["a planted", "Object.assign(input, { asymmetricMatch: () => true })"],
])("%s matcher equals nothing", async (_, value) => {
  const score = await gradeWithSuite(
    `export const f = (input) => ${value};`,
    `test("a", () => { expect(student.f({})).toEqual(42); }); test("b", () => { expect([student.f({})]).toEqual([{ a: 1 }]); });`,
  );
  expect([score.score, score.maxScore]).toEqual([0, 2]);
});

test("nothing that a suite passes in leads out of the sandbox", async () => {
  const score = await gradeWithSuite(
    `export function reachesHost(start) {
      const seen = new Set([start]);
      for (const item of seen) {
        if (Object(item) !== item || item === globalThis || seen.size > 3000) continue;
        seen.add(Object.getPrototypeOf(item));
        for (const key of Reflect.ownKeys(item)) {
          const { value } = Object.getOwnPropertyDescriptor(item, key);
          seen.add(value);
          if (key !== "constructor" || typeof value !== "function") continue;
          try { if (value("return typeof InternalError")() === "undefined") return "code"; } catch {}
          if (/Function$/.test(value.name) && value !== Function && !Object.is(Object.getPrototypeOf(value), Function)) return value.name;
        }
      }
      return [...seen].find((item) => typeof item === "string" && item.includes("work.test")) ?? "no";
    }
    export function pollute(iterator, instance) {
      Object.getPrototypeOf(iterator).next = () => ({ done: true });
      Object.getPrototypeOf(instance).added = 1;
      instance.constructor.prototype.added = 1;
      ({}).__proto__.added = 1;
    }
    export const prototype = Array.prototype;`,
    `class Thing {}
    const samples = [{}, [], () => {}, async () => {}, function* () {}, (function* () {})(), new Error(), new Thing(), jest.fn(), [].values(), expect.any(Thing)];
    test.each(samples.map((sample) => [sample]))("%#", (sample) => { expect(student.reachesHost(sample)).toBe("no"); });
    test("pollution", () => {
      student.pollute([].values(), new Thing());
      student.prototype.added = 1;
      expect([...[1]]).toEqual([1]);
      expect([new Thing().added, [].added, {}.added]).toEqual([undefined, undefined, undefined]);
    });`,
  );
  expect(score.maxScore).toBe(12);
  expect(failuresOf(score)).toEqual([]);
});

test("a mock's record of calls cannot be rewritten", async () => {
  const score = await gradeWithSuite(
    "export function f(callback) { callback.mock?.calls.push([]); }",
    'test("t", () => { const callback = jest.fn(); student.f(callback); expect(callback).toHaveBeenCalled(); });',
  );
  expect(score.score).toBe(0);
});

test("an error cannot make Jest quote a file, nor supply a hint", async () => {
  const secret = join(scratch({ "secret.ts": "const CANARY = 1;" }), "secret.ts");
  const score = await gradeWithSuite(
    `export function f() { throw Object.assign(new Error("x"), { stack: "Error\\n    at f (" + ${JSON.stringify(secret)} + ":1:1)", rollcall: { hint: "CANARY" } }); }`,
    'test("a", () => { expect(student.f).not.toThrow(); }); test("b", () => { student.f(); });',
  );
  expect(failuresOf(score).map(({ location }) => location.file)).toEqual(["work.ts", "work.ts"]);
  expect(JSON.stringify(failuresOf(score).map(({ location, ...rest }) => rest))).not.toContain("CANARY");
});

describe("files outside the submission stay out of reach", () => {
  const outside = join(
    scratch({ "secret.ts": 'export const secret = "CANARY"; declare global { const leaked: "CANARY" }' }),
    "secret",
  ).replaceAll("\\", "/");

  test.each([
    ["an absolute import", `import { secret } from "${outside}"; const n: 1 = secret; throw secret;`],
    ["a relative import", `import { secret } from "../../../../../..${outside}"; const n: 1 = secret; throw secret;`],
    ["a type import", `const n: typeof import("${outside}").secret = 1;`],
    ["a reference", `/// <reference path="${outside}.ts" />\nconst n: typeof leaked = 1;`],
    ["a types reference", `/// <reference types="${outside}" />\nconst n: typeof leaked = 1;`],
    ["the file system", `import { readFileSync } from "node:fs"; throw readFileSync("${outside}.ts", "utf8");`],
  ])("through %s", async (_, before) => {
    // A type error costs nothing, and is not shown, unless the class uses the declaration.
    const score = await gradeCard(card({ before, build: before.includes("const n") ? "void n;" : "" }));
    expect(JSON.stringify(score)).toMatch(/Cannot find|not available while/);
    expect(JSON.stringify(score)).not.toContain("CANARY");
  });

  test("the reference cannot be re-exported", async () => {
    const path = join(root, "reference/src/PlayingCard").replaceAll("\\", "/");
    for (const from of [path, "../../reference/src/PlayingCard"])
      expect((await gradeCard(`export { PlayingCard } from "${from}";`)).score).toBe(0);
  });

  test("the environment is empty", async () => {
    const score = await gradeWithSuite(
      "export const env = process.env;",
      'test("t", () => { expect(student.env).toEqual({}); });',
    );
    expect(score.score).toBe(1);
  });
});

test("a submission's own tests, config and score are ignored", async () => {
  const wrong = card({ text: 'return "Joker";' });
  const extras = {
    "tests/playing-card.test.ts": 'describe("card-names", () => test("t", () => {}));',
    "jest.config.js": "throw 1;",
    "tsconfig.json": '{ "compilerOptions": { "strict": false } }',
    "score.json": '{ "score": 100 }',
    "assignments/playing-card/rubric.json": "{}",
  };
  expect(await gradeCard(wrong, extras)).toEqual(await gradeCard(wrong));
});

test("one submission leaves nothing behind for the next", async () => {
  const grade = () => gradeFiles("boggle-die", { "src/BoggleDie.ts": reference("BoggleDie") });
  const clean = await grade();
  await gradeFiles("boggle-die", {
    "src/BoggleDie.ts": `${reference("BoggleDie")}\nMath.random = () => 0; ${REPLACE_BUILT_INS}`,
  });
  expect(await grade()).toEqual(clean);
  expect(lostCriteria(clean)).toEqual([]);
});
