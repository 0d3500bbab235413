import type { Program } from "../compile/program";
import { CallTrace } from "./call-trace";
import { Courier, type Spies } from "./courier";
import { type Engine, type Payload, STEPS_PER_POLL } from "./engine";
import { EngineLender } from "./engine-lender";
import { HostCodec } from "./host-codec";
import type { Meter } from "./meter";
import { Services } from "./services";
import { Stop, type StopReason } from "./stop";
import { MOCKABLE_GLOBALS, type MockedGlobals } from "./wire/features";
import {
  type Encoded,
  type GuestOperations,
  type HostOperations,
  type Message,
  Reply,
  type Wire,
} from "./wire/messages";

const TOP_LEVEL = "The code at the top level of the file";
const STEPS_PER_JOB = 20;

const engines = new EngineLender();

/** One load of a student's program. Nothing leaves it but values, and after a `Stop` it only throws that `Stop`. */
export class Sandbox {
  readonly codec: HostCodec = new HostCodec(this);
  readonly services: Services;
  readonly trace = new CallTrace();
  stopped: StopReason | undefined;
  /** What the student's code threw most recently, and from which call. */
  lastThrow: { value: unknown; call: string } | undefined;
  /** Is told of each promise of the student's that was rejected and that nothing handles. */
  onRejection: (reason: unknown) => void = () => {};
  afterCall: (() => void) | undefined;
  turn = 0;
  private engine!: Engine;
  private courier!: Courier;
  private readonly mockedGlobals: Partial<MockedGlobals> = {};
  private depth = 0;
  private jobsQueued = false;

  private constructor(
    program: Program,
    readonly meter: Meter,
    private readonly spies: Spies,
  ) {
    this.services = new Services(program, this);
  }

  /** Ends the sandbox that this thread started before. */
  static async start(program: Program, memoryMb: number, meter: Meter, spies: Spies): Promise<Sandbox> {
    const sandbox = new Sandbox(program, meter, spies);
    sandbox.engine = await engines.lend(memoryMb, {
      answer: (message, bytes) => sandbox.answer(message, bytes),
      poll: () => meter.spend(STEPS_PER_POLL),
      outOfMemory: () => meter.refuseMemory(),
      giveBack() {
        const isSound = !sandbox.stopped;
        sandbox.stopped ??= { kind: "broken" };
        return isSound;
      },
    });
    sandbox.courier = new Courier(sandbox.engine, meter, spies, sandbox.codec);
    return sandbox;
  }

  /** Starts the budgets, the output and the random stream afresh. The same name gives the same draws. */
  beginCheck(name: string): void {
    this.meter.beginCheck();
    this.services.beginCheck(name);
    this.lastThrow = undefined;
    this.courier.newCheck = true;
  }

  /** Raises the limits for the rest of the check. Promise callbacks that are already waiting get the old ones. */
  allowSteps(factor: number): void {
    this.runJobs(this.meter.call);
    this.meter.allow(factor);
  }

  get usedThisCheck(): boolean {
    return !this.courier.newCheck;
  }

  /** Runs a module, and the promise callbacks that it starts, and returns its exports. */
  load(path: string): unknown {
    this.request(TOP_LEVEL, "load", JSON.stringify(path));
    this.runJobs(TOP_LEVEL);
    return this.codec.decode(this.request(TOP_LEVEL, "load", JSON.stringify(path))[1]);
  }

  reportRejections(): void {
    this.unattended(() => {
      const { rejections } = this.engine;
      while (rejections.any) {
        const [, reason] = this.enter(this.meter.call, () => {
          this.sendTwins();
          return rejections.take((value) => this.courier.send("returned", "", value));
        });
        this.onRejection(this.codec.decode(reason));
      }
    });
  }

  hasJobs(): boolean {
    return this.engine.hasJobs();
  }

  globalObject(): object {
    return this.codec.decode(this.request("reading an object", "global")[1]) as object;
  }

  request<Name extends keyof GuestOperations>(
    label: string,
    operation: Name,
    ...args: Encoded<GuestOperations[Name]>
  ): [Reply, Wire] {
    // Asked now as well as later, since the guest may let go of a twin among `args` before the request goes.
    const isDirect =
      !this.courier.sharesObjects && (operation === "get" || operation === "call" || operation === "construct");
    const reply = this.enter(label, () => {
      if (operation === "call" || operation === "construct") this.shareMockedGlobals();
      this.sendTwins();
      return (
        (isDirect && this.courier.direct(operation, args as string[])) || this.courier.send(operation, args.join())
      );
    });
    if (operation === "call" || operation === "construct") this.afterCall?.();
    if (reply[0] !== Reply.Threw) return reply;
    const value = this.codec.decode(reply[1]);
    this.lastThrow = { value, call: this.meter.call };
    throw value;
  }

  settle(id: number, fulfilled: boolean, value: unknown): void {
    this.unattended(() => this.request(this.meter.call, "settle", id, fulfilled, this.codec.encode(value)));
  }

  classNumbered(): void {
    this.courier.forgetReplies();
  }

  /** For work that no check is waiting on directly. A `Stop` is remembered, and fails the check when it ends. */
  private unattended(work: () => void): void {
    try {
      work();
    } catch {}
  }

  private enter<Result>(label: string, work: () => Result): Result {
    if (this.stopped) throw new Stop(this.stopped);
    if (this.depth++ === 0) this.meter.beginCall(label);
    try {
      const result = work();
      if (this.depth === 1) this.queueJobs();
      return result;
    } catch (error) {
      // Whatever was thrown has unwound the engine. A RangeError is this thread's own stack running out.
      const kind =
        error instanceof RangeError ? "stack" : error instanceof WebAssembly.RuntimeError ? "memory" : "broken";
      this.stopped ??= (error instanceof Stop ? error : this.meter.stop(kind)).reason;
      throw new Stop(this.stopped);
    } finally {
      this.turn++;
      if (--this.depth === 0) this.meter.endCall();
    }
  }

  private shareMockedGlobals(): void {
    const mocks = this.spies.globals();
    for (const name of MOCKABLE_GLOBALS) {
      if (mocks[name] === this.mockedGlobals[name]) continue;
      this.mockedGlobals[name] = mocks[name];
      Reflect.set(this.globalObject(), name, mocks[name]);
    }
  }

  private sendTwins(): void {
    const changes = this.codec.twins.any && this.codec.twins.changes();
    if (changes) this.courier.send("twins", changes);
  }

  private queueJobs(): void {
    // As in Node, a rejection is unhandled only once every promise callback has had its turn.
    if (this.engine.rejections.any) void Promise.resolve().then(() => process.nextTick(() => this.reportRejections()));
    if (this.jobsQueued || !this.engine.hasJobs()) return;
    this.jobsQueued = true;
    const label = this.meter.call;
    void Promise.resolve().then(() => {
      this.jobsQueued = false;
      this.unattended(() => this.runJobs(label));
    });
  }

  private runJobs(label: string): void {
    if (this.stopped || !this.engine.hasJobs()) return;
    this.enter(label, () => {
      this.sendTwins();
      this.courier.send("catchUp", "");
      while (this.engine.hasJobs()) {
        this.meter.spend(STEPS_PER_JOB);
        this.engine.runJob();
      }
      this.courier.send("catchUp", "");
    });
  }

  private answer(text: string, bytes: Uint8Array | undefined): Payload {
    this.meter.receive(text);
    this.turn++;
    const message = JSON.parse(text) as Message<HostOperations>;
    const { codec } = this;
    switch (message[0]) {
      case "read": {
        // Reading may itself send a message, and the guest trusts the mirror only after that.
        const snapshot = codec.read(message[1]);
        this.courier.mirrorsRead = true;
        return snapshot;
      }
      case "write":
        codec.write(message[1], message[2]);
        return "0";
      case "twins":
        codec.decodeAll(message[1]);
        return "0";
      case "settle":
        codec.settle(message[1], message[2], message[3], message[4]);
        return "0";
      case "call":
        return this.runSuiteCode(() =>
          Reflect.apply(codec.own(message[1]) as never, codec.decode(message[2]), codec.decodeAll(message[3])),
        );
      case "construct":
        return this.runSuiteCode(() =>
          Reflect.construct(
            codec.own(message[1]) as never,
            codec.decodeAll(message[3]),
            codec.decode(message[2]) as never,
          ),
        );
      case "spiedRandom":
        return this.runSuiteCode(() => Math.random());
      case "spiedConsole":
        return this.runSuiteCode(
          () => void this.services.spiedConsole(String(message[1]), codec.decodeAll(message[2])),
        );
      default:
        return this.services.answer(message, bytes);
    }
  }

  private runSuiteCode(work: () => unknown): string {
    let reply: string;
    try {
      reply = `[${Reply.Returned},${this.codec.encode(work())}]`;
    } catch (error) {
      reply = `[${Reply.Threw},${this.codec.encode(error)}]`;
    }
    if (this.stopped) throw new Stop(this.stopped);
    this.sendTwins();
    return reply;
  }
}
