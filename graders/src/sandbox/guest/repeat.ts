import { sturdyMap } from "../wire/captured";
import type { Wire } from "../wire/messages";
import { send } from "./link";
import { codec } from "./mirrors";
import { forcing, setForcing } from "./random";

const [NativeFunction, Codes, Bytes] = [Function, Int32Array, ArrayBuffer];
const loops = sturdyMap<string, (...args: unknown[]) => void>();

/** Makes the rounds, sends each result as an index into the list of distinct results, and returns that list. */
export function repeat(rounds: number, steps: Wire[][], firstDraws: Wire[] | null): unknown[] {
  const subjects: unknown[] = [];
  let width = firstDraws ? 1 : 0;
  // An interpreter spends as long on a general inner loop as on the student's methods, so each round is spelled out.
  let setUp = "";
  let round = firstDraws ? "forcing.first = firstDraws[round]; forcing.count = 0;" : "";
  for (let index = 0; index < steps.length; index++) {
    subjects[index] = codec.decode(steps[index][0]);
    setUp += `var subject${index} = subjects[${index}];`;
    const call = `subject${index}[${codec.encode(steps[index][1])}]()`;
    round += steps[index][2] ? `codes[next++] = known.get(value = ${call}) ?? add(value);` : `${call};`;
    if (steps[index][2]) width++;
  }
  if (firstDraws) round += "codes[next++] = forcing.count;";
  const body = `"use strict"; ${setUp} for (var round = 0, next = 0, value; round < rounds; round++) { ${round} }`;
  const loop =
    loops.get(body) ?? (new NativeFunction("rounds, subjects, firstDraws, forcing, codes, known, add", body) as never);
  loops.set(body, loop);

  const distinct: unknown[] = [];
  const known = sturdyMap<unknown, number>();
  const add = (value: unknown): number => {
    known.set(value, distinct.length);
    distinct[distinct.length] = value;
    return distinct.length - 1;
  };
  const bytes = new Bytes(rounds * width * 4);
  setForcing(firstDraws !== null);
  try {
    loop(rounds, subjects, firstDraws && codec.decodeAll(firstDraws), forcing, new Codes(bytes), known, add);
  } finally {
    setForcing(false);
  }
  send('["results"]', bytes);
  return distinct;
}
