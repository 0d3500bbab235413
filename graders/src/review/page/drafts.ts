// A new comment that is half written stays with the student and the assignment that it was begun for.
import type { Place } from "../../score/decisions";
import { chosenPlace, currentAssignment, loadedStudent, state } from "./state";

export interface Draft {
  /** Those of its form, once anything is typed. */
  values?: Record<string, string>;
  place: Place;
}

const drafts = new Map<string, Draft>();

const subject = (): string => `${state.route.student} ${currentAssignment().id}`;
const isBegun = (draft?: Draft): draft is Draft => Boolean(draft?.values?.text);

export const hasDraft = (): boolean => isBegun(drafts.get(subject()));
export const hasAnyDraft = (): boolean => [...drafts.values()].some(isBegun);

export function openDraft(): Draft {
  const earlier = drafts.get(subject());
  const draft = isBegun(earlier) ? earlier : { place: {} };
  drafts.set(subject(), draft);
  return draft;
}

export function dropDraft(): void {
  drafts.delete(subject());
}

/** Moves a draft to the chosen lines, unless it is on another of the student's files. */
export function followCursor(draft: Draft): void {
  const [chosen, { file }] = [chosenPlace(), draft.place];
  const isGone = loadedStudent()?.sources.every(({ path }) => path !== file);
  if (!file || file === chosen.file || isGone) draft.place = chosen;
}
