import type { Note } from "../base/note";
import { printable } from "../base/printable";
import type { Suite } from "../kit/assignment";
import type { TestOutcome } from "../run/job";
import type { Ungraded } from "./prepare";

interface Run {
  suite: Pick<Suite, "visibility" | "name">;
  outcomes: Map<number, TestOutcome>;
  blocked?: TestOutcome;
}

/**
 * A check that failed after the code reached for something that the sandbox lacks proves nothing, so staff must decide.
 * `onLoading` is what the sandbox lacked to set the class up.
 */
export function lackingVerdict(runs: Run[], onLoading: string | undefined): Ungraded | undefined {
  const failures = runs.flatMap(({ suite, outcomes, blocked }) =>
    [blocked, ...outcomes.values()].flatMap((outcome) => {
      const name = outcome?.failure && (outcome.lacking ?? onLoading ?? (suite.name && domIn(outcome)));
      // The code chooses the name, and could put a hidden check's input in it.
      const hidden = suite.visibility === "hidden" && outcome !== blocked && name !== onLoading;
      return name ? [{ name, hidden, location: outcome?.failure?.location }] : [];
    }),
  );
  const shown = failures.find(({ hidden }) => !hidden);
  const first = shown ?? failures[0];
  if (!first) return undefined;
  const noteOf = (name: string): Note => ({
    level: "review",
    message: printable(`The code uses ${name}, which the grader's sandbox does not have, so staff must grade it.`),
  });
  const notes = shown
    ? [noteOf(shown.name)]
    : [noteOf("a feature of Node.js"), { ...noteOf(first.name), visibility: "hidden" as const }];
  return { status: "needs-review", notes, location: shown?.location };
}

/** A course's own Jest files may have been written for jsdom. */
function domIn({ failure }: TestOutcome): string | undefined {
  const name = /'(document|window|localStorage|sessionStorage)' is not defined/.exec(failure?.message ?? "")?.[1];
  return name && `a DOM (${name})`;
}
