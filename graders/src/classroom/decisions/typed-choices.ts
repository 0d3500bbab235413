import { InputError } from "../../base/input-error";
import { readSubmission } from "../../intake/read-submission";
import { standingIn } from "../../score/class-results";
import type { Choice, Decision } from "../../score/decisions";
import { withScorers } from "../apply-choices";
import type { ClassAssignment } from "../assignments";
import type { StoredStudent } from "../folder/class-folder";
import { receivedFingerprint } from "../folder/received";
import { scoreIn } from "../overrides/read-overrides";
import { keepSentFiles } from "../regrade/sent-files";
import type { ClassReview } from "../review-class";
import { readTime } from "../rules/read-time";
import { sourcesOf } from "../students";
import { namesIn } from "../typed-names";

/** Decisions as they are typed: each flag is named after its kind. */
export interface Typed {
  use?: string;
  file?: string;
  attempt?: number;
  repair?: string | true;
  extension?: string;
  time?: string;
  partner?: string;
  mark?: string[];
  grade?: string;
  excuse?: true;
  seen?: true;
  drop?: true;
  add?: string | true;
  undo?: string | true;
  reason?: string;
  assignment?: string[];
  kit?: string;
}

export const KINDS = "use file attempt repair extension time partner mark grade excuse seen drop add".split(
  " ",
) as (keyof Typed & Choice["kind"])[];

/** A decision of one of these kinds makes those of the others needless. */
const REPLACES: Partial<Record<Choice["kind"], Choice["kind"][]>> = {
  use: ["file", "attempt"],
  attempt: ["use", "file"],
};

/** The student's decisions once the typed ones are made or undone. */
export async function withTyped(review: ClassReview, id: string, typed: Typed): Promise<(Choice | Decision)[]> {
  const named = typed.assignment?.map(namesIn([], review.assignments).assignment);
  const scope = review.assignments.filter((each) => named?.includes(each.id) ?? true);
  const standing = undone(review.decided.students.get(id)?.decisions ?? [], id, typed.undo, named);
  const choices = await choicesFrom(review, id, typed, scope);
  const assignmentOf = (each: Choice): string | undefined => ("assignment" in each ? each.assignment : undefined);
  const isReplaced = (old: Decision): boolean =>
    choices.some((choice) => REPLACES[choice.kind]?.includes(old.kind) && assignmentOf(choice) === assignmentOf(old));
  return [
    ...standing.filter((old) => !isReplaced(old)),
    ...choices.map((choice) => ({ ...choice, ...(typed.reason && { reason: typed.reason }) })),
  ];
}

function undone(decisions: Decision[], id: string, undo: Typed["undo"], named?: string[]): Decision[] {
  if (undo === undefined) return decisions;
  const inScope = decisions.filter((each) => !named || ("assignment" in each && named.includes(each.assignment)));
  const kinds: string[] = [...new Set(inScope.map(({ kind }) => kind))];
  if (kinds.length === 0)
    throw new InputError(`there is no decision about ${id} to undo. A row of a CSV file is undone by deleting it.`);
  const wanted = undo === true && kinds.length === 1 ? kinds[0] : undo;
  if (wanted !== "all" && !kinds.some((kind) => kind === wanted))
    throw new InputError(`say which decision about ${id} to undo: --undo ${[...kinds, "all"].join(", --undo ")}.`);
  return decisions.filter((each) => !inScope.includes(each) || (wanted !== "all" && each.kind !== wanted));
}

async function choicesFrom(review: ClassReview, id: string, typed: Typed, scope: ClassAssignment[]): Promise<Choice[]> {
  const {
    use,
    file,
    attempt,
    repair,
    extension,
    time,
    partner,
    mark = [],
    grade,
    excuse,
    seen,
    drop,
    add,
    reason,
  } = typed;
  const { rules } = review;
  const student = review.students.find((each) => each.id === id);
  const forEach = (choice: (assignment: string) => Choice, doubt?: string): Choice[] => {
    const choices = scope.map((each) => choice(each.id));
    if (doubt && !typed.assignment) throw new InputError(`${doubt}, so --${choices[0].kind} needs an --assignment.`);
    return choices;
  };
  const apart = doubtAboutAll(review);
  /** The one assignment that a flag can mean. If none fits, the refusal of the choice says why. */
  const only = (flag: string, fits: (assignment: string) => unknown = () => true): ClassAssignment => {
    const fitting = scope.filter((each) => fits(each.id));
    if (fitting.length <= 1) return fitting[0] ?? scope[0];
    throw new InputError(`--${flag} needs one --assignment. Choose from ${fitting.map((each) => each.id).join(", ")}.`);
  };

  const choices: Choice[] = [];
  if (add) choices.push({ kind: "add", name: add === true ? undefined : add });
  if (attempt) choices.push(...forEach((assignment) => ({ kind: "attempt", assignment, number: attempt }), apart));
  if (use !== undefined) choices.push(...(await useChoices(review, use, scope, typed)));
  if (file !== undefined) {
    const entries = review.folder.graded.get(id)?.record.assignments ?? [];
    const isFile = (path: string): boolean => path === file || path.endsWith(`/${file}`);
    const { id: assignment } = only("file", (each) =>
      entries.some((entry) => entry.assignment === each && entry.sources.some(isFile)),
    );
    const paths = (student ? sourcesOf(review.folder, student) : []).map(({ path }) => path).filter(isFile);
    choices.push({ kind: "file", assignment, path: paths.length === 1 ? paths[0] : file });
  }
  if (repair !== undefined) {
    const target = only("repair", (each) => student && standingIn(student, each).automatic?.repair);
    choices.push({
      kind: "repair",
      assignment: target.id,
      deduct: repair === true ? undefined : scoreIn(repair, target),
    });
  }
  if (extension !== undefined) {
    const due = readTime(extension, "deadline");
    choices.push(...forEach((assignment) => ({ kind: "extension", assignment, due }), rules.doubtAboutExtension(due)));
  }
  if (time !== undefined) {
    const submittedAt = readTime(time, "moment");
    choices.push(...forEach((assignment) => ({ kind: "time", assignment, submittedAt }), rules.doubtAboutTime(id)));
  }
  if (partner !== undefined) {
    const of = namesIn([...review.members.keys()], []).student(partner);
    choices.push(...forEach((assignment) => ({ kind: "partner", assignment, of }), apart));
  }
  for (const text of mark) {
    const [, criterion, points] = /^([^=]+)=(.*)$/.exec(text) ?? [];
    if (!criterion) throw new InputError(`--mark must be a criterion and its points, as in style=8, not "${text}".`);
    const target = only("mark", (each) => rules.policyOf(each).handMarked?.some((one) => one.id === criterion));
    choices.push({ kind: "mark", assignment: target.id, criterion, points: scoreIn(points, target) });
  }
  if (grade !== undefined) {
    const target = only("grade");
    if (!reason) throw new InputError("--grade needs a --reason, which the student sees.");
    choices.push({ kind: "grade", assignment: target.id, score: scoreIn(grade, target), reason });
  }
  if (excuse) choices.push(...forEach((assignment) => ({ kind: "excuse", assignment }), apart));
  if (seen) choices.push(...forEach((assignment) => ({ kind: "seen", assignment })));
  if (drop) choices.push({ kind: "drop" });
  return choices;
}

/** Why a decision cannot be meant for every assignment. This week's partner must not replace last week's own work. */
function doubtAboutAll({ folder }: ClassReview): string | undefined {
  const isApart = ({ record }: StoredStudent): boolean =>
    new Set(record.assignments.flatMap((entry) => receivedFingerprint(entry) ?? [])).size > 1;
  return [...folder.graded.values()].some(isApart) ? "the assignments came from different downloads" : undefined;
}

async function useChoices(
  { folder }: ClassReview,
  path: string,
  scope: ClassAssignment[],
  typed: Typed,
): Promise<Choice[]> {
  const sent = await readSubmission(path);
  const [unread] = sent.unread;
  if (unread) throw new InputError(`cannot read ${unread.path || path}: ${unread.cause}.`);
  const ids = scope.map(({ id }) => id);
  const held = await withScorers(folder, ids, typed.kit, async (scorers) =>
    scorers.filter((scorer) => scorer.filesIn(sent).length > 0).map(({ id }) => id),
  );
  if (held.length === 0)
    throw new InputError(
      `${path} is not clearly the work for ${ids.join(" or ")}. Give the one file, under the name that the assignment asks for.`,
    );
  const copy = keepSentFiles(folder.dir, sent);
  return held.map((assignment) => ({ kind: "use", assignment, copy }));
}
