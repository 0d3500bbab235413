import { userInfo } from "node:os";
import { join } from "node:path";
import { InputError } from "../../base/input-error";
import { jsonText } from "../../base/json-text";
import { type Choice, type ClassChoice, type ClassDecision, type Decision, keyOf } from "../../score/decisions";
import { shows } from "../../score/signs";
import { storedJson } from "../folder/stored-json";
import { type ClassReview, withDecided } from "../review-class";
import { type ClassStudent, receivedHashOf, sourceHashOf, studentRevision } from "../students";
import { checkChoice, checkClassChoice } from "./check-choice";
import {
  CLASS_DECISIONS,
  oldestFirst,
  readClassEntries,
  rereadStudent,
  revisionOf,
  studentLogPath,
} from "./decision-files";
import { entriesFor, inForce, writeLog } from "./decision-log";
import { classFileFault, studentFileFault } from "./decision-schema";

/** What was to be replaced has changed since it was read, and nothing was saved. */
export class Conflict extends InputError {}

export interface Saving {
  /** The revision that the change started from. Without one, it is the revision in the `review`. */
  revision?: string;
  /** By default, the user's login name. */
  by?: string;
}

/**
 * Replaces all of one student's decisions, and returns the class as it then stands. They are on the disk by then.
 * A choice gets its stamp here, and a decision keeps its own, so saving an earlier list undoes a change.
 * Of two with one key, the later counts.
 */
export function saveDecisions(
  review: ClassReview,
  student: Pick<ClassStudent, "id">,
  wanted: readonly (Choice | Decision)[],
  { revision, by = loginName() }: Saving = {},
): ClassReview {
  const { folder, decided } = review;
  const { id } = student;
  const held = decided.students.get(id);
  const current = rereadStudent(folder.dir, decided, id);
  if (
    studentRevision(folder, id, current.decisions) !== (revision ?? studentRevision(folder, id, held?.decisions ?? []))
  )
    throw new Conflict(`${id} was changed from somewhere else meanwhile. Nothing was saved: look again, then decide.`);

  const known = review.students.find((each) => each.id === id);
  const stamped = (choice: Choice | Decision): Decision => {
    if ("at" in choice) return choice;
    const stamp = { ...choice, by, at: new Date().toISOString() };
    const standing = "assignment" in choice && known?.standings.find((each) => each.assignment === choice.assignment);
    if (!standing) return stamp;
    const author = standing.partner?.id ?? id;
    const received = receivedHashOf(folder, author, standing.assignment);
    if (["attempt", "use", "file", "time"].includes(choice.kind)) return { ...stamp, received };
    const source = sourceHashOf(folder, author, standing.assignment);
    const [automatic, outOf] = [standing.automatic?.score, standing.maxScore];
    return {
      ...stamp,
      source,
      ...(choice.kind === "grade" && { automatic, outOf }),
      ...(choice.kind === "seen" && { automatic, outOf, received }),
    };
  };
  const changes = entriesFor(asStored(wanted.map(stamped)), current.entries, by);
  refuse(studentFileFault(JSON.parse(storedJson({ id, entries: changes }))));
  for (const each of inForce(changes)) checkChoice(review, id, each);
  if (changes.length === 0 && !held) return review;

  if (changes.length > 0)
    writeLog(studentLogPath(folder.dir, id), studentFileFault, { id, entries: [...current.entries, ...changes] });
  const students = new Map(decided.students).set(id, rereadStudent(folder.dir, decided, id));
  return withDecided(
    review,
    { ...decided, students },
    (each) => each.id === id || each.standings.some(({ partner }) => partner?.id === id),
  );
}

/** The revision of the class's decision with this key, whether or not there is one. */
export const classRevision = ({ decided }: ClassReview, key: string): string =>
  revisionOf(decided.forClass.find((each) => keyOf(each) === key));

/** Saves a decision about the class, or removes the one with a key, and returns the class as it then stands. */
export function saveClassDecision(
  review: ClassReview,
  wanted: ClassChoice | ClassDecision | { remove: string },
  { revision, by = loginName() }: Saving = {},
): ClassReview {
  const { dir } = review.folder;
  const key = "remove" in wanted ? wanted.remove : keyOf(wanted);
  const entries = readClassEntries(dir);
  const current = inForce(entries);
  if (revisionOf(current.find((each) => keyOf(each) === key)) !== (revision ?? classRevision(review, key)))
    throw new Conflict("that was changed from somewhere else meanwhile. Nothing was saved: look again, then decide.");
  const saved: ClassDecision[] =
    "remove" in wanted ? [] : asStored(["at" in wanted ? wanted : { ...wanted, by, at: new Date().toISOString() }]);
  const withSaved = (all: ClassDecision[]): ClassDecision[] => [...all.filter((each) => keyOf(each) !== key), ...saved];
  const changes = entriesFor(withSaved(current), entries, by);
  refuse(classFileFault(JSON.parse(storedJson({ entries: changes }))));
  for (const each of saved) checkClassChoice(review, each);
  if (changes.length > 0) writeLog(join(dir, CLASS_DECISIONS), classFileFault, { entries: [...entries, ...changes] });
  const before = review.decided.forClass;
  const forClass = oldestFirst(withSaved(before));
  const changed = [...before.filter((each) => keyOf(each) === key), ...saved];
  return withDecided(review, { ...review.decided, forClass }, (student) =>
    changed.some((each) => bearsOn(each, student, review)),
  );
}

function bearsOn(decision: ClassDecision, { id, standings }: ClassStudent, { decided }: ClassReview): boolean {
  if (decision.kind === "reusable")
    return [id, ...standings.flatMap(({ partner }) => partner?.id ?? [])].some((each) =>
      decided.students.get(each)?.decisions.some((own) => own.kind === "comment" && own.reusable === decision.id),
    );
  const { automatic } = standings.find(({ assignment }) => assignment === decision.assignment) ?? {};
  return ((automatic?.repair ?? automatic)?.criteria ?? []).some(({ checks }) =>
    checks.some((check) =>
      decision.kind === "waiver"
        ? check.id === decision.check && check.status !== "passed"
        : shows(check, decision.signs),
    ),
  );
}

function refuse(fault: string | undefined): void {
  if (fault) throw new InputError(`that decision cannot be saved: ${fault}.`);
}

/** As it will be read back, with no field that is `undefined`. */
const asStored = <Data>(data: Data): Data => JSON.parse(jsonText(data));

export function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no name.
    return "staff";
  }
}
