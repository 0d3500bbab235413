import { signed } from "../../report/step-text";
import type { ClassDecision, Decision } from "../../score/decisions";

function detailOf(decision: Decision | ClassDecision): string | number | undefined {
  switch (decision.kind) {
    case "grade":
      return decision.score;
    case "add":
      return decision.name;
    case "repair":
      return decision.deduct === undefined ? undefined : `less ${decision.deduct}`;
    case "extension":
      return decision.due.replace("T", " ");
    case "time":
      return decision.submittedAt.replace("T", " ");
    case "partner":
      return decision.of;
    case "file":
      return decision.path;
    case "attempt":
      return decision.number;
    case "use":
      return decision.copy;
    case "mark":
      return `${decision.criterion}=${decision.points}`;
    case "waiver":
      return decision.check;
    case "comment":
    case "reusable":
    case "mistake":
      return `${decision.points ? `${signed(decision.points)} ` : ""}${decision.text ?? "(reusable)"}`;
    default:
      return undefined;
  }
}

/** One line, as in `stack: grade 80: By e-mail (ada, 2026-10-05)`. Its kind is what `--undo` takes. */
export function decisionText(decision: Decision | ClassDecision): string {
  const where = "assignment" in decision && decision.assignment ? `${decision.assignment}: ` : "";
  const why = "reason" in decision && decision.reason ? `: ${decision.reason}` : "";
  const what = `${decision.kind} ${detailOf(decision) ?? ""}`.trim();
  return `${where}${what}${why} (${decision.by}, ${decision.at.slice(0, 10)})`;
}
