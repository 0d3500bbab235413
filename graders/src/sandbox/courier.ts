import type { JSValuePointer } from "@jitl/quickjs-ffi-types";
import type { Engine } from "./engine";
import type { HostCodec } from "./host-codec";
import type { Meter } from "./meter";
import { Shortcut } from "./shortcut";
import type { MockedGlobals } from "./wire/features";
import { type DirectOperation, Flag, type GuestOperations, Reply, type Wire } from "./wire/messages";

/** What the suite's own code has replaced, as `jest.spyOn` does. The student's code must then see the replacement. */
export interface Spies {
  random(): boolean;
  console(): boolean;
  /** What the suite has put in place of each of `MOCKABLE_GLOBALS`, if anything. */
  globals(): MockedGlobals;
}

/** Takes a request to the guest, as a message or by the shortcut, and brings back its reply. */
export class Courier {
  /** The guest has yet to be told that a check has begun. */
  newCheck = false;
  /** The guest has checked a mirror since the last message, and trusts it until the next. */
  mirrorsRead = false;
  private guestFlags = 0;
  private readonly shortcut: Shortcut;

  constructor(
    private readonly engine: Engine,
    private readonly meter: Meter,
    private readonly spies: Spies,
    private readonly codec: HostCodec,
  ) {
    this.shortcut = new Shortcut(engine);
  }

  /** Only a message brings mirrors and twins up to date. */
  get sharesObjects(): boolean {
    return this.mirrorsRead || this.codec.twins.any;
  }

  /** The reply, unless the request must go as a message. */
  direct(operation: DirectOperation, args: string[]): [Reply, Wire] | undefined {
    if (this.sharesObjects || this.flags() !== this.guestFlags) return undefined;
    const result = this.shortcut.run(operation, args);
    if (result === undefined) return undefined;
    // The engine may have been refused the memory for its result.
    this.meter.spend(0);
    const reply = this.sharesObjects ? undefined : this.shortcut.recall(result);
    if (reply) this.meter.receive("");
    return reply ?? this.shortcut.explain(result, (told, value) => this.send(told, "", value));
  }

  send(operation: keyof GuestOperations, args: string, value?: JSValuePointer): [Reply, Wire] {
    const flags = this.flags();
    this.guestFlags = flags & ~Flag.NewCheck;
    this.newCheck = this.mirrorsRead = false;
    const text = this.engine.send(`[${flags},["${operation}"${args ? "," : ""}${args}]]`, value);
    this.meter.receive(text);
    if (!text.startsWith("[")) throw this.meter.stop("stack");
    const reply = JSON.parse(text) as [Reply, Wire];
    if (reply[0] !== Reply.Exhausted) return reply;
    const [message, stack] = reply[1] as string[];
    throw this.meter.stop(message === "stack overflow" ? "stack" : "memory", stack);
  }

  forgetReplies(): void {
    this.shortcut.forgetReplies();
  }

  private flags(): number {
    return (
      (this.newCheck ? Flag.NewCheck : 0) |
      (this.spies.random() ? Flag.HostRandom : 0) |
      (this.spies.console() ? Flag.HostConsole : 0)
    );
  }
}
