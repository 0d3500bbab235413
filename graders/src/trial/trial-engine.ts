import { readFileSync } from "node:fs";
import { join } from "node:path";
import { distFolder } from "../base/install-root";
import type { Program } from "../compile/program";
import { Engine, type EngineHost, type EngineImage, type Payload, STEPS_PER_POLL } from "../sandbox/engine";
import { RandomStream } from "../sandbox/random-stream";
import { Stop } from "../sandbox/stop";
import { type Command, type Question, type Realm, UNSEEN_CALL } from "./protocol";
import type { Tape } from "./tape";

const STEPS_PER_QUESTION = 100;
const STEPS_PER_JOB = 5;
const MAX_DRAWS_AT_ONCE = 8192;

const bundle = (name: string): string => readFileSync(join(distFolder, name), "utf8");

/**
 * An engine with Jest's matchers and fast-check loaded. Loading them takes longer than most passes, so it is done once,
 * and each pass starts from a copy of the engine's memory as it was then.
 */
export class TrialEngine implements EngineHost {
  steps = 0;
  drew = false;
  /** The files that each realm may load. The solution's are withdrawn before any test code runs. */
  programs: Partial<Record<Realm, Program>> = {};
  /** Undefined unless one was started, and all that has passed fits on it. */
  tape: Tape | undefined;
  private budget = Number.POSITIVE_INFINITY;
  private exhausted = false;
  private streams = { tests: new RandomStream(""), solution: new RandomStream("") };
  private image: EngineImage | undefined;
  private engine!: Engine;
  /** By their memory limit. One that has been stopped cannot be used again. */
  private readonly usable = new Map<number, Engine>();

  async reset(memoryMb: number): Promise<void> {
    this.begin("", Number.POSITIVE_INFINITY);
    this.exhausted = false;
    if (!this.image) {
      const boot = `(function(host){"use strict";${bundle("trial-tests.js")};return guest.receive})`;
      this.image = (await Engine.start(boot, 256, this)).image();
    }
    this.engine = this.usable.get(memoryMb) ?? (await Engine.start("() => {}", memoryMb, this));
    this.usable.set(memoryMb, this.engine);
    this.engine.restore(this.image);
  }

  /** Starts the count of steps and the random numbers afresh. */
  begin(luck: string, budget: number): void {
    this.streams = { tests: new RandomStream(`tests ${luck}`), solution: new RandomStream(`solution ${luck}`) };
    this.tape?.parts.push({ luck: `solution ${luck}` });
    this.budget = budget;
    this.steps = 0;
    this.drew = false;
  }

  /** Sends a command, runs the promise callbacks that it leads to, and gives the reply. Throws only a `Stop`. */
  send(command: Command): unknown {
    try {
      this.spend(STEPS_PER_QUESTION);
      const reply = this.engine.send(JSON.stringify(command));
      while (this.engine.hasJobs()) {
        this.spend(STEPS_PER_JOB);
        this.engine.runJob();
      }
      this.spend(0);
      return JSON.parse(reply);
    } catch (error) {
      for (const [memoryMb, engine] of this.usable) if (engine === this.engine) this.usable.delete(memoryMb);
      throw error instanceof Stop ? error : new Stop({ kind: "memory" });
    }
  }

  answer(message: string, bytes: Uint8Array | undefined): Payload {
    this.spend(STEPS_PER_QUESTION);
    const question = JSON.parse(message) as Question;
    switch (question.kind) {
      case "draws":
        this.drew = true;
        return this.streams[question.realm].take(Math.min(question.count, MAX_DRAWS_AT_ONCE));
      case "resolve":
        return this.programs[question.realm]?.get(question.from)?.imports.get(question.specifier) ?? "";
      case "compile": {
        const code = this.programs[question.realm]?.get(question.path)?.code;
        const scope = 'exports, require, module, __filename = "/", __dirname = "/", __importMeta = {}';
        const script = `((${scope}) => function () {${code}\n})`;
        return { script, fileName: question.path, apart: question.realm === "solution" };
      }
      case "tape":
        if (!question.whole || !bytes) this.tape = undefined;
        else {
          if (question.entries) this.tape?.entries.push(...question.entries.split("\n"));
          this.tape?.parts.push({ indexes: new Uint16Array(bytes.buffer) });
        }
        return "";
      case "wall":
        return {
          script: `(function(){"use strict";${bundle("trial-wall.js")};return guest.build})()`,
          fileName: "rollcall",
          apart: true,
        };
      case "unseen":
        return { script: `${UNSEEN_CALL}()`, fileName: "rollcall", hidesCallers: true };
    }
  }

  poll(): void {
    this.spend(STEPS_PER_POLL);
  }

  outOfMemory(): void {
    this.exhausted = true;
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.exhausted) throw new Stop({ kind: "memory" });
    if (this.steps > this.budget) throw new Stop({ kind: "time" });
  }
}
