import { readFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(__dirname, "../../..");
export const IDS = ["playing-card", "boggle-die", "any-sided-die"];
const support = join(root, "student-template/tests/support");

export const read = (path) => readFileSync(join(root, path), "utf8");
export const rubricOf = (id) => JSON.parse(read(`assignments/${id}/rubric.json`));
/** Without the padding that lines up its tables. */
export const randomnessPage = () => read("docs/randomness.md").replace(/ +/g, " ");

/**
 * Runs an assignment's public and hidden checks on one solution, in this process. Also counts the statistical
 * assertions made and the rounds of `repeat`.
 */
export function runSuites(id, solution) {
  const run = { checks: [], assertions: 0, rounds: 0 };
  const real = { describe, test, random: Math.random };
  jest.isolateModules(() => {
    const chance = jest.requireActual(join(support, "chance"));
    const repeats = jest.requireActual(join(support, "repeat"));
    const { seedRandom } = require(join(support, "random"));
    const student = jest.requireActual(join(root, solution));
    jest.doMock(join(root, "student-template/src", rubricOf(id).export), () => student);
    jest.doMock(join(support, "chance"), () => ({
      ...chance,
      surpriseLimit: (comparisons) => {
        run.assertions++;
        return chance.surpriseLimit(comparisons);
      },
    }));
    jest.doMock(join(support, "repeat"), () => ({
      ...repeats,
      repeat: (repetition) => {
        const acts = repetition.calls.filter(({ keep }) => !keep).length;
        run.rounds += repetition.times * acts;
        return repeats.repeat(repetition);
      },
    }));
    require("fast-check").configureGlobal({ seed: 1 });

    try {
      for (const [folder, hidden] of [
        ["student-template/tests", false],
        ["graders/suites", true],
      ]) {
        let criterion: string;
        globalThis.describe = (title, body) => {
          criterion = title;
          body();
        };
        globalThis.test = (title, body) => {
          seedRandom(title);
          run.checks.push({ criterion, title, hidden, error: errorOf(body) });
        };
        require(join(root, folder, `${id}.test.ts`));
      }
    } finally {
      Object.assign(globalThis, { describe: real.describe, test: real.test });
      Math.random = real.random;
    }
  });
  return run;
}

export function errorOf(body) {
  try {
    body();
    return undefined;
  } catch (error) {
    return error;
  }
}
