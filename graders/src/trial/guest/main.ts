// The realm of the student's tests. They can change anything in it, which harms nobody but themselves.
import "./solution";
import "./surroundings";
import type { Command, ListedTest, Verdict } from "../protocol";
import { loaderFor } from "../realm";
import { ask } from "./ask";
import { collect, isSkipped, tests } from "./collect";
import { Lacking } from "./lacking";
import { importPackage, jestGlobals, seedProperties } from "./packages";
import { failureOf, runTest } from "./run-test";
import { restartDraws, wall } from "./solution";
import { fireNextTimer } from "./surroundings";

const { parse, stringify } = JSON;
const standIns = new Map<string, object>();
let verdict: Verdict | undefined;

Object.assign(globalThis, jestGlobals);

/** `../src/Name`, `./name.js` and the like all mean the solution's file. */
function importOther(specifier: string): unknown {
  if (!specifier.startsWith(".")) return importPackage(specifier);
  const standIn = standIns.get(specifier.replace(/^.*\/|\.[jt]s$/g, "").toLowerCase());
  if (!standIn) throw new Lacking(`Cannot find "${specifier}" among the files that were handed in.`);
  return standIn;
}

function carryOut(command: Command): unknown {
  switch (command.kind) {
    case "solution":
      for (const [file, exports] of Object.entries(wall.open(command.files, command.exports))) {
        const main = exports[file] ?? Object.values(exports)[0];
        standIns.set(file.toLowerCase(), { default: main, ...exports, __esModule: true });
      }
      return null;
    case "collect": {
      seedProperties(1);
      collect(() => loaderFor("tests", ask, importOther)(command.path));
      wall.flushTape();
      const hasOnly = tests.some(({ modes }) => modes.includes("only"));
      return tests.map((test): ListedTest => {
        const { id, titles, block = false } = test;
        return { id, titles, block, skipped: isSkipped(test, hasOnly) };
      });
    }
    case "start":
      verdict = undefined;
      restartDraws();
      seedProperties(command.seed);
      void runTest(tests[command.test]).then((result) => {
        verdict = result;
      });
      return null;
    case "verdict":
      wall.flushTape();
      if (verdict) return verdict;
      if (fireNextTimer()) return null;
      throw new Error("The test never finished: it waits for a promise or a done() that never comes.");
  }
}

export function receive(message: string): string {
  try {
    return stringify(carryOut(parse(message)));
  } catch (error) {
    return stringify({ assertions: 0, failure: failureOf(error) } satisfies Verdict);
  }
}
