/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
import type { Place } from "../../score/decisions";
import type { Standing } from "../../score/standing";
import type { ClassView, MistakesView, Row, StudentView } from "../protocol";

export const VIEWS = { students: "Students", mistakes: "Mistakes", overview: "Overview" } as const;

/** What the address holds, so that Back and reloading keep it. An empty value is the default. */
export interface Route {
  view: string;
  assignment: string;
  student: string;
  mistake: string;
  /** The list's group, search and order. */
  show: string;
  find: string;
  sort: string;
  anonymous: string;
}

export interface Trouble {
  message: string;
  choices: { label: string; act: () => void }[];
}

export interface State {
  route: Route;
  class: ClassView;
  /** It lags behind the route while the next student loads. */
  student?: StudentView;
  mistakes?: MistakesView;
  /** HTML, from the components of report.html. */
  overview?: string;
  /** The file on show, and the lines in it that a comment would go to. `head` is the end that the arrow keys move. */
  cursor: { file?: string; anchor?: number; head?: number };
  /** Names the form that is open. */
  form?: string;
  unsaved: number;
  /** What was last saved or undone. */
  said: string;
  /** A save that needs the marker's answer. */
  trouble?: Trouble;
  /** Why something could not be loaded. */
  fault?: string;
  help: boolean;
}

export const EMPTY_ROUTE: Route = {
  view: "",
  assignment: "",
  student: "",
  mistake: "",
  show: "",
  find: "",
  sort: "",
  anonymous: "",
};

export const state: State = {
  route: EMPTY_ROUTE,
  class: { assignments: [], rows: [], decisions: [], marker: "", faults: [] },
  cursor: {},
  unsaved: 0,
  said: "",
  help: false,
};

let draw = (): void => {};

export function drawWith(render: () => void): void {
  draw = render;
}

/** Draws at once, so that a form has the focus before the next key arrives. */
export function update(changes: Partial<State>): void {
  Object.assign(state, changes);
  draw();
}

export function assignmentIndex(): number {
  return Math.max(
    0,
    state.class.assignments.findIndex(({ id }) => id === state.route.assignment),
  );
}

export const currentAssignment = (): ClassView["assignments"][number] => state.class.assignments[assignmentIndex()];

export const rowOf = (key: string | undefined): Row | undefined => state.class.rows.find((row) => row.key === key);

/** The student whom the address names, and not the one before, who is on show until this one has loaded. */
export const loadedStudent = (): StudentView | undefined =>
  state.student?.key === state.route.student ? state.student : undefined;

export const currentStanding = (): Standing | undefined => state.student?.standings[assignmentIndex()];

export function chosenPlace(): Place {
  const { file, anchor, head } = state.cursor;
  if (anchor === undefined || head === undefined) return {};
  const [line, endLine] = [Math.min(anchor, head), Math.max(anchor, head)];
  return endLine > line ? { file, line, endLine } : { file, line };
}
