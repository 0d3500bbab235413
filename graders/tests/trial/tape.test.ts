import { answersAlike } from "../../src/trial/play-tape";

const DIE = `exports.Die = class {
  constructor(list) { this.list = [...list]; }
  toss() { return this.list[Math.floor(Math.random() * 2)]; }
  map() { return new Map([[1, this.list[0]]]); }
  refuse() { throw new RangeError("no"); }
  unused() { return 1; }
}`;

const shapes = [{ file: "Die", name: "Die", members: ["toss", "map", "refuse"].map((name) => ({ name })) }];
const solution = (code) => ({ files: { Die: "Die" }, program: new Map([["Die", { code, imports: new Map() }]]) });
const call = (name) => ({ kind: "call", on: 1, name, args: [] });
const list = ["list", ["4", "5"].map((text) => ["number", text]), 0];
const entries = [{ kind: "new", on: 0, name: "", args: [list] }, ...["toss", "map", "refuse"].map(call)];
const tape = {
  entries: entries.map((entry) => JSON.stringify(entry)),
  parts: [{ luck: "a" }, { indexes: Uint16Array.from([0, ...Array(40).fill(1), 2, 2, 3, 0]) }],
};

test.each([
  ["a method that is never called", "return 1", "return 2", true],
  ["an error's wording", '"no"', '"never"', true],
  ["an error's class", "RangeError", "Error", false],
  ["a result", "* 2", "* 1.5", false],
  ["a result's type", "[1, this", '["1", this', false],
  ["how many numbers are drawn", "map() {", "map() { Math.random();", false],
  ["keeping the tests' array", "[...list]", "list", false],
  ["changing the tests' array", "[...list];", "[...list]; list.reverse();", false],
  [
    "knowing an array again",
    "constructor(list) {",
    "constructor(list) { if (exports.last === list) throw new Error(); exports.last = list;",
    false,
  ],
  ["handing out one map twice", "return new Map", "return this.kept ??= new Map", false],
  ["reading the clock", "map() {", "map() { try { Date.now(); } catch {}", false],
  ["an endless loop", "map() {", "map() { for (;;);", false],
])("a wrong solution that differs in %s", (_, from, to, alike) => {
  expect(answersAlike(tape, solution(DIE), solution(DIE.replace(from, to)), shapes)).toBe(alike);
});

test("a tape that names anything but a public member is not played", () => {
  const named = (name) => ({
    entries: [JSON.stringify(entries[0]), JSON.stringify({ kind: "get", on: 1, name, args: [] })],
    parts: [{ luck: "a" }, { indexes: Uint16Array.from([0, 1]) }],
  });
  const played = ["toss", "constructor"].map((name) => answersAlike(named(name), solution(DIE), solution(DIE), shapes));
  expect(played).toEqual([true, false]);
});
