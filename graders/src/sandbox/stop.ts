/** Why the sandbox ended the student's code. It is plain data, because a watchdog in another thread makes these too. */
export interface StopReason {
  /**
   * `time` covers the step budget and the watchdog alike, because which comes first may depend on the machine's load.
   * `broken` means that the sandbox could no longer be understood.
   */
  kind: "time" | "memory" | "stack" | "exit" | "broken";
  /** The call that was under way, such as `new Name(3)`. Absent when the check as a whole went over a limit. */
  call?: string;
  /** The engine's stack trace, where it does not depend on timing. */
  stack?: string;
}

/** Unwinds the engine, past any `catch` or `finally` in the student's code. The sandbox cannot be used afterwards. */
export class Stop extends Error {
  constructor(readonly reason: StopReason) {
    super(`The student's code was stopped: ${reason.kind}.`);
  }
}
