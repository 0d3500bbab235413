import { sturdyMap } from "../wire/captured";
import type { Wire } from "../wire/messages";
import { message, send } from "./link";
import { codec } from "./mirrors";
import { forcing, setForcing } from "./random";

const [NativeFunction, Numbers, Codes, Bytes] = [Function, Float64Array, Int32Array, ArrayBuffer];
const loops = sturdyMap<string, (...args: unknown[]) => void>();

/**
 * Makes the rounds and sends their results as bytes: a column of numbers for each kept call and for the draws, then a
 * column of codes for each. Code 0 means the number, and any other is a place in the returned list, counted from 1.
 * A step is an object, the text that reads a method from it, and whether its result is kept.
 */
export function repeat(rounds: number, steps: Wire[][], firstDraws: Wire[] | null): unknown[] {
  const subjects: unknown[] = [];
  let columns = 0;
  let setUp = "";
  let round = firstDraws ? "forcing.first = firstDraws[round]; forcing.count = 0;" : "";
  const keep = (value: string): string => {
    const at = columns++;
    setUp += `var numbers${at} = numbers(${at}), codes${at} = codes(${at});`;
    return `if (typeof (value = ${value}) === "number") numbers${at}[round] = value; else codes${at}[round] = known.get(value) ?? add(value);`;
  };
  // An interpreter spends as long on a general inner loop as on the student's methods, so each round is spelled out.
  for (let index = 0; index < steps.length; index++) {
    subjects[index] = codec.decode(steps[index][0]);
    setUp += `var subject${index} = subjects[${index}];`;
    const call = `subject${index}${steps[index][1]}()`;
    round += steps[index][2] ? keep(call) : `${call};`;
  }
  if (firstDraws) round += keep("forcing.count");
  const body = `"use strict"; ${setUp} for (var round = 0, value; round < rounds; round++) { ${round} }`;
  const loop =
    loops.get(body) ??
    (new NativeFunction("rounds, subjects, firstDraws, forcing, numbers, codes, known, add", body) as never);
  loops.set(body, loop);

  const others: unknown[] = [];
  const known = sturdyMap<unknown, number>();
  const add = (value: unknown): number => {
    others[others.length] = value;
    known.set(value, others.length);
    return others.length;
  };
  const bytes = new Bytes(rounds * columns * 12);
  const numbers = (column: number): Float64Array => new Numbers(bytes, rounds * column * 8, rounds);
  const codes = (column: number): Int32Array => new Codes(bytes, rounds * (columns * 8 + column * 4), rounds);
  setForcing(firstDraws !== null);
  try {
    loop(rounds, subjects, firstDraws && codec.decodeAll(firstDraws), forcing, numbers, codes, known, add);
  } finally {
    setForcing(false);
  }
  send(message("results"), bytes);
  return others;
}
