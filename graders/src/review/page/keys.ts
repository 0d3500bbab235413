import { giveFullMarks, reusables, toggleReusable } from "./actions";
import { COMMENT_KEYS } from "./comments";
import { chooseLines, moveLine, nextFailure, stepFile } from "./cursor";
import { closeForm } from "./form";
import { focusMark } from "./hand-marks";
import { stepMistake, visitMistake } from "./mistakes-view";
import { go, loaded, nextOpen, stepStudent } from "./route";
import { undo } from "./saving";
import { offersFor } from "./settle";
import { assignmentIndex, currentStanding, loadedStudent, state, update, VIEWS } from "./state";

export interface Shortcut {
  keys: string[];
  /** How the help writes the keys, where it differs. */
  shown?: string;
  does: string;
  /** Otherwise it works only under Students. */
  anywhere?: boolean;
  act: (event: KeyboardEvent) => void;
}

export const toggleNames = (): void => go({ anonymous: state.route.anonymous ? "" : "1", find: "" }, "replace");

function step(by: number): void {
  if (state.route.view === "mistakes") stepMistake(by);
  else if (!state.route.view) stepStudent(by);
}

/** What is on offer is known only once the student has loaded. */
function offered(key: string, does: string): Shortcut {
  const act = async (): Promise<void> => {
    const { student, assignment } = state.route;
    if (!loadedStudent()) await loaded();
    const standing = loadedStudent()?.key === student && state.route.assignment === assignment && currentStanding();
    if (standing)
      offersFor(standing)
        .find(({ press }) => press === key)
        ?.act();
  };
  return { keys: [key], does, act };
}

const opens = (key: string, does: string, form: string): Shortcut => ({
  keys: [key],
  does,
  act: () => update({ form }),
});

function nextAssignment(): void {
  const { assignments } = state.class;
  go({ assignment: assignments[(assignmentIndex() + 1) % assignments.length].id });
}

function nextView(): void {
  const views = ["", ...Object.keys(VIEWS).slice(1)];
  go({ view: views[(views.indexOf(state.route.view) + 1) % views.length] });
}

function giveReusable({ key }: KeyboardEvent): void {
  const comment = reusables()[COMMENT_KEYS.indexOf(key)];
  if (comment) toggleReusable(comment.id);
}

export const SHORTCUTS: Record<string, Shortcut[]> = {
  Move: [
    { keys: ["j", "ArrowRight"], shown: "j →", does: "Next student or mistake", anywhere: true, act: () => step(1) },
    { keys: ["k", "ArrowLeft"], shown: "k ←", does: "Previous", anywhere: true, act: () => step(-1) },
    { keys: ["n"], does: "Next who is unmarked or needs a look", anywhere: true, act: nextOpen },
    {
      keys: ["ArrowUp", "ArrowDown"],
      shown: "↑ ↓",
      does: "Choose a line; with Shift, a range",
      act: ({ key, shiftKey }) => moveLine(key === "ArrowUp" ? -1 : 1, shiftKey),
    },
    {
      keys: ["PageUp", "PageDown"],
      shown: "PgUp PgDn",
      does: "Ten lines at a time",
      act: ({ key, shiftKey }) => moveLine(key === "PageUp" ? -10 : 10, shiftKey),
    },
    { keys: ["e"], does: "Next failure, and its line", act: nextFailure },
    { keys: ["[", "]"], does: "Another file", act: ({ key }) => stepFile(key === "[" ? -1 : 1) },
    { keys: ["/"], does: "Find a student", act: () => document.getElementById("search")?.focus() },
    { keys: ["o"], does: "Go through a mistake's students", anywhere: true, act: () => visitMistake() },
    { keys: ["a"], does: "Next assignment", anywhere: true, act: nextAssignment },
    { keys: ["v"], does: "Students, Mistakes, Overview", anywhere: true, act: nextView },
  ],
  Mark: [
    { keys: COMMENT_KEYS, shown: "1–9 0", does: "Give a reusable comment, or take it away", act: giveReusable },
    {
      keys: ["c"],
      does: "Write a comment",
      anywhere: true,
      act: () => update({ form: state.route.view ? "mistake" : "comment" }),
    },
    { keys: ["m"], does: "Type the marks", act: focusMark },
    { keys: ["f"], does: "Full marks for what is unmarked", act: giveFullMarks },
    { keys: ["u"], does: "Undo", anywhere: true, act: undo },
    { keys: ["h"], does: "Hide or show names", anywhere: true, act: toggleNames },
    { keys: ["?"], does: "These keys", anywhere: true, act: () => update({ help: true }) },
    { keys: [], shown: "Esc", does: "Close the form, or choose no line", act: () => {} },
  ],
  Settle: [
    offered("p", "Grade the file on show"),
    offered("r", "Accept the repair"),
    offered("s", "Let the grade stand"),
    opens("g", "Set the grade", "grade"),
    opens("t", "Give an extension", "extension"),
    opens("w", "Give the time of the hand-in", "time"),
    opens("x", "Excuse", "excuse"),
  ],
};

export function onKey(event: KeyboardEvent): void {
  const { ctrlKey, metaKey, altKey, isComposing, repeat } = event;
  const target = event.target as HTMLElement;
  const typing = target.matches("input, textarea");
  if (isComposing || state.help) return;
  if (event.key === "Escape") {
    if (state.form || typing) {
      target.blur();
      closeForm();
    } else chooseLines(state.cursor.file);
    return;
  }
  if (typing || target.closest("form") || (target.matches("select") && event.key.length > 1)) return;
  const undoing = (ctrlKey || metaKey) && !event.shiftKey && event.key === "z";
  // Many keyboards need AltGr or Option for a bracket.
  if (!undoing && (metaKey || ((ctrlKey || altKey) && !"[]".includes(event.key)))) return;
  const key = undoing ? "u" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const shortcut = Object.values(SHORTCUTS)
    .flat()
    .find(({ keys }) => keys.includes(key));
  if (!shortcut || (state.route.view && !shortcut.anywhere)) return;
  event.preventDefault();
  // A key that is held down moves, and decides nothing.
  if (repeat && !SHORTCUTS.Move.includes(shortcut)) return;
  shortcut.act(event);
}
