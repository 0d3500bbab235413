// What a marker can decide, as changes to save.
import { type Choice, type ClassChoice, keyOf, type OfKind, ofKind, type Place } from "../../score/decisions";
import type { StudentView } from "../protocol";
import { change, changeStudent, storedAs } from "./saving";
import { assignmentIndex, chosenPlace, currentAssignment, state } from "./state";

export interface Words {
  text: string;
  points?: number;
}

/** Ids sort by age, so that a reusable comment keeps its key. Copies of a folder do not make the same one. */
const newId = (): string => `${Date.now().toString(36)}-${crypto.randomUUID().slice(0, 6)}`;

/** Lines that were chosen while the student was loading may be in a file of the student before. */
const within = ({ sources }: StudentView, place: Place): Place =>
  sources.some(({ path }) => path === place.file) ? place : {};

export function reusables(): OfKind<"reusable">[] {
  return ofKind(state.class.decisions, "reusable")
    .filter(({ assignment }) => assignment === undefined || assignment === currentAssignment().id)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function decide(choice: Choice): void {
  changeStudent(({ decisions }) => [{ was: storedAs(choice, decisions), now: choice }]);
}

export function takeBack(key: string): void {
  changeStudent(({ decisions }) => decisions.filter((each) => keyOf(each) === key).map((was) => ({ was, now: null })));
}

export function decideForClass(choice: ClassChoice): void {
  change(() => [{ was: storedAs(choice, state.class.decisions), now: choice }]);
}

export function takeBackForClass(choice: ClassChoice): void {
  change(() => [{ was: storedAs(choice, state.class.decisions), now: null }].filter(({ was }) => was));
}

/** Gives a reusable comment at the chosen lines, or takes it away: from there, or with no line chosen from everywhere. */
export function toggleReusable(reusable: string): void {
  const [assignment, chosen] = [currentAssignment().id, chosenPlace()];
  changeStudent((student) => {
    const place = within(student, chosen);
    const isHere = ({ file, line }: Place): boolean => !place.line || (file === place.file && line === place.line);
    const given = ofKind(student.decisions, "comment").filter(
      (comment) => comment.assignment === assignment && comment.reusable === reusable && isHere(comment),
    );
    if (given.length > 0) return given.map((was) => ({ was, now: null }));
    return [{ was: null, now: { kind: "comment", id: newId(), assignment, reusable, ...place } }];
  });
}

export function addComment(words: Words, place: Place, keep: boolean): void {
  const [assignment, reusable] = [currentAssignment().id, newId()];
  const comment = { kind: "comment", id: newId(), assignment, ...(keep ? { reusable } : words) } as const;
  changeStudent(
    (student) => [{ was: null, now: { ...comment, ...within(student, place) } }],
    keep ? [{ was: null, now: { kind: "reusable", id: reusable, assignment, ...words } }] : [],
  );
}

export function giveFullMarks(): void {
  const index = assignmentIndex();
  changeStudent(({ standings }) => {
    const { assignment, handMarks, automatic } = standings[index];
    return handMarks
      .filter(({ score }) => automatic && score === null)
      .map(({ id, points }) => ({ was: null, now: { kind: "mark", assignment, criterion: id, points } }));
  });
}
