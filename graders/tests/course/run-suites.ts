import { readFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(__dirname, "../../..");
export const IDS = ["playing-card", "boggle-die", "any-sided-die"];
const helpers = join(root, "student-template/tests/helpers");

export const read = (path) => readFileSync(join(root, path), "utf8");
export const rubricOf = (id) => JSON.parse(read(`assignments/${id}/rubric.json`));
/** Without the padding that lines up its tables. */
export const randomnessPage = () => read("docs/randomness.md").replace(/ +/g, " ");

/**
 * Runs an assignment's public and hidden checks on one solution, in this process. Also counts the tosses or rolls, and
 * the samples: each count that is judged bears its share of one.
 */
export function runSuites(id, solution) {
  const run = { checks: [], samples: 0, tosses: 0 };
  const real = { describe, test, afterEach, random: Math.random };
  jest.isolateModules(() => {
    const evidence = jest.requireActual(join(helpers, "evidence"));
    const { seedRandom } = require(join(helpers, "random"));
    const student = jest.requireActual(join(root, solution));
    const { prototype } = student[rubricOf(id).export];
    for (const method of ["toss", "roll"].filter((name) => name in prototype)) {
      const original = prototype[method];
      prototype[method] = function () {
        run.tosses++;
        original.call(this);
      };
    }
    jest.doMock(join(root, "student-template/src", rubricOf(id).export), () => student);
    const judged = new WeakSet();
    jest.doMock(join(helpers, "evidence"), () => ({
      ...evidence,
      isWrong: (tally, tallies) => {
        if (!judged.has(tally)) run.samples += 1 / tallies;
        judged.add(tally);
        return evidence.isWrong(tally, tallies);
      },
    }));
    require("fast-check").configureGlobal({ seed: 1 });

    try {
      for (const [folder, hidden] of [
        ["student-template/tests", false],
        ["graders/suites", true],
      ]) {
        const check = (title, body) => {
          seedRandom(title);
          run.checks.push({ title, hidden, error: errorOf(body) });
        };
        const each = (rows) => (title, body) => {
          for (const row of rows.map((cells) => [cells].flat())) check(`${title} ${row[0]}`, () => body(...row));
        };
        Object.assign(globalThis, {
          describe: (_, body) => body(),
          test: Object.assign(check, { each }),
          afterEach() {},
        });
        require(join(root, folder, `${id}.test.ts`));
      }
    } finally {
      Object.assign(globalThis, { describe: real.describe, test: real.test, afterEach: real.afterEach });
      Math.random = real.random;
    }
  });
  return { ...run, samples: Math.round(run.samples) };
}

export function errorOf(body) {
  try {
    body();
    return undefined;
  } catch (error) {
    return error;
  }
}
