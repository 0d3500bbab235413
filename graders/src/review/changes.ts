import { isDeepStrictEqual } from "node:util";
import { InputError } from "../base/input-error";
import { schemaChecker } from "../base/schema-checker";
import { saveClassDecision, saveDecisions } from "../classroom/decisions/decide";
import { type Choice, type ClassChoice, keyOf } from "../score/decisions";
import { type Desk, workOf } from "./desk";
import { type AnyDecision, type Change, type Saved, withoutStamp } from "./protocol";

/** What a change was to replace is not what is stored. */
export class Clash extends Error {
  constructor(
    message: string,
    readonly found: (AnyDecision | null)[],
  ) {
    super(message);
  }
}

/** The decisions themselves are checked as they are saved. */
const decision = { type: "object", nullable: true, required: ["kind"], properties: { kind: { type: "string" } } };
export const requestFault = schemaChecker({
  type: "object",
  required: ["changes"],
  properties: {
    show: { type: "string" },
    changes: {
      type: "array",
      items: {
        type: "object",
        required: ["was", "now"],
        properties: { student: { type: "string" }, was: decision, now: decision },
      },
    },
  },
});

function keyIn({ was, now }: Change): string {
  const [key, other = key] = [was, now].flatMap((each) => (each ? keyOf(each) : []));
  if (key === undefined || key !== other) throw new InputError("a change must be about one decision.");
  return key;
}

function storedFor(desk: Desk, change: Change): AnyDecision | null {
  const all: AnyDecision[] = change.student ? desk.student(change.student).decisions : desk.review.decided.forClass;
  const key = keyIn(change);
  const stored = all.find((each) => keyOf(each) === key);
  return stored ? JSON.parse(JSON.stringify(stored)) : null;
}

/** So that a save can be tried again when only its answer was lost. */
function isDone(stored: AnyDecision | null, { was, now }: Change): boolean {
  if (!stored || !now) return stored === now;
  return stored.at !== was?.at && isDeepStrictEqual("at" in now ? stored : withoutStamp(stored), now);
}

/** Saves the changes in order, unless any would replace what its maker has not seen. Other decisions are untouched. */
export function saveChanges(desk: Desk, changes: Change[], by: string): Saved["changes"] {
  for (const change of changes) {
    const { student, now } = change;
    if (student) desk.freshStudent(student);
    else desk.freshenClass(keyIn(change));
    if (now?.kind === "comment" && now.reusable) desk.freshenClass(`reusable/${now.reusable}`);
  }
  const found = changes.map((change) => storedFor(desk, change));
  const wanted = changes.filter((change, index) => !isDone(found[index], change));
  if (wanted.some((change) => !isDeepStrictEqual(found[changes.indexOf(change)], change.was)))
    throw new Clash("It was changed somewhere else meanwhile.", found);
  if (
    wanted.some(
      ({ student, work }) => student && work !== undefined && work !== workOf(desk.review, desk.student(student)),
    )
  )
    throw new Clash("A regrade has brought other source than this page shows.", found);
  for (const change of wanted) {
    const key = keyIn(change);
    if (change.student) {
      const student = desk.student(change.student);
      const now = change.now as Choice | null;
      const list = now ? [...student.decisions, now] : student.decisions.filter((each) => keyOf(each) !== key);
      desk.review = saveDecisions(desk.review, student, list, { by });
    } else desk.review = saveClassDecision(desk.review, (change.now as ClassChoice | null) ?? { remove: key }, { by });
  }
  return changes.map(({ work, ...change }) => ({ ...change, now: storedFor(desk, change) }));
}
