import type { Note } from "../base/note";
import { printable, shorten } from "../base/printable";
import type { SourceLocation } from "../base/source-file";
import type { Statement } from "../compile/demo-code";
import type { LinkedProgram, LinkRequest } from "../compile/link";
import type { Conditions, RunEnd, TestOutcome } from "../run/job";
import type { StopReason } from "../sandbox/stop";
import type { Lane } from "./lane";
import { prepareProgram, type Ungraded } from "./prepare";

/** Each failure costs a reload, and a stop costs its budget too. Past these counts the rest of the demo is not tried. */
const MOST_FAILURES = 8;
const MOST_STOPS = 2;
const MOST_NOTES = 3;
/** What top-level code keeps must leave the checks room to run. */
const MEMORY_SHARE = 0.75;

const STOPS: Record<StopReason["kind"], string> = {
  time: "did not finish, and was stopped",
  memory: "used too much memory, and was stopped",
  stack: "made calls within calls until the stack ran out",
  exit: "called process.exit()",
  broken: "left the sandbox unable to go on",
};

export interface WithoutDemo extends LinkedProgram {
  /** What the sandbox lacked to run a statement that the class may depend on. */
  lacking?: string;
  /** The numbers of the statements that it is without. */
  leftOut?: number[];
}

interface Failure {
  statement?: number;
  what: string;
  stopped?: boolean;
  outcome?: TestOutcome;
}

/** Links an assignment's program, without the top-level statements outside its class that cannot finish. */
export async function prepareClass(
  lane: Lane,
  request: LinkRequest,
  { seed, limits }: Omit<Conditions, "impatient">,
): Promise<WithoutDemo | Ungraded> {
  const conditions = {
    seed,
    impatient: false,
    limits: { ...limits, memoryMb: Math.max(8, Math.floor(limits.memoryMb * MEMORY_SHARE)) },
  };
  const leaveOut = new Set(request.leaveOut);
  const notes: Note[] = [];
  let lacking: string | undefined;
  for (let failures = 1, stops = 0; ; failures++) {
    const linked = await prepareProgram(lane, { ...request, leaveOut: [...leaveOut] });
    if ("status" in linked || !linked.statements) return linked;
    const { statements } = linked;
    const { failure, rejections } = await tryLoading(lane, linked, request, conditions, leaveOut);
    const number = failure?.statement ?? -1;
    const statement = statements[number] as Statement | undefined;
    if (!failure || !statement || statement.role === "class" || leaveOut.has(number) || failures > 2 * MOST_FAILURES) {
      const later = failure
        ? []
        : rejections.map((outcome) => noteOf(outcome.failure?.location, did(outcome), "It costs no points."));
      const all = [...notes, ...later];
      const shown = all.filter((note, index) => index < MOST_NOTES || note.level === "review");
      return { ...linked, notes: [...linked.notes, ...shown], lacking, leftOut: [...leaveOut] };
    }
    const needed = statement.role === "needed" || statement.role === "set-up";
    const inner = failure.outcome?.failure?.location;
    const isElsewhere = inner && (inner.file !== statement.location.file || inner.line !== statement.location.line);
    const what = isElsewhere ? `${failure.what}, on line ${inner.line} of ${inner.file}` : failure.what;
    const ending = needed
      ? "The class was graded without it, and may need it."
      : "The class was graded without it, so it costs no points.";
    notes.push({ ...noteOf(statement.location, what, ending), level: needed ? "review" : "info" });
    if (needed) lacking ??= failure.outcome?.lacking;
    if (failure.stopped) stops++;
    leaveOut.add(number);
    for (const other of fallingWith(statements, number, failures >= MOST_FAILURES || stops >= MOST_STOPS))
      leaveOut.add(other);
  }
}

/** The demo's statements that use what a failed one declares, directly or not. With `all`, the whole demo. */
export function fallingWith(statements: Statement[], failed: number, all = false): number[] {
  const fallen = new Set([failed]);
  for (const number of fallen) {
    const { declares } = statements[number];
    for (const [other, { role, mentions }] of statements.entries())
      if (role === "demo" && (all || declares.some((name) => mentions.includes(name)))) fallen.add(other);
  }
  return [...fallen];
}

async function tryLoading(
  lane: Lane,
  { program, statements = [] }: LinkedProgram,
  { entries }: LinkRequest,
  conditions: Conditions,
  leaveOut: Set<number>,
): Promise<{ failure?: Failure; rejections: TestOutcome[] }> {
  let statement: number | undefined;
  const rejections: TestOutcome[] = [];
  const student = { program, entries: new Map(entries.map(({ path }) => [path, path])) };
  const answer = await lane.run({ kind: "trial", student, ...conditions }, (event) => {
    if (event.kind === "statement") statement = event.statement;
    if (event.kind === "rejected") rejections.push(event.outcome);
  });
  const end: RunEnd = "result" in answer ? answer.result : { kind: "stopped", reason: answer.stopped };
  if (end.kind === "stopped")
    return { failure: { statement, what: STOPS[end.reason.kind], stopped: end.reason.kind === "time" }, rejections };
  if (end.kind === "threw") return { failure: { statement, what: did(end.outcome), outcome: end.outcome }, rejections };
  if (end.kind !== "syntax-error") return { rejections };
  // The file parses, so this is what TypeScript calls a type error, such as a second `const card`.
  const { message, location: at } = end.fault;
  const holder = statements.findLastIndex(
    ({ location }, number) => location.file === at?.file && location.line <= at.line && !leaveOut.has(number),
  );
  const what = `cannot run: ${message[0].toLowerCase()}${message.slice(1, -1)}`;
  return statements[holder]?.role === "needed" ? { rejections } : { failure: { statement: holder, what }, rejections };
}

function did({ failure, lacking }: TestOutcome): string {
  if (lacking) return `used ${lacking}, which is not available while code is graded`;
  return failure ? `threw ${failure.message?.replace(/\.$/, "")}` : "waited for a timer or for input";
}

function noteOf(location: SourceLocation | undefined, what: string, ending: string): Note {
  const place = location ? `, on line ${location.line} of ${location.file},` : "";
  return {
    level: "info",
    message: printable(`Code outside the class${place} ${shorten(what, 300).replaceAll("\n", " ")}. ${ending}`),
  };
}
