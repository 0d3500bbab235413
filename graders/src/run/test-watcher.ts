import "./virtual-time";
import { isNativeError } from "node:util/types";
import { expect } from "expect";
import { addEventHandler, type Event, getState, removeEventHandler } from "jest-circus";
import type { Sandbox } from "../sandbox/sandbox";
import type { RunEvent, TestOutcome } from "./job";
import { nextTurn } from "./virtual-time";

type Block = ReturnType<typeof getState>["rootDescribeBlock"];
type Test = Extract<Block["children"][number], { type: "test" }>;

interface Hooks {
  emit(event: RunEvent): void;
  /** Starts the budgets and the randomness for a test or hook of this name. */
  begin(name: string): void;
  judge(error: unknown): TestOutcome;
}

/** Follows jest-circus through one file, and reports each test's outcome as it ends. */
export class TestWatcher {
  /** Why nothing from this run can be scored. */
  brokenSuite: string | undefined;
  private tests: Test[] = [];
  private running: Test[] = [];
  private readonly failures = new Map<Test, TestOutcome>();

  constructor(
    private readonly sandbox: Sandbox,
    private readonly hooks: Hooks,
  ) {}

  list(skip: number[], leaveOut: string[] = []): void {
    const state = getState();
    // Budgets and seeds belong to one test at a time.
    state.maxConcurrency = 1;
    this.tests = testsIn(state.rootDescribeBlock);
    for (const test of this.tests) if (leaveOut.includes(titlesOf(test).join(" "))) test.mode = "skip";
    const tests = this.tests.map((test) => ({
      titles: titlesOf(test),
      skipped: isSkipped(test, state.hasFocusedTests),
    }));
    this.hooks.emit({ kind: "listed", tests });
    for (const index of skip) this.tests[index].mode = "skip";
  }

  async watch(run: () => Promise<void>): Promise<void> {
    const handle = async (event: Event): Promise<void> => {
      // A rejection that nothing handles fails the test that made it, and no later one.
      if (event.name === "test_started") this.running = [];
      if (event.name === "test_started" || event.name === "test_fn_success") await nextTurn();
      this.handle(event);
    };
    const fail = (error: unknown): void => this.fail(error);
    addEventHandler(handle);
    this.sandbox.onRejection = fail;
    process.on("unhandledRejection", fail);
    process.on("uncaughtException", fail);
    try {
      await run();
    } finally {
      process.off("uncaughtException", fail);
      process.off("unhandledRejection", fail);
      this.sandbox.onRejection = () => {};
      removeEventHandler(handle);
    }
  }

  /** The test may catch what this throws, but the run is still not scored. */
  refuse(cause: string): never {
    this.brokenSuite ??= cause;
    throw new Error(cause);
  }

  /** Only the first failure of a test is explained, and at once, while the student's objects are as they were. */
  fail(error: unknown): void {
    const waiting = this.running.filter((test) => !this.failures.has(test));
    if (waiting.length === 0 || this.sandbox.stopped) return;
    const outcome = this.hooks.judge(error);
    // The student's errors are views, never native ones, so this one may be a slip in the suite's own code.
    if (isNativeError(error) && error.name === "ReferenceError" && this.sandbox.codec.idOf(error) === undefined)
      outcome.trouble ??= "undefined-name";
    for (const test of waiting) this.failures.set(test, outcome);
  }

  private handle(event: Event): void {
    if (event.name === "test_started") {
      this.start([event.test], titlesOf(event.test).join(" "));
      expect.extractExpectedAssertionsErrors();
      expect.setState({ currentTestName: titlesOf(event.test).join(" "), suppressedErrors: [] });
    } else if (event.name === "hook_start" && event.hook.type.endsWith("All")) {
      const affected =
        event.hook.type === "beforeAll" ? testsIn(event.hook.parent).filter((test) => !isSkipped(test, false)) : [];
      this.start(affected, `${titlesOf(event.hook.parent).join(" ")} ${event.hook.type}`);
    } else if (event.name === "hook_failure" || event.name === "test_fn_failure") {
      this.fail(event.error);
      // Circus would go on to read and print these, which runs the student's code.
      for (const test of this.running) test.errors = [new Error()];
      getState().unhandledErrors = [];
    } else if (event.name === "test_done") {
      this.finish(event.test);
    }
    if (this.sandbox.stopped) for (const test of this.tests) test.mode = "skip";
  }

  private start(tests: Test[], name: string): void {
    this.running = tests;
    if (this.sandbox.stopped) return;
    this.hooks.emit({ kind: "running", tests: tests.map((test) => this.tests.indexOf(test)) });
    this.hooks.begin(name);
  }

  private finish(test: Test): void {
    const [unexplained] = [
      ...expect.getState().suppressedErrors,
      ...expect.extractExpectedAssertionsErrors().map(({ error }) => error),
      ...test.errors,
    ];
    if (unexplained) this.fail(unexplained);
    test.errors = [];
    // Whether or not the test caught the `Stop`, it has no outcome here. The caller fails it.
    if (!this.sandbox.stopped)
      this.hooks.emit({ kind: "outcome", test: this.tests.indexOf(test), outcome: this.failures.get(test) ?? {} });
  }
}

function testsIn(block: Block): Test[] {
  return block.children.flatMap((child) => (child.type === "test" ? [child] : testsIn(child)));
}

function titlesOf(node: Test | Block): string[] {
  return node.parent ? [...titlesOf(node.parent), node.name] : [];
}

function isSkipped({ mode, parent }: Test, hasFocusedTests: boolean): boolean {
  return mode === "skip" || mode === "todo" || parent.mode === "skip" || (hasFocusedTests && mode === undefined);
}
