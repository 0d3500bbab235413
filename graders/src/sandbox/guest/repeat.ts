import { parse, sturdyMap } from "../wire/captured";
import type { Wire } from "../wire/messages";
import { message, send } from "./link";
import { codec } from "./mirrors";
import { forcing, setForcing } from "./random";

/** Whether first draws are forced, and for each call the text that reads its method and whether its result is kept. */
export type Round = [forced: boolean, calls: [accessor: string, keep: boolean][]];

interface Loop {
  forced: boolean;
  columns: number;
  run(...args: unknown[]): void;
}

const [NativeFunction, Numbers, Codes, Bytes] = [Function, Float64Array, Int32Array, ArrayBuffer];
const loops = sturdyMap<string, Loop>();
const resultsMessage = message("results");

/**
 * Makes the rounds and sends their results as bytes: a column of numbers for each kept call and for the draws, then a
 * column of codes for each. Code 0 means the number, and any other is a place in the returned list, counted from 1.
 * `round` is a `Round` as JSON, and `subjects` has the object of each call.
 */
export function repeat(rounds: number, round: string, subjects: Wire): unknown[] {
  const { forced, columns, run } = loops.get(round) ?? compile(round);
  const firstDraws = forced && new Numbers(send(message("firstDraws")) as ArrayBuffer);
  const others: unknown[] = [];
  const known = sturdyMap<unknown, number>();
  const add = (value: unknown): number => {
    others[others.length] = value;
    known.set(value, others.length);
    return others.length;
  };
  const bytes = new Bytes(rounds * columns * 12);
  setForcing(forced);
  try {
    run(rounds, codec.decodeAll(subjects), firstDraws, forcing, bytes, Numbers, Codes, known, add);
  } finally {
    setForcing(false);
  }
  send(resultsMessage, bytes);
  return others;
}

/** An interpreter spends as long on a general inner loop as on the student's methods, so each round is spelled out. */
function compile(round: string): Loop {
  const { 0: forced, 1: calls } = parse(round) as Round;
  let columns = 0;
  let setUp = "";
  let body = forced ? "forcing.first = firstDraws[round]; forcing.count = 0;" : "";
  const keep = (value: string): string => {
    const at = columns++;
    setUp += `var numbers${at} = new Numbers(bytes, rounds * ${at * 8}, rounds);`;
    setUp += `var codes${at} = new Codes(bytes, rounds * (columns * 8 + ${at * 4}), rounds);`;
    return `if (typeof (value = ${value}) === "number") numbers${at}[round] = value; else codes${at}[round] = known.get(value) ?? add(value);`;
  };
  for (let index = 0; index < calls.length; index++) {
    setUp += `var subject${index} = subjects[${index}];`;
    const call = `subject${index}${calls[index][0]}()`;
    body += calls[index][1] ? keep(call) : `${call};`;
  }
  if (forced) body += keep("forcing.count");
  const run = new NativeFunction(
    "rounds, subjects, firstDraws, forcing, bytes, Numbers, Codes, known, add",
    `"use strict"; var columns = ${columns}; ${setUp} for (var round = 0, value; round < rounds; round++) { ${body} }`,
  ) as Loop["run"];
  const loop = { forced, columns, run };
  loops.set(round, loop);
  return loop;
}
