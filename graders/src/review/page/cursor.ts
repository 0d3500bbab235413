// Which file and lines are chosen, and which failure is picked out.
import { locationsIn } from "../../report/html/listing";
import type { StudentView } from "../protocol";
import { unmasked } from "./hidden-names";
import { assignmentIndex, currentStanding, state, update } from "./state";

/** The graded file comes first, and those graded for other assignments are left out. */
export function filesShown(): StudentView["sources"] {
  const { sources = [], standings = [] } = state.student ?? {};
  const own = currentStanding()?.automatic?.file;
  const others = standings.filter((_, index) => index !== assignmentIndex()).map(({ automatic }) => automatic?.file);
  return [
    ...sources.filter(({ path }) => path === own),
    ...sources.filter(({ path }) => path !== own && !others.includes(path)),
  ];
}

export function fileShown(): StudentView["sources"][number] | undefined {
  return state.student?.sources.find(({ path }) => path === state.cursor.file) ?? filesShown()[0];
}

export function chooseLines(file: string | undefined, anchor?: number, head = anchor): void {
  update({ cursor: { file, anchor, head } });
}

/** Opens a student who has just loaded: at the mistake that the list is of, or else at the first file that fails. */
export function showWork(): void {
  const { automatic } = currentStanding() ?? {};
  const mistake = state.mistakes?.mistakes.find(({ id }) => id === state.route.mistake);
  const file = (automatic && locationsIn(automatic)[0]?.file) ?? filesShown()[0]?.path;
  // A quick marker may have chosen a line already.
  const chosen = state.cursor.head && filesShown().some(({ path }) => path === state.cursor.file);
  update(chosen ? {} : { cursor: { file } });
  if (mistake && state.route.show === "mistake") seekCause(mistake.symptoms[0].cause);
}

export function seekCause(cause: string): void {
  seek(failures().find(({ dataset }) => dataset.cause === cause));
}

export function moveLine(by: number, extend: boolean): void {
  const file = fileShown();
  if (!file) return;
  const { anchor, head = by > 0 ? 0 : 2 } = state.cursor;
  const line = Math.max(1, Math.min(file.text.replace(/\n$/, "").split("\n").length, head + by));
  chooseLines(file.path, extend ? (anchor ?? line) : line, line);
}

export function stepFile(by: number): void {
  const files = filesShown();
  const place = files.findIndex(({ path }) => path === fileShown()?.path);
  chooseLines(files.at((place + by) % files.length)?.path);
}

const failures = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(".results .failure")];

export function nextFailure(): void {
  const all = failures();
  seek(all[(all.findIndex(({ classList }) => classList.contains("sought")) + 1) % all.length]);
}

function seek(failure: HTMLElement | undefined): void {
  for (const each of failures()) each.classList.toggle("sought", each === failure);
  failure?.scrollIntoView({ block: "center" });
  const { file, line } = failure?.querySelector<HTMLElement>("[data-line]")?.dataset ?? {};
  if (line) chooseLines(unmasked(file), Number(line));
}
