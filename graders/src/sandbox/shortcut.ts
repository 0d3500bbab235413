import type { JSValuePointer } from "@jitl/quickjs-ffi-types";
import type { Engine } from "./engine";
import { type DirectOperation, type GuestTools, Reply, type Wire } from "./wire/messages";

/** Past this many, values are no longer kept, and requests that need a new one go as messages. */
const MOST_KEPT = 20_000;
const LONGEST_KEPT = 60;
const SAME_EACH_TIME = new Set<Wire | undefined>([undefined, 0, "object", "array", "function"]);

/**
 * Reads and calls that need no message. Parsing a request and spelling out its reply take the guest far longer than a
 * small method does. So the engine's value for each operand is kept, as is the reply that each result has had.
 * Whatever is kept stays alive in the engine, so no other value can come to have its bits.
 */
export class Shortcut {
  private readonly tools = new Map<keyof GuestTools, JSValuePointer>();
  /** By their text. An object is also under its number, which is quicker to look up. */
  private readonly values = new Map<string | number, JSValuePointer>();
  private readonly lists = new Map<string | number, JSValuePointer>();
  private readonly replies = new Map<bigint, [Reply, Wire]>();

  constructor(private readonly engine: Engine) {}

  /** Takes a request's arguments. Returns the engine's result, or nothing if the request must go as a message. */
  run(operation: DirectOperation, [id, first, second]: readonly (string | number)[]): JSValuePointer | undefined {
    const target = this.operand("value", id);
    const value = target && this.operand("value", first as string);
    if (!value) return undefined;
    if (operation === "get")
      return second === undefined ? this.engine.call(this.tool("get"), target, value, target) : undefined;
    const list = this.operand("list", second as string);
    if (!list) return undefined;
    return operation === "call"
      ? this.engine.call(this.tool("call"), target, value, list)
      : this.engine.call(this.tool("construct"), target, list, value);
  }

  /** The reply that this result has had before, if it is kept. That uses the result up. */
  recall(result: JSValuePointer): [Reply, Wire] | undefined {
    const reply = this.replies.get(this.engine.bitsOf(result));
    if (reply) this.engine.free(result);
    return reply;
  }

  /** Uses the result up, and has the guest `tell` what it is or what was thrown. */
  explain(
    result: JSValuePointer,
    tell: (operation: "returned" | "threw", value: JSValuePointer) => [Reply, Wire],
  ): [Reply, Wire] {
    const thrown = this.engine.thrownBy(result);
    const reply = thrown ? tell("threw", thrown) : tell("returned", result);
    const [kind, wire] = reply;
    const lasts = Array.isArray(wire) ? SAME_EACH_TIME.has(wire[0]) : `${wire}`.length <= LONGEST_KEPT;
    const bits = this.engine.bitsOf(result);
    if (kind === Reply.Returned && lasts && this.replies.size < MOST_KEPT && !this.replies.has(bits)) {
      this.replies.set(bits, reply);
      if (Array.isArray(wire) && wire.length > 1) this.values.set(wire[1] as number, result);
    } else {
      if (thrown) this.engine.free(thrown);
      this.engine.free(result);
    }
    return reply;
  }

  forgetReplies(): void {
    this.replies.clear();
  }

  private operand(kind: "value" | "list", key: string | number): JSValuePointer | undefined {
    const kept = kind === "value" ? this.values : this.lists;
    let value = kept.get(key);
    if (value) return value;
    const text = typeof key === "number" ? `[0,${key}]` : key;
    if (text.length > LONGEST_KEPT || kept.size >= MOST_KEPT) return undefined;
    value = kind === "value" ? kept.get(Number(/^\[0,(\d+)\]$/.exec(text)?.[1])) : undefined;
    value ??= this.engine.callWithText(this.tool(kind), text);
    if (this.engine.thrownBy(value)) throw new RangeError("The guest ran out of stack or memory.");
    kept.set(key, value);
    return value;
  }

  private tool(name: keyof GuestTools): JSValuePointer {
    let tool = this.tools.get(name);
    if (!tool) {
      tool = this.engine.memberOfReceiver(name);
      this.tools.set(name, tool);
    }
    return tool;
  }
}
