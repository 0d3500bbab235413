// A record of every call that a pass made on its solution. It is loaded on both sides.

/** A primitive as its type and text, an object of the solution's by its number, or a list of primitives, whose id
 * stays the same when it is passed again. */
export type Taped =
  | [type: "number" | "string" | "boolean" | "undefined" | "null" | "object", text: string]
  | ["list", items: Taped[], id: number];

/** Objects are numbered in the order in which the tests first receive them, from the exported classes on. */
export type Entry =
  | { kind: "new" | "get" | "call"; on: number; name: string; args: Taped[] }
  /** What a spy on `Math.random` gave the call before it. */
  | { kind: "draw"; value: Taped };

export interface Tape {
  /** Each different entry once, as JSON. */
  entries: string[];
  /** Indexes of entries, in order. The solution's random numbers start afresh wherever there is a `luck`. */
  parts: ({ luck: string } | { indexes: Uint16Array })[];
}
