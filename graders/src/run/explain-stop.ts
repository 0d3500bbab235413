import { printable } from "../base/printable";
import type { Program } from "../compile/program";
import type { Limits } from "../kit/rubric";
import type { StopReason } from "../sandbox/stop";
import type { TestOutcome } from "./job";
import { studentFrame } from "./student-line";

const HINTS: Record<StopReason["kind"], string | undefined> = {
  time: "Look for a loop that never ends. Does something inside it bring its condition closer to false?",
  memory: "Look for an array or a string that grows without end.",
  stack: "Look for a method that calls itself, directly or through another, with nothing to stop it.",
  exit: "A class should return a value or throw an error, never end the whole program.",
  broken: undefined,
};

/** The text holds no count or time, and for `time` no line, so that it is the same however the code was stopped. */
export function explainStop(
  { kind, call, stack }: StopReason,
  program: Program | undefined,
  { memoryMb }: Limits,
): TestOutcome {
  const what = {
    time: "did not finish, and was stopped",
    memory: `used more than ${memoryMb} MB of memory, and was stopped`,
    stack: "made calls within calls until the stack ran out",
    exit: "called process.exit()",
    broken: "left the sandbox unable to go on",
  }[kind];
  const location = program && stack && kind !== "memory" ? studentFrame(stack, program)?.location : undefined;
  const subject = printable(call || "The code that this check runs");
  return { failure: { message: `${subject} ${what}.`, hint: HINTS[kind], location }, trouble: kind };
}
