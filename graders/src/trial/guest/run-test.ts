import type { Verdict } from "../protocol";
import type { Block, Body, Test } from "./collect";
import { expect } from "./expect";
import { Lacking } from "./lacking";
import { isFromSolution } from "./solution";

const MAX_TEXT = 2000;
const STILL_MOCKED = "An earlier test left Math.random() mocked. Add afterEach(() => jest.restoreAllMocks()).";

/** The blocks whose `beforeAll` has run and whose `afterAll` has not, outermost first, with what the former threw. */
const open: { block: Block; errors: unknown[] }[] = [];

/** A mock of `Math.random` that a test made, and left for the later ones. */
let leftOver: unknown;

/** Runs a test with its hooks, in Jest's order. A block is closed when a test outside it starts. */
export async function runTest(test: Test): Promise<Verdict> {
  const blocks: Block[] = [];
  for (let block: Block | undefined = test.parent; block; block = block.parent) blocks.unshift(block);
  while (open.some(({ block }, depth) => block !== blocks[depth]))
    for (const hook of open.pop()?.block.hooks.afterAll ?? []) await attempt(hook, []);
  for (const block of blocks.slice(open.length)) {
    const errors: unknown[] = [];
    for (const hook of block.hooks.beforeAll) await attempt(hook, errors);
    open.push({ block, errors });
  }

  expect.extractExpectedAssertionsErrors();
  expect.setState({ assertionCalls: 0, currentTestName: test.titles.join(" ") });
  const [math, { random }] = [Math, Math];
  const errors = open.flatMap((entry) => entry.errors);
  for (const hook of blocks.flatMap(({ hooks }) => hooks.beforeEach))
    if (errors.length === 0) await attempt(hook, errors);
  if (errors.length === 0) {
    await attempt(test.body, errors);
    if (test.failing && errors.splice(0).length === 0) errors.push(new Error("This test.failing did not fail."));
  }
  for (const hook of blocks.reverse().flatMap(({ hooks }) => hooks.afterEach)) await attempt(hook, errors);
  const assertions = expect.getState().assertionCalls;
  errors.push(...expect.extractExpectedAssertionsErrors().map(({ error }) => error));
  if (errors.length === 0) {
    if (Math.random !== random && "mock" in Object(Math.random)) leftOver = Math.random;
    return { assertions };
  }
  // A test that fails never reaches its own `mockRestore()`, and must not take the later ones with it.
  Reflect.set(globalThis, "Math", math);
  Reflect.set(math, "random", random);
  const failure = failureOf(errors[0]);
  if (random === leftOver) failure.message = `${STILL_MOCKED}\n${failure.message}`;
  return { assertions, failure };
}

async function attempt(body: Body, errors: unknown[]): Promise<void> {
  try {
    if (body.length === 0) await body();
    else await new Promise((resolve, reject) => body((error) => (error ? reject(error) : resolve(undefined))));
  } catch (error) {
    errors.push(error);
  }
}

export function failureOf(error: unknown): NonNullable<Verdict["failure"]> {
  if (!(error instanceof Error))
    return { message: `It threw ${String(error)}`, stack: "", crash: isFromSolution(error), lacking: false };
  // fast-check's own text is for experts. Its cause is the assertion that failed.
  const example = /^Counterexample: (.*)$/m.exec(error.message)?.[1];
  const cause = example && error.cause instanceof Error ? error.cause : error;
  const prefix = isFromSolution(cause) ? "The solution threw " : "";
  const text = cause.name === "Error" && !prefix ? cause.message : `${prefix}${cause.name}: ${cause.message}`;
  return {
    message: `${example ? `For the input ${example}:\n` : ""}${text}`.slice(0, MAX_TEXT),
    stack: String(cause.stack).slice(0, MAX_TEXT),
    crash: isFromSolution(cause) || cause instanceof TypeError,
    lacking: cause instanceof Lacking,
  };
}
