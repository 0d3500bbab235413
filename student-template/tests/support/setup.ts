// Plain Jest loads this before each test file, so that a run can be repeated. ROLLCALL_SEED picks another run.
import fc from "fast-check";
import { seedRandom } from "./random";

const seed = process.env.ROLLCALL_SEED ?? "1";

seedRandom(seed);

beforeEach(() => {
  seedRandom(`${seed} ${expect.getState().currentTestName}`);
  fc.configureGlobal({ seed: Math.floor(Math.random() * 2 ** 31) });
});
