import { readFileSync } from "node:fs";
import { join } from "node:path";
import { distFolder } from "../base/install-root";
import { shorten } from "../base/printable";
import { type Program, STATEMENT_MARK } from "../compile/program";
import type { Payload } from "./engine";
import { callLibrary } from "./library";
import { RandomStream } from "./random-stream";
import type { Sandbox } from "./sandbox";
import { CONSOLE_METHODS } from "./wire/features";
import { BUNDLES, type Bundle, type Message, type ServiceOperations, unknownOperation } from "./wire/messages";

const MAX_OUTPUT = 600;
const MAX_DRAWS_AT_ONCE = 8192;
const MAX_TIMERS = 10_000;
const STEPS_PER_TIMER = 1000;

const bundleScripts = new Map<Bundle, string>();

function bundleScript(name: Bundle): string {
  if (!BUNDLES.includes(name)) throw new TypeError("The sandbox asked for code that does not exist.");
  const script =
    bundleScripts.get(name) ??
    `(function(core){${readFileSync(join(distFolder, `guest-${name}.js`), "utf8")};return guest})`;
  bundleScripts.set(name, script);
  return script;
}

/** The few things that the guest can ask of the host besides the objects it was given. Each answer is plain data. */
export class Services {
  /** What the student's code printed during this check. */
  output = "";
  /** The first feature that the student's code used during this check and that the sandbox does not have. */
  lacking: string | undefined;
  /** A mistake that TypeScript lets through but JavaScript refuses to run, such as a name declared twice. */
  syntaxError: { message: string; stack: string; script: string } | undefined;
  onStatement: ((path: string, number: number) => void) | undefined;
  /** The bytes that came with the last `results` message. */
  results: Uint8Array = new Uint8Array(0);
  /** The draws that are forced on the next rounds of a repetition. */
  firstDraws = new Float64Array(0);
  random = new RandomStream("");
  private readonly timers = new Map<number, NodeJS.Timeout>();

  constructor(
    private readonly program: Program,
    private readonly sandbox: Sandbox,
  ) {}

  beginCheck(name: string): void {
    this.random = new RandomStream(name);
    this.output = "";
    this.lacking = undefined;
  }

  /** The student's code can choose what some messages hold, so each argument is converted. */
  answer(message: Message<ServiceOperations>, bytes: Uint8Array | undefined): Payload {
    switch (message[0]) {
      case "draws":
        return this.random.take(Math.min(Number(message[1]), MAX_DRAWS_AT_ONCE));
      case "firstDraws":
        return this.firstDraws;
      case "resolve":
        return JSON.stringify(this.program.get(String(message[1]))?.imports.get(String(message[2])) ?? null);
      case "compile":
        return this.wrap(String(message[1]));
      case "bundle":
        return { script: bundleScript(message[1]), fileName: "rollcall" };
      case "print":
        this.output = shorten(this.output + String(message[1]), MAX_OUTPUT);
        return String(this.output.length <= MAX_OUTPUT);
      case "library":
        return callLibrary(String(message[1]), message[2]);
      case "exit":
        throw this.sandbox.meter.stop("exit", String(message[1]));
      case "results":
        this.results = bytes as Uint8Array;
        break;
      case "lacking":
        this.lacking ??= shorten(String(message[1]), 60);
        break;
      case "syntaxError":
        this.syntaxError = {
          script: this.wrap(String(message[1])).script,
          message: String(message[2]),
          stack: String(message[3]),
        };
        break;
      case "statement":
        this.onStatement?.(String(message[1]), Number(message[2]));
        break;
      case "setTimer":
        this.setTimer(Number(message[1]), Number(message[2]));
        break;
      case "clearTimer":
        clearTimeout(this.timers.get(message[1]));
        this.timers.delete(message[1]);
        break;
      default:
        unknownOperation(message);
    }
    return "0";
  }

  cancelTimers(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
    this.timers.clear();
  }

  spiedConsole(method: string, args: unknown[]): void {
    const name = CONSOLE_METHODS.find((known) => known === method);
    if (name) console[name](...args);
  }

  /** The inner function lets a module declare its own `require` or `__dirname`, as one written for ESM does. */
  private wrap(path: string): { script: string; fileName: string } {
    const module = this.program.get(path);
    const parameters = `exports, require, module, __filename, __dirname, __importMeta, ${STATEMENT_MARK}`;
    return {
      script: `((${parameters}) => ${module?.awaits ? "async " : ""}function () {${module?.code}\n})`,
      fileName: path,
    };
  }

  private setTimer(id: number, delay: number): void {
    const { sandbox } = this;
    sandbox.meter.spend(STEPS_PER_TIMER);
    if (this.timers.size >= MAX_TIMERS) throw sandbox.meter.stop("memory");
    const fire = (): void => {
      this.timers.delete(id);
      sandbox.request("A timer's callback", "timer", id);
    };
    this.timers.set(id, setTimeout(fire, delay));
  }
}
