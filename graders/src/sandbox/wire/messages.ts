/**
 * A value as JSON. Strings, booleans, `null` and ordinary numbers stand for themselves; anything else is a list
 * that starts with a tag, which `Codec` reads.
 */
export type Wire = string | number | boolean | null | Wire[];

/** The first element of a reply. The second is the value. */
export enum Reply {
  Returned,
  Threw,
  /** The value names a shared class, and the member that was asked for is that class's built-in one. */
  BuiltIn,
  /** The engine itself gave up. The value is a message and a stack trace. */
  Exhausted,
}

/** The first element of a request to the guest, as bits. The second is the operation, and the rest its arguments. */
export enum Flag {
  /** A new check has begun: forget the draws in hand, and print again. */
  NewCheck = 1,
  /** The suite has replaced `Math.random`, as `jest.spyOn` does, so the student's calls go to the host's. */
  HostRandom = 2,
  HostConsole = 4,
}
