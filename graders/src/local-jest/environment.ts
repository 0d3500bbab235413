import { Console } from "node:console";
import { basename } from "node:path";
import { Readable, Writable } from "node:stream";
import { types } from "node:util";
import type { Circus } from "@jest/types";
import { TestEnvironment } from "jest-environment-node";
import { shorten } from "../base/printable";
import { errorAt } from "./error-at";
import { GUARD } from "./guard-loops";
import { LoopGuard } from "./loop-guard";
import { Printed } from "./printed";

const PRINTERS = ["log", "info", "debug", "warn", "error", "dir", "table", "trace"] as const;

/** Jest's Node environment, in which nothing that a student writes can hang the run or flood the terminal. */
export default class GuardedEnvironment extends TestEnvironment {
  private readonly guard = new LoopGuard();
  private readonly printed = new Printed();
  private jestConsole: Console = console;

  override async setup(): Promise<void> {
    await super.setup();
    this.jestConsole = this.global.console;
    this.global[GUARD] = {
      turn: this.guard.turn.bind(this.guard),
      warn: (message: string) => this.jestConsole.warn(message),
      demoFailed: (file: string, line: number, error: unknown) => {
        this.guard.stop = undefined;
        const cause = shorten(String((error as Error | undefined)?.message ?? error), 200);
        this.jestConsole.warn(
          `Line ${line} of ${basename(file)}, outside the class, failed. The checks go on. ${cause}`,
        );
      },
      whenRejected: (value: unknown, report: (error: unknown) => void) => types.isPromise(value) && value.catch(report),
      fail: (message: string, file: string) => {
        throw errorAt(message, file);
      },
    };
    this.redirectStreams();
    this.global.process.exit = (): never => {
      throw errorAt("process.exit() was called.");
    };
    // Demo code may leave a timer running.
    this.global.setInterval = ((...args: Parameters<typeof setInterval>) =>
      setInterval(...args).unref()) as typeof setInterval;
  }

  handleTestEvent(event: Circus.Event): void {
    if (event.name === "hook_start") event.hook.fn = this.limited(event.hook.fn);
    if (event.name === "test_start") {
      this.guard.stop = undefined;
      this.printed.startTest(event.test.name);
      event.test.fn = this.limited(event.test.fn);
    }
    if (event.name === "test_done" && this.guard.stop) event.test.errors = [this.guard.stop];
    if (event.name === "run_finish" && String(this.printed)) this.jestConsole.log(String(this.printed));
  }

  private limited<Body extends Circus.TestFn | Circus.HookFn>(body: Body): Body {
    const { guard } = this;
    // Jest tells a generator by its tag, and a test that takes `done` by its length. A proxy keeps both.
    return new Proxy(body, { apply: (target, self, args) => guard.limited(() => Reflect.apply(target, self, args)) });
  }

  private redirectStreams(): void {
    const { printed } = this;
    const output = new Writable({ write: (_chunk, _encoding, done) => done() });
    // A stream would queue a callback for each write, and a loop gives it no turn to run them.
    output.write = (chunk: unknown): boolean => {
      printed.add(String(chunk));
      return true;
    };
    const capped = new Console({ stdout: output, ignoreErrors: false });
    for (const name of PRINTERS) {
      const print = capped[name] as (...values: unknown[]) => void;
      capped[name] = (...values: unknown[]): void => (printed.isFull ? printed.add("") : print(...values));
    }
    this.global.console = capped;
    const streams = { stdout: output, stderr: output, stdin: Readable.from([]) };
    for (const [name, value] of Object.entries(streams))
      Object.defineProperty(this.global.process, name, { value, configurable: true });
  }
}
