import { tidy } from "../../report/html/marks";
import { signed } from "../../report/step-text";
import { type Choice, type ClassChoice, ofKind } from "../../score/decisions";
import { currentStanding, state } from "./state";

type Said = Choice | ClassChoice;

/** A few words for what some changes do. The last one is the point of them. */
export function describe(changes: { was: Said | null; now: Said | null }[]): string {
  if (changes.length > 3) return `${changes.length} changes`;
  const { was, now } = changes[changes.length - 1];
  const earlier = changes.map((change) => change.now);
  return now ? words(now, earlier) : `took back ${was ? words(was, earlier) : "nothing"}`;
}

export function words(choice: Said, others: (Said | null)[] = []): string {
  switch (choice.kind) {
    case "comment": {
      const known = [...others.filter((each) => each !== null), ...state.class.decisions];
      return quoted(ofKind(known, "reusable").find(({ id }) => id === choice.reusable) ?? choice);
    }
    case "reusable":
    case "mistake":
      return `${quoted(choice)} for everyone who has it`;
    case "grade":
      return `a grade of ${choice.score}`;
    case "mark":
      return `${choice.points} for ${currentStanding()?.handMarks.find(({ id }) => id === choice.criterion)?.title ?? choice.criterion}`;
    case "extension":
      return `an extension to ${choice.due.replace("T", " ")}`;
    case "time":
      return `a hand-in time of ${choice.submittedAt.replace("T", " ")}`;
    case "file":
      return `the choice of ${tidy(choice.path, 60)}`;
    case "attempt":
      return `the choice of attempt ${choice.number}`;
    default:
      return PLAIN[choice.kind];
  }
}

const PLAIN = {
  drop: "dropping the student",
  add: "adding the student",
  excuse: "excusing the work",
  repair: "accepting the repair",
  partner: "sharing a partner's work",
  use: "using other files",
  seen: "letting the grade stand",
  waiver: "waiving the check",
};

function quoted({ text, points }: { text?: string; points?: number }): string {
  return [text && `“${tidy(text, 200)}”`, points && `(${signed(points)})`].filter(Boolean).join(" ") || "a comment";
}
