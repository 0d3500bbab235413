// Right solutions in unusual styles, model-labelled. Each is accepted by TypeScript 5.9 and runs on Node 20.
import { card, failuresOf, gradeFiles } from "../support/grader";

/** A card whose `getValue` goes wrong unless `claim` holds. */
const relyingOn = (claim: string, parts = {}) => card({ value: `if (!(${claim})) return -1;`, ...parts });
const unexported = (parts = {}) => card(parts).replace("export class", "class");
const DECORATOR = "function same<T>(target: T, _context: DecoratorContext): T { return target; }";

const STYLES: Record<string, string | Record<string, string>> = {
  "a shebang": `#!/usr/bin/env ts-node\n${card()}`,
  "a shebang, CRLF and a demo": `#!/usr/bin/env -S npx tsx\n${card({ after: "console.log(1);" })}`.replaceAll(
    "\n",
    "\r\n",
  ),
  "a byte order mark": `\uFEFF${card()}`,
  "carriage returns alone": card({ after: "// the end\nconsole.log(1)\n" }).replaceAll("\n", "\r"),
  "odd spaces and names": relyingOn("größe\u00a0=== \\u{3c0}", { before: "const größe = 3,\u2028π = 3;" }),
  "a directive": `"use strict";\n${card({ after: "console.log(1)" })}`,
  "no semicolons": card({ after: "const list = [1]\n;[...list].forEach(console.log)\nconsole.log(2)\n" }),
  enums: relyingOn('Suit[Suit.B] === "B" && Top.King === 13', {
    before: "enum Suit { A = 1 << 1, B = A * 2, C = 'abc'.length }\nconst enum Top { King = 13 }",
  }),
  "merged namespaces": relyingOn("PlayingCard.Rules.top === 13 && Alias.top", {
    after:
      "export namespace PlayingCard { export namespace Rules { export const top = 13; } }\nimport Alias = PlayingCard.Rules;",
  }),
  "a merged interface": card({ after: "export interface PlayingCard { getValue(): number }" }),
  "a class decorator": card({ before: `${DECORATOR}\n@same`, after: "console.log(1);" }),
  "a decorator after export": card({ before: DECORATOR }).replace("export class", "export @same class"),
  "member decorators": card({ before: DECORATOR }).replace("getSuit()", "@same getSuit()"),
  "an accessor field": card().replace("private value:", "private accessor value:"),
  using: card({ text: "using guard = { [Symbol.dispose]() {} };" }),
  "using at the top level": card({ before: "using guard = { [Symbol.dispose]() {} };", after: "console.log(1);" }),
  "await using": card({ after: "await using guard = { async [Symbol.asyncDispose]() {} };" }),
  "a static block": relyingOn("PlayingCard.#top === 13 && #top in PlayingCard", {
    members: "static #top: number; static { this.#top = 13; }",
  }),
  "satisfies and const parameters": relyingOn("first(TOP) === 13", {
    before:
      "const TOP = [13] as const satisfies readonly number[]; const first = <const T,>(list: readonly T[]) => <T>list[0]!;",
  }),
  "overloads and an abstract base": card({
    before: "abstract class Base { abstract getValue(): number; }",
    build: "super();",
  })
    .replace("class PlayingCard", "class PlayingCard extends Base")
    .replace("getSuit(): number {", "getSuit(): number; getSuit(_?: never): number {"),
  "a mixin": card({
    before: "const mix = <T extends new (...args: any[]) => object>(Base: T) => class extends Base {};",
    build: "super();",
  }).replace("class PlayingCard", "class PlayingCard extends mix(class {})"),
  "a class expression":
    card().replace("export class PlayingCard", "export const PlayingCard = class") +
    ";\nexport type PlayingCard = InstanceType<typeof PlayingCard>;",
  "a renamed export": `${card().replace("export class PlayingCard", "class Card")}\nconsole.log(new Card(1, 1));\nexport { Card as PlayingCard };`,
  "export =": unexported({ after: "console.log(1);\nexport = PlayingCard;" }),
  "export = of an object": unexported({ after: "export = { PlayingCard };" }),
  "module.exports of an object": unexported({ after: "module.exports = { PlayingCard };" }),
  "exports.PlayingCard": unexported({ after: "exports.PlayingCard = PlayingCard;" }),
  "both kinds of export": card({ after: "export default PlayingCard;\nmodule.exports = PlayingCard;" }),
  "a guarded module.exports": card({ after: 'if (typeof module !== "undefined") module.exports = PlayingCard;' }),
  "a re-export": {
    "src/PlayingCard.ts": 'export * from "./impl/card";',
    "src/impl/card.ts": card({ after: "throw 1;" }),
  },
  "import = require": relyingOn('path.sep === "/"', { before: 'import path = require("node:path");' }),
  createRequire: relyingOn('require("node:path").sep', {
    before:
      'import { createRequire } from "node:module";\nimport { EOL } from "os";\nconst require = createRequire(import.meta.url);\nconsole.log(EOL);',
  }),
  "import.meta": relyingOn('import.meta.url.startsWith("file:") && import.meta.dirname'),
  "JSON with attributes": {
    "src/PlayingCard.ts": relyingOn("rules.top === 13", {
      before: 'import rules from "./rules.json" with { type: "json" };',
    }),
    "src/rules.json": '{ "top": 13 }',
  },
  "top-level await": relyingOn("top === 13", { before: "const top = await Promise.resolve(13);" }),
  "top-level await of brackets": relyingOn("top === 13", { before: "const top = await (async () => 13)();" }),
  "top-level await in a helper": {
    "src/PlayingCard.ts": relyingOn("TOP === 13", { before: 'import { top } from "./rules";\nconst TOP = top;' }),
    "src/rules.ts": "export const top = await Promise.resolve(13);",
  },
  "a dynamic import": {
    "src/PlayingCard.ts": relyingOn("top === 13", { before: 'const { top } = await import("./rules.js");' }),
    "src/rules.ts": "export const top = 13;",
  },
  "files that import each other": {
    "src/PlayingCard.ts": relyingOn("isCard(this)", { before: 'import { isCard } from "./rules";' }),
    "src/rules.ts":
      'import { PlayingCard } from "./PlayingCard";\nexport const isCard = (value: unknown) => value instanceof PlayingCard;',
  },
  "regular expression flags": relyingOn(
    '/[\\p{L}--[a-z]]/v.test("Q") && /(?<=a)(?<n>.)/dsu.exec("a\\n")?.indices && /b/y.sticky',
  ),
  "new operators": card({
    build:
      "let big = 1_000n ** 2n, none: number | undefined; none ??= 1; none ||= 2; out: for (;;) { try { break out; } catch {} }",
  }),
  Intl: relyingOn(
    'new Intl.PluralRules("en", { type: "ordinal" }).select(2) === "two" && (1e3).toLocaleString() === "1,000"',
  ),
  Buffer: relyingOn('Buffer.from("a").equals(Buffer.from([97]))'),
  EventEmitter: card({
    before: 'import { EventEmitter } from "node:events";',
    build: 'new EventEmitter().emit("made");',
  }),
  "new built-ins": relyingOn(
    '[3, 1].toSorted().at(-1) === 3 && "a".isWellFormed() && Object.hasOwn(structuredClone({ a: 1 }), "a") && new WeakRef(this).deref()',
  ),
  "a frozen class": card({ after: "Object.freeze(PlayingCard); Object.freeze(PlayingCard.prototype);" }),
  "an addition to a built-in": relyingOn("[1, 2].last() === 2", {
    before:
      "declare global { interface Array<T> { last(): T } }\nArray.prototype.last = function () { return this[this.length - 1]; };",
  }),
  "names that CommonJS has": relyingOn("module + __dirname === 3", { before: "const module = 1, __dirname = 2;" }),
  "names of globals": relyingOn("Symbol + name + process + Event === 4", {
    before: "const Symbol = 1, name = 1, process = 1, Event = 1;",
  }),
  "a main that asks questions": card({
    before: 'import { createInterface } from "node:readline/promises";\nimport { stdin, stdout } from "node:process";',
    members:
      'static async main(): Promise<void> { const io = createInterface({ input: stdin, output: stdout }); for (;;) console.log(await io.question("?")); }',
    after: "PlayingCard.main().catch((error) => { console.error(error); process.exit(1); });",
  }),
  "a Main class": card({ after: "class Main { static { while (true) console.log(String(new PlayingCard(1, 1))); } }" }),
  "tests of its own": card({
    after: 'describe("card", () => { it("works", () => expect(new PlayingCard(1, 1).getValue()).toBe(1)); });',
  }),
  "node:test": card({ before: 'import test from "node:test";', after: 'test("works", () => {});' }),
  "a page": card({ after: 'document.getElementById("card")!.textContent = String(new PlayingCard(1, 1));' }),
  "a demo that tests readonly": card({
    after: "function main() { (PlayingCard as any).JOKER = 9; }\nmain();\nPlayingCard.CLUBS = 2;",
  }),
  ".mts": { "src/PlayingCard.mts": card() },
};

test.each(Object.entries(STYLES))("%s", async (_, files) => {
  const score = await gradeFiles("playing-card", typeof files === "string" ? { "src/PlayingCard.ts": files } : files);
  expect({ failure: failuresOf(score)[0]?.message, notes: score.score === 100 ? [] : score.notes }).toEqual({
    notes: [],
  });
  expect(score.score).toBe(100);
});
