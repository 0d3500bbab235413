import type { Note } from "../base/note";
import type { SourceLocation } from "../base/source-file";
import type { LinkedProgram, LinkRequest } from "../compile/link";
import type { SyntaxFault } from "../compile/program";
import type { Score, Status } from "../score/score";
import type { Lane } from "./lane";

/** Why there is nothing to run. */
export interface Ungraded {
  status: Exclude<Status, "graded">;
  notes: Note[];
  location?: SourceLocation;
}

export function compileError({ message, location }: SyntaxFault): Ungraded {
  const place = location ? ` in ${location.file}, line ${location.line}` : "";
  return { status: "compile-error", location, notes: [{ level: "info", message: `Syntax error${place}: ${message}` }] };
}

/** Where hidden checks ran, the cause may quote one, so students see only that there is one. */
export function graderError(cause: string, scope: Score["scope"]): Ungraded {
  const lead = "This could not be graded, through no fault of the submission";
  const reason = `${cause.replace(/\.$/, "")}.`;
  const notes: Note[] =
    scope === "public"
      ? [{ level: "review", message: `${lead}: ${reason}` }]
      : [
          { level: "review", message: `${lead}.` },
          { level: "review", message: `The cause: ${reason}`, visibility: "hidden" },
        ];
  return { status: "grader-error", notes };
}

export async function prepareProgram(lane: Lane, request: LinkRequest): Promise<LinkedProgram | Ungraded> {
  const answer = await lane.compile({ kind: "link", ...request });
  const linked = "result" in answer ? answer.result : { gaveUp: "it is over the compiler's time or memory limit" };
  if ("gaveUp" in linked)
    return {
      status: "needs-review",
      notes: [{ level: "review", message: `The code could not be compiled: ${linked.gaveUp}.` }],
    };
  return "fault" in linked ? compileError(linked.fault) : linked;
}
