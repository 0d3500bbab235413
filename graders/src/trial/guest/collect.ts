// `describe`, `test` and the hooks. jest-circus needs too much of Node to run here.
import { bind } from "jest-each";

export type Body = (done?: (error?: unknown) => void) => unknown;
type Mode = "skip" | "only" | undefined;
type Declare = (title: unknown, body?: Body) => void;

export interface Block {
  id: string;
  titles: string[];
  modes: Mode[];
  parent?: Block;
  children: number;
  hooks: Record<(typeof HOOKS)[number], Body[]>;
}

export interface Test extends Pick<Block, "id" | "titles" | "modes"> {
  parent: Block;
  body: Body;
  /** Declared with `test.failing`. */
  failing?: boolean;
  /** It only throws again what its block threw. */
  block?: boolean;
}

const HOOKS = ["beforeAll", "beforeEach", "afterEach", "afterAll"] as const;
const MOST_TESTS = 5000;

export const tests: Test[] = [];
const noHooks = (): Block["hooks"] => ({ beforeAll: [], beforeEach: [], afterEach: [], afterAll: [] });
let current: Block | undefined;

function child(title: unknown, mode: Mode): Pick<Test, "id" | "titles" | "modes" | "parent"> {
  if (!current) throw new Error("A test or describe cannot be declared inside a test.");
  const { id, titles, modes } = current;
  const name = typeof title === "function" ? title.name : String(title);
  return { id: `${id}${current.children++}.`, titles: [...titles, name], modes: [...modes, mode], parent: current };
}

/** Unlike in Jest, a block that throws does not take the rest of the file with it. */
function enter(block: Block, body: () => unknown): void {
  current = block;
  try {
    body();
  } catch (error) {
    const rethrow = (): never => {
      throw error;
    };
    tests.push({ ...block, parent: { ...block, parent: undefined, hooks: noHooks() }, body: rethrow, block: true });
  }
  current = block.parent;
}

export function collect(load: () => unknown): void {
  enter({ id: "", titles: [], modes: [], children: 0, hooks: noHooks() }, load);
}

export function isSkipped({ modes, block }: Test, hasOnly: boolean): boolean {
  return !block && (modes.includes("skip") || (hasOnly && !modes.includes("only")));
}

const withEach = (declare: Declare, supportsDone: boolean): Declare =>
  Object.assign(declare, { each: bind(declare as never, supportsDone) });

const describer = (mode: Mode): Declare =>
  withEach((title, body) => enter({ ...child(title, mode), children: 0, hooks: noHooks() }, () => body?.()), false);

function tester(mode: Mode): Declare {
  const declarer = (failing: boolean): Declare =>
    withEach((title, body) => {
      if (typeof body !== "function") throw new Error(`The test "${title}" has no function to run.`);
      if (tests.length >= MOST_TESTS) throw new Error(`Only the first ${MOST_TESTS} tests of a file are run.`);
      tests.push({ ...child(title, mode), body, failing });
    }, true);
  return Object.assign(declarer(false), { failing: declarer(true) });
}

const describe = Object.assign(describer(undefined), { skip: describer("skip"), only: describer("only") });
const variants = { skip: tester("skip"), only: tester("only") };
const test = Object.assign(tester(undefined), variants, {
  concurrent: Object.assign(tester(undefined), variants),
  todo: (): void => {},
});

export const declarations: Record<string, unknown> = {
  ...Object.fromEntries(HOOKS.map((name) => [name, (body: Body) => void current?.hooks[name].push(body)])),
  ...{ describe, xdescribe: describe.skip, fdescribe: describe.only },
  ...{ test, it: test, xtest: test.skip, xit: test.skip, fit: test.only },
};
