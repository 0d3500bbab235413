import type { ClassView, MistakesView, StudentView } from "../protocol";
import { ask } from "./api";
import { showWork } from "./cursor";
import { isOpen, listed } from "./list";
import { assignmentIndex, currentAssignment, EMPTY_ROUTE, type Route, rowOf, state, update } from "./state";

let loading: Promise<void> = Promise.resolve();
let refreshing: Promise<void> = Promise.resolve();

/** Resolves once the page shows what its address names. */
export const loaded = (): Promise<void> => refreshing.then(() => loading);

export function go(changes: Partial<Route>, history: "push" | "replace" = "push"): void {
  const wanted = Object.entries({ ...state.route, ...changes }).filter(([, value]) => value);
  window.history[`${history}State`](null, "", `#${new URLSearchParams(wanted)}`);
  followAddress();
}

export function followAddress(): void {
  const before = state.route;
  const route = { ...EMPTY_ROUTE, ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
  const changed = (...names: (keyof Route)[]): boolean => names.some((name) => route[name] !== before[name]);
  const leaves = changed("student", "assignment", "view", "mistake");
  // A mark is saved as its field is left, which must be while the route still names its student.
  if (leaves) document.querySelector<HTMLElement>(".hand-marks input:focus")?.blur();
  if (changed("assignment")) state.mistakes = undefined;
  if (changed("anonymous")) state.overview = undefined;
  if (changed("student")) state.cursor = { file: state.cursor.file };
  if (changed("assignment")) state.cursor = {};
  state.route = route;
  // The server works while the page draws.
  if (changed("student", "assignment", "view", "show", "anonymous")) load(changed("student", "assignment", "view"));
  update({ form: leaves ? undefined : state.form });
}

/** Fetches what the route shows. `arriving` also goes to the student's first failure. */
export function load(arriving = false): Promise<void> {
  const { view, student: key, show, anonymous } = state.route;
  const assignment = currentAssignment().id;
  const mine = Promise.all([
    rowOf(key) && ask<StudentView>(`students/${key}`),
    view === "mistakes" || (show === "mistake" && !state.mistakes)
      ? ask<MistakesView>("mistakes", { assignment })
      : state.mistakes,
    view === "overview" ? ask<string>("overview", { anonymous }) : undefined,
  ]).then(
    ([student, mistakes, overview]) => {
      if (loading !== mine) return;
      const another = student?.key !== state.student?.key;
      Object.assign(state, { student, mistakes, overview, fault: undefined });
      if (arriving || another) showWork();
      else update({});
    },
    (error: Error) => update({ student: state.student?.key === key ? state.student : undefined, fault: error.message }),
  );
  loading = mine;
  return mine;
}

/** Takes up what other tabs, commands and editors have done to the folder. */
export function refresh(): Promise<void> {
  refreshing = ask<ClassView>("class").then(
    (view) => {
      state.class = view;
      return load();
    },
    (error: Error) => update({ fault: error.message }),
  );
  return refreshing;
}

export async function start(): Promise<void> {
  state.class = await ask<ClassView>("class");
  followAddress();
  if (!rowOf(state.route.student)) {
    const rows = listed();
    const first = rows.find(({ cells }) => isOpen(cells[assignmentIndex()])) ?? rows[0];
    go({ student: first?.key ?? "" }, "replace");
  }
  await loading;
}

export function stepStudent(by: number): void {
  const rows = listed();
  const next = rows[rows.findIndex(({ key }) => key === state.route.student) + by];
  if (next) go({ student: next.key });
  else update({ said: by > 0 ? "That is the last in this list." : "That is the first in this list." });
}

/** Goes round the list, and then on to the other assignments. */
export function nextOpen(): void {
  const { assignments } = state.class;
  const rows = listed();
  const place = rows.findIndex(({ key }) => key === state.route.student);
  const others = [...rows.slice(place + 1), ...rows.slice(0, Math.max(place, 0))];
  for (let turn = 0; turn < assignments.length; turn++) {
    const index = (assignmentIndex() + turn) % assignments.length;
    const next = (turn === 0 ? others : listed(index)).find(({ cells }) => isOpen(cells[index]));
    if (!next) continue;
    go({ view: "", student: next.key, assignment: turn === 0 ? state.route.assignment : assignments[index].id });
    return;
  }
  update({ said: "Nobody else in this list is unmarked or needs a look." });
}
