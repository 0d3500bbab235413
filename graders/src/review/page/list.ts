import { searchWords } from "../../report/html/search-words";
import { anonymousName, type Cell, type Row } from "../protocol";
import { assignmentIndex, state } from "./state";

export const isOpen = ({ concern, state }: Cell): boolean => concern !== undefined || state === "waiting";

export const GROUPS: { id: string; label: string; has: (cell: Cell) => boolean }[] = [
  { id: "look", label: "Needs a look", has: ({ concern }) => concern !== undefined },
  { id: "unmarked", label: "Unmarked", has: ({ unmarked }) => unmarked },
  { id: "commented", label: "Commented", has: ({ commented }) => commented },
  { id: "uncommented", label: "No comment yet", has: ({ commented, state }) => !commented && state !== "absent" },
  { id: "late", label: "Late", has: ({ late }) => late === true },
  { id: "absent", label: "Nothing handed in", has: ({ state }) => state === "absent" },
];

/** Before a reusable comment's id, it names the group of those who have it. */
export const HAVING = "has:";

export const nameOf = ({ key, label }: Row): string => (state.route.anonymous ? anonymousName(key) : label);

const { compare } = new Intl.Collator(undefined, { numeric: true });
const searchable = new Map<string, string>();
let last: { inputs: unknown[]; places: number[] } | undefined;

/** The students in the list. Marking one neither moves them nor takes them out, so the marker keeps their place. */
export function listed(index = assignmentIndex()): Row[] {
  const { show, find, sort, anonymous, mistake } = state.route;
  const { rows, assignments } = state.class;
  const inputs = [assignments, state.mistakes, index, show, find, sort, anonymous, mistake];
  if (!last?.inputs.every((input, place) => input === inputs[place])) {
    const places = new Map(rows.map((row, place) => [row, place]));
    last = { inputs, places: chosenRows(index).map((row) => places.get(row) as number) };
  }
  return last.places.map((place) => rows[place]);
}

function chosenRows(index: number): Row[] {
  const { show, find, sort, anonymous, student } = state.route;
  const inGroup = groupTest(show, index);
  const words = searchWords(find);
  const found = (row: Row): boolean => {
    const name = anonymous ? nameOf(row) : `${row.label} ${row.id}`;
    const text = searchable.get(name) ?? searchWords(name).join(" ");
    searchable.set(name, text);
    return words.every((word) => text.includes(word));
  };
  const rows = state.class.rows.filter((row) => (inGroup(row) || row.key === student) && (!find || found(row)));
  const points = ({ cells }: Row): number => cells[index].points ?? Number.MAX_VALUE;
  if (sort === "name" || anonymous) rows.sort((a, b) => compare(nameOf(a), nameOf(b)));
  if (sort === "grade") rows.sort((a, b) => points(a) - points(b));
  return rows;
}

export function groupTest(show: string, index = assignmentIndex()): (row: Row) => boolean {
  if (show.startsWith(HAVING)) return ({ cells }) => cells[index].reusables.includes(show.slice(HAVING.length));
  if (show === "mistake") {
    const keys = new Set(state.mistakes?.mistakes.find(({ id }) => id === state.route.mistake)?.students);
    return ({ key }) => keys.has(key);
  }
  const group = GROUPS.find(({ id }) => id === show);
  return ({ cells }) => group?.has(cells[index]) ?? true;
}
