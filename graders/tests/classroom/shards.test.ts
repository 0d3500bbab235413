import { cpSync } from "node:fs";
import { noticesOf } from "../../src/classroom/notices";
import { isInShard } from "../../src/classroom/shard";
import { publish } from "../../src/cli/run-report";
import { scratch } from "../support/cli";
import { contentsOf, gradeFake, review, student, totals } from "./fake-class";

const students = ["ada", "Ada", "ben", "cleo", "../dev"].map((id, index) => student(id, 60 + index));
const roster = "id,name\nada,Ada Sample\nben,Ben Mockup\ncleo,Cleo Fictive\nzed,Zed Nobody\n";
const overrides = { "overrides.csv": "id,assignment,score,reason\nben,cards,99,x\ncleo,cards,1,y\nzed,cards,5,z\n" };
const COUNT = 6;

async function graded(shard?: { index: number; count: number }) {
  const { dir } = await gradeFake(students, { dir: scratch(overrides), roster, shard });
  publish(review(dir), { revealHidden: false, shard });
  return dir;
}

beforeAll(() => {
  for (const stream of ["log", "error"] as const) jest.spyOn(console, stream).mockImplementation(() => {});
});

test("the split never changes, so shards may run different releases", () => {
  const shardOf = (id: string) => [1, 2, 3, 4].filter((index) => isInShard(id, { index, count: 4 }));
  // The first four bytes of the ids' SHA-256 are 6b86b273, d4735e3a, 4e074085 and 4b227777.
  expect(["1", "2", "3", "4"].map(shardOf)).toEqual([[4], [3], [2], [4]]);
});

test("shards, some empty, copied together in any order give the same folder as one run", async () => {
  const whole = contentsOf(await graded());
  const shards = [];
  for (let index = 1; index <= COUNT; index++) shards.push(await graded({ index, count: COUNT }));
  for (const order of [shards, shards.toReversed()]) {
    const merged = scratch();
    for (const shard of order) cpSync(shard, merged, { recursive: true });
    publish(review(merged), { revealHidden: false });
    expect(contentsOf(merged)).toEqual(whole);
  }
});

test("another shard's students are not said to have handed in nothing, and a missing shard is noticed", async () => {
  const shard = { index: 4, count: 4 };
  const { dir } = await gradeFake([student("1", "missing"), student("2", 90)], { roster: "id\n1\n2\n3\n", shard });
  expect(totals(dir)).toEqual({ 1: 0, 3: null });
  expect(noticesOf(review(dir), shard)).toEqual([expect.stringMatching(/^Nobody in shard 4\/4 handed in cards/)]);
  expect(noticesOf(review(dir))[0]).toMatch(/a shard is missing.*: 2\.$/);
});
