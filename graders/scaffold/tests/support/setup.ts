// Plain Jest loads this before each test file, so that a run can be repeated. ROLLCALL_SEED acts as the grader's --seed.
import fc from "fast-check";
import { drawsFrom, seedRandom } from "./random";

const seed = process.env.ROLLCALL_SEED ?? "1";

seedRandom(`${seed} loading`);

beforeEach(() => {
  const name = `${seed} ${expect.getState().currentTestName}`;
  seedRandom(name);
  fc.configureGlobal({ seed: Math.floor(drawsFrom(`suite ${name}`)() * 2 ** 31) });
});
