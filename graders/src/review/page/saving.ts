// Changes are saved one at a time, in the order in which they were made. The page shows one only once it is on disk.
import { type Choice, type ClassChoice, keyOf } from "../../score/decisions";
import type { AnyDecision, Change, Saved, StudentView } from "../protocol";
import { ask, Refused } from "./api";
import { describe } from "./describe";
import { withFilesMasked } from "./hidden-names";
import { go, load, loaded, refresh } from "./route";
import { type Route, state, update } from "./state";

interface Job {
  /** Where the marker was. */
  route: Route;
  /** Runs when its turn comes, so that it sees what the jobs before it did. */
  plan: () => Promise<Change[]>;
  undoing?: boolean;
}

const queue: Job[] = [];
const done: { route: Route; changes: Saved["changes"] }[] = [];
/** Each student as this tab last saw them. A change is made against that, and not against what is on disk. */
const seen = new Map<string, Promise<StudentView>>();

export const canUndo = (): boolean => done.length > 0;

export function storedAs(choice: Choice | ClassChoice, decisions: AnyDecision[]): AnyDecision | null {
  return decisions.find((decision) => keyOf(decision) === keyOf(choice)) ?? null;
}

/** Changes the decisions about the student who is open, even one who is still loading. `first` are the class's. */
export function changeStudent(plan: (student: StudentView) => Omit<Change, "student">[], first: Change[] = []): void {
  const { student: key } = state.route;
  if (!key) return;
  if (queue.length === 0 || !seen.has(key)) {
    const shown = state.student;
    seen.set(key, shown?.key === key ? Promise.resolve(shown) : ask(`students/${key}`));
  }
  enqueue({
    route: state.route,
    plan: async () => {
      const student = await seen.get(key)?.catch(() => ask<StudentView>(`students/${key}`));
      if (!student) return [];
      return [...first, ...plan(student).map((change) => ({ ...change, student: key, work: student.work }))];
    },
  });
}

export function change(plan: () => Change[]): void {
  enqueue({ route: state.route, plan: async () => plan() });
}

export function undo(): void {
  const plan = async (): Promise<Change[]> => {
    const last = done.pop();
    if (!last) return [];
    go({ ...last.route, anonymous: state.route.anonymous });
    return last.changes.map(({ student, was, now }) => ({ student, was: now, now: was })).reverse();
  };
  enqueue({ route: state.route, plan, undoing: true });
}

function enqueue(job: Job): void {
  queue.push(job);
  update({ unsaved: queue.length });
  if (queue.length === 1) work();
}

async function work(): Promise<void> {
  while (queue.length > 0) {
    await see(queue[0]);
    queue.shift();
    update({ unsaved: queue.length });
  }
}

/** Sees a job through, however often the marker has to be asked. */
async function see(job: Job): Promise<void> {
  let changes: Change[] | undefined;
  for (;;) {
    try {
      changes ??= await job.plan();
      if (changes.length > 0) await save(job, changes);
      return;
    } catch (error) {
      const found = error instanceof Refused ? error.refusal.found : undefined;
      const yours = changes ? `Not saved: ${describe(changes)}.` : "Not saved.";
      const theirs = found?.find((decision, index) => decision && decision.at !== changes?.[index].was?.at);
      const other = theirs ? ` ${theirs.by} saved: ${describe([{ was: null, now: theirs }])}.` : "";
      const labels = theirs
        ? ["Replace it with mine", "Keep theirs"]
        : [found ? "Save it anyway" : "Try again", "Discard"];
      if (!(await answer(`${yours} ${(error as Error).message}${other}`, labels))) {
        update({ said: "Discarded." });
        await refresh();
        return;
      }
      if (found) changes = changes?.map((each, index) => ({ ...each, was: found[index], work: undefined }));
    }
  }
}

async function save({ route, undoing }: Job, changes: Change[]): Promise<void> {
  const saved = await ask<Saved>("changes", {}, { changes, show: route.student });
  // An answer that was on its way before the change must not be drawn after it.
  await loaded();
  const fresh = new Map(saved.rows.map((row) => [row.key, row]));
  const rows = state.class.rows.map((row) => fresh.get(row.key) ?? row);
  if (!undoing) done.push({ route, changes: saved.changes });
  if (saved.student) seen.set(saved.student.key, Promise.resolve(saved.student));
  const shown = saved.student?.key === state.route.student;
  const reversed = changes.map(({ was, now }) => ({ was: now, now: was })).reverse();
  update({
    class: { ...state.class, rows, decisions: saved.decisions, faults: saved.faults },
    student: shown ? saved.student : state.student,
    said: withFilesMasked(undoing ? `Undone: ${describe(reversed)}` : `Saved: ${describe(changes)}`, route.student),
  });
  if (!shown || state.route.view) await load();
}

/** Whether the marker chose the first of two answers. */
function answer(message: string, labels: string[]): Promise<boolean> {
  return new Promise((resolve) => {
    const choices = labels.map((label, index) => ({
      label,
      act: (): void => {
        update({ trouble: undefined });
        resolve(index === 0);
      },
    }));
    update({ trouble: { message, choices } });
  });
}
