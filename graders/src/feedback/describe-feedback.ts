import { join } from "node:path";
import { sectionsText } from "../classroom/sections";
import { labelOf, platformName } from "../people/names";
import { counted } from "../report/wording";
import type { FeedbackZip } from "./feedback-zip";

/** Who gets a file, who cannot, and what to do with the zip. */
export function describeFeedback({ platform, assignments, reached, unreached }: FeedbackZip, dir: string): string {
  const name = platformName(platform.platform);
  return sectionsText(
    [
      `Feedback on ${assignments.join(", ")}, ${platform.feedback ? `as ${name} takes it back` : "as a page for each student"}.`,
    ],
    [
      {
        title: "In the zip with no final grade yet",
        rows: reached
          .filter(({ state }) => state === "waiting")
          .map((student) => [
            labelOf(student),
            `waits for ${[...new Set(student.standings.flatMap(({ waitsFor }) => waitsFor))].join(" and ")}`,
          ]),
      },
      {
        title: "Cannot be reached this way",
        rows: unreached.map(({ student, why }) => [
          labelOf(student),
          student.feedbackPath && student.state !== "absent"
            ? `${why}. Send them ${join(dir, student.feedbackPath)}`
            : why,
        ]),
      },
    ],
  );
}

export function feedbackAdvice({ platform, reached }: FeedbackZip): string[] {
  if (platform.feedback) return platform.feedback.advice;
  const own = `It holds ${counted(reached.length, "page")}: give each student only their own.`;
  return [platform.platform === "plain" ? own : `${platformName(platform.platform)} takes no zip of feedback. ${own}`];
}
