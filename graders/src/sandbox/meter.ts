import type { Pulse } from "../base/pulse";
import type { Limits } from "../kit/rubric";
import { Stop, type StopReason } from "./stop";

const STEPS_PER_CROSSING = 100;
/** A check may use this many times what one call may. */
const CHECK_STEPS_FACTOR = 10;
const CHECK_TIME_FACTOR = 4;
/** A check that takes a sample may use its whole allowance again for each so many trials. */
const TRIALS_PER_ALLOWANCE = 10_000;
/** Processor time allowed for each step: 3 s for ten million, which an empty loop takes in about 0.15 s. */
const MS_PER_STEP = 3e-4;
const MIN_CALL_MS = 3000;
/** Once code has been stopped for time again and again, the watchdog waits this much less. Step budgets stay. */
const IMPATIENCE = 5;
/** Smaller messages are not worth counting against the memory limit. */
const LARGE_MESSAGE = 4096;

/** Counts what one check uses, and throws a `Stop` when that is too much. */
export class Meter {
  private factor = 1;
  private allowances = 1;
  private callSteps = 0;
  private checkSteps = 0;
  private received = 0;
  private exhausted = false;
  /** The outermost call under way, or the last one. */
  call = "";

  constructor(
    private readonly limits: Limits,
    private readonly pulse: Pulse,
    private readonly impatient: boolean,
  ) {}

  beginCheck(): void {
    this.checkSteps = 0;
    this.allowances = 1;
    this.received = 0;
    this.pulse.beginTask(0);
    this.allow(1);
  }

  allow(factor: number): void {
    this.factor = factor;
    const callMs =
      (Math.max(this.limits.steps * MS_PER_STEP, MIN_CALL_MS) * factor) / (this.impatient ? IMPATIENCE : 1);
    this.pulse.allow(callMs * CHECK_TIME_FACTOR * this.allowances, callMs);
  }

  /** Raises the check's limits in step with its sample. Those of one call stay, so an endless loop ends as soon. */
  allowTrials(count: number): void {
    this.allowances += count / TRIALS_PER_ALLOWANCE;
    this.allow(this.factor);
  }

  /** The steps that this check has taken, and the most that one call may take. */
  get steps(): { used: number; perCall: number } {
    return { used: this.checkSteps, perCall: this.limits.steps * this.factor };
  }

  beginCall(label: string): void {
    this.call = label;
    this.callSteps = 0;
    this.pulse.beginCall(label);
  }

  endCall(): void {
    this.pulse.endCall();
  }

  /** Remembers that the guest was refused memory. The engine swallows a throw at that moment, so it comes later. */
  refuseMemory(): void {
    this.exhausted = true;
  }

  /** Charges for a message from the guest, whose text the host may keep. */
  receive(message: string): void {
    if (message.length > LARGE_MESSAGE) this.received += message.length;
    if (this.received > this.limits.memoryMb * 2 ** 20) this.exhausted = true;
    this.spend(STEPS_PER_CROSSING + (message.length >> 4));
  }

  spend(steps: number): void {
    if (this.exhausted) throw this.stop("memory");
    this.callSteps += steps;
    this.checkSteps += steps;
    const budget = this.limits.steps * this.factor;
    this.pulse.needSteps(
      Math.max(this.callSteps, this.checkSteps / (CHECK_STEPS_FACTOR * this.allowances)) / this.factor,
    );
    const request = this.pulse.stopRequest();
    if (this.callSteps > budget || request === "call") throw this.stop("time");
    if (this.checkSteps > budget * CHECK_STEPS_FACTOR * this.allowances || request === "task")
      throw new Stop({ kind: "time" });
  }

  stop(kind: StopReason["kind"], stack?: string): Stop {
    return new Stop(this.exhausted ? { kind: "memory", call: this.call } : { kind, call: this.call, stack });
  }
}
