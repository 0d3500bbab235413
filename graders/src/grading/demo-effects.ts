import type { Note } from "../base/note";
import { printable } from "../base/printable";
import type { Statement } from "../compile/demo-code";
import { addPoints } from "../score/points";
import { fallingWith } from "./demo-code";
import type { Work } from "./gather";
import { type Bench, type Checked, runChecks, type Unchecked } from "./run-checks";
import { scoreChecks } from "./score-checks";

/** Each try runs every check again, and one that meets a runaway costs its budgets too. */
const MOST_TRIES = 12;
const MOST_SLOW_TRIES = 2;

interface Attempt {
  checked: Checked | Unchecked;
  leaveOut: number[];
  /** The points that it loses. */
  loss: number;
}

/** Statements that are left out together, by their numbers. */
interface Passage {
  numbers: number[];
  maySetUp: boolean;
}

/**
 * Runs the checks so that demo code which finishes, but changes something that the class uses, costs nothing. Only
 * running tells such code from the set-up that a class needs. So a class that fails a check is tried without all the
 * code outside it, and then without each passage in turn from the last. The best result stands.
 */
export async function checkDespiteDemo(bench: Bench, work: Work): Promise<Checked | Unchecked> {
  const checked = await runChecks(bench, work);
  const { topLevel } = checked;
  if (!topLevel || !failsInRunning(checked)) return checked;
  const { statements, leftOut } = topLevel;
  const provided = bench.assignment.provided.map(({ path }) => work.paths.get(path));
  const passages = passagesOf(
    statements,
    (number) => !leftOut.includes(number) && !provided.includes(statements[number].location.file),
  );
  if (passages.length === 0) return checked;

  let [tries, slowTries] = [0, 0];
  async function without(base: Attempt, numbers: number[]): Promise<Attempt> {
    const leaveOut = [...base.leaveOut, ...numbers.flatMap((number) => fallingWith(statements, number))];
    const { interventions } = bench.lane;
    tries++;
    try {
      const tried = await runChecks(bench, work, leaveOut);
      if (bench.lane.interventions > interventions || ranOutOfTime(tried)) slowTries++;
      return { checked: tried, leaveOut, loss: lossOf(bench, tried) };
    } catch {
      // A suite that uses the class to list its tests may not load without the set-up.
      return { checked, leaveOut, loss: Number.POSITIVE_INFINITY };
    }
  }
  const noted = ({ checked: best }: Attempt, harmful: number[][]): Checked | Unchecked => ({
    ...best,
    notes: [...topLevel.notes, ...harmful.map((numbers) => noteOf(numbers.map((at) => statements[at]))), ...best.notes],
  });

  const asWritten: Attempt = { checked, leaveOut: leftOut, loss: lossOf(bench, checked) };
  const everything = passages.flatMap(({ numbers }) => numbers);
  const bare = await without(asWritten, everything);
  // A demo that undoes the set-up before it scores the same as having neither.
  const mayMatter = bare.loss !== asWritten.loss || passages.slice(0, -1).some(({ maySetUp }) => maySetUp);
  if (!mayMatter) return checked;

  let best = asWritten;
  const harmful: number[][] = [];
  for (const { numbers } of passages.toReversed()) {
    if (best.loss === 0 || tries >= MOST_TRIES || slowTries >= MOST_SLOW_TRIES) break;
    const isAll = everything.every((number) => numbers.includes(number) || best.leaveOut.includes(number));
    const attempt = isAll ? bare : await without(best, numbers);
    if (attempt.loss < best.loss) harmful.unshift(numbers);
    if (attempt.loss <= best.loss) best = attempt;
  }
  if (bare.loss < best.loss) return noted(bare, [everything]);
  return harmful.length > 0 ? noted(best, harmful) : checked;
}

function failsInRunning(checked: Checked | Unchecked): boolean {
  if ("status" in checked) return true;
  return (
    checked.runs.some(({ blocked, outcomes }) => blocked || [...outcomes.values()].some(({ failure }) => failure)) ||
    checked.source.verdicts.some(({ probe, failure }) => probe && failure)
  );
}

const ranOutOfTime = (checked: Checked | Unchecked): boolean =>
  ("status" in checked ? (checked.tried ?? []) : checked.runs).some(({ blocked, outcomes }) =>
    [blocked, ...outcomes.values()].some((outcome) => outcome?.trouble === "time"),
  );

/** Code that meets a gap in the sandbox may be right, so only full marks are better. */
function lossOf(bench: Bench, checked: Checked | Unchecked): number {
  if ("status" in checked) return checked.tried ? Number.MIN_VALUE : Number.POSITIVE_INFINITY;
  return addPoints(scoreChecks(bench, checked).criteria.flatMap(({ score, maxScore }) => [maxScore, -(score ?? 0)]));
}

/** The code that runs outside the class, helpers first. A statement that may be set-up is a passage by itself. */
function passagesOf(statements: Statement[], mayGo: (number: number) => boolean): Passage[] {
  const isExport = ({ mentions }: Statement): boolean => mentions.includes("module") || mentions.includes("exports");
  const outside = [...statements.entries()].filter(
    ([number, statement]) =>
      statement.acts && ["demo", "set-up"].includes(statement.role) && !isExport(statement) && mayGo(number),
  );
  const declared = new Set(outside.flatMap(([, { declares }]) => declares));
  const files = [...new Set(statements.map(({ location }) => location.file))].reverse();
  return files.flatMap((file) => {
    const passages: Passage[] = [];
    for (const [number, { location, role, declares, mentions }] of outside) {
      if (location.file !== file) continue;
      const usesDemo = declares.length > 0 || mentions.some((name) => declared.has(name));
      const maySetUp = !mentions.includes("console") && (role === "set-up" || !usesDemo);
      const last = passages.at(-1);
      if (last && !last.maySetUp && !maySetUp) last.numbers.push(number);
      else passages.push({ numbers: [number], maySetUp });
    }
    return passages;
  });
}

function noteOf(statements: Statement[]): Note {
  const places = [...new Set(statements.map(({ location }) => location.file))].map((file) => {
    const lines = statements.flatMap(({ location }) => (location.file === file ? location.line : []));
    const [first, last] = [lines[0], lines.at(-1)];
    return `${first === last ? `line ${first}` : `lines ${first} to ${last}`} of ${file}`;
  });
  const message = `Code outside the class, on ${places.join(" and ")}, changed how the class behaves. The class was graded without it, so it costs no points.`;
  return { level: "info", message: printable(message) };
}
