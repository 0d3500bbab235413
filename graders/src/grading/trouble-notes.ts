import type { Note } from "../base/note";
import type { TestOutcome } from "../run/job";

const MESSAGES: Record<NonNullable<TestOutcome["trouble"]>, string> = {
  time: "Some code did not finish, and was stopped.",
  memory: "Some code went over the memory limit.",
  stack: "Some code ran out of stack.",
  exit: "Some code called process.exit().",
  broken: "Some code left the sandbox unable to go on.",
  "undefined-name": "A test used a name that neither it nor the submission defines, which may be a slip in the test.",
};

/** A note for each kind of trouble. The words are fixed, so they carry nothing from a check. */
export function troubleNotes(shown: TestOutcome[], hidden: TestOutcome[] = []): Note[] {
  return Object.entries(MESSAGES).flatMap(([kind, message]): Note[] => {
    if (shown.some(({ trouble }) => trouble === kind)) return [{ level: "review", message }];
    return hidden.some(({ trouble }) => trouble === kind) ? [{ level: "review", message, visibility: "hidden" }] : [];
  });
}

export function notStartedNote({ failure }: TestOutcome): Note {
  return { level: "review", message: `No check could run. ${failure?.message}` };
}
