import { DateTime } from "luxon";
import { InputError } from "../../base/input-error";
import { type Choice, type ClassChoice, ofKind } from "../../score/decisions";
import { checksIn } from "../../score/signs";
import type { Standing } from "../../score/standing";
import { type Received, readReceived } from "../folder/received";
import type { ClassReview } from "../review-class";

function refuse(cause: string): never {
  throw new InputError(cause);
}

function checkPoints(points: number | undefined, what: string, least: number, most: number): void {
  if (points === undefined || (points >= least && points <= most && Number(points.toFixed(2)) === points)) return;
  refuse(`${what} must be a number from ${least} to ${most} with at most two decimals, not ${points}.`);
}

function checkAssignment({ assignments }: ClassReview, wanted: string): number {
  const found = assignments.find(({ id }) => id === wanted);
  if (found) return found.maxScore;
  refuse(`no assignment "${wanted}" was graded. Choose from ${assignments.map(({ id }) => id).join(", ")}.`);
}

/** Refuses a decision about the student `id` that has the right shape but does not fit this class. */
export function checkChoice(review: ClassReview, id: string, choice: Choice): void {
  if (!("assignment" in choice)) return;
  const maxScore = checkAssignment(review, choice.assignment);
  const standingOf = (student: string): Standing | undefined =>
    review.students
      .find((each) => each.id === student)
      ?.standings.find((each) => each.assignment === choice.assignment);
  const standing = standingOf(id);
  const stored = review.folder.graded.get(id);
  const received = (): Received | undefined => stored && readReceived(review.folder.dir, stored, choice.assignment);
  if (standing?.partner && ["attempt", "use", "file"].includes(choice.kind))
    refuse(`${id} shares the work of ${standing.partner.id}. Choose the work there, or undo the partner first.`);
  switch (choice.kind) {
    case "grade":
      checkPoints(choice.score, "the score", 0, maxScore);
      if (choice.reason.trim() === "") refuse("a grade that staff set needs a reason, which the student sees.");
      return;
    case "repair":
      if (!standing?.automatic?.repair) refuse(`${id} has no repair to accept in ${choice.assignment}.`);
      checkPoints(choice.deduct, "the deduction", 0, maxScore);
      return;
    case "extension":
    case "time": {
      const time = choice.kind === "time" ? choice.submittedAt : choice.due;
      if (!DateTime.fromISO(time).isValid) refuse(`${time} is not a date and time.`);
      return;
    }
    case "attempt": {
      const count = received()?.attempts?.length ?? 0;
      if (count === 0) refuse(`the download has no other attempt by ${id} at ${choice.assignment}.`);
      if (choice.number > count) refuse(`${id} has attempts 1 to ${count}, not ${choice.number}.`);
      return;
    }
    case "file": {
      const { submission, attempts = [] } = received() ?? {};
      const paths = new Set([
        ...(stored?.record.assignments ?? []).flatMap(({ sources }) => sources),
        ...[submission ?? [], attempts.map((each) => each.submission)]
          .flat()
          .flatMap(({ files, documents }) =>
            [...files, ...documents.filter(({ text }) => text)].map(({ path }) => path),
          ),
      ]);
      if (paths.size === 0) refuse(`${id} handed in no file to choose.`);
      if (!paths.has(choice.path))
        refuse(`${id} handed in no ${choice.path}. Choose from ${[...paths].slice(0, 20).join(", ")}.`);
      return;
    }
    case "partner": {
      const other = standingOf(choice.of);
      if (choice.of === id) refuse(`${id} cannot be their own partner.`);
      if (other?.partner) refuse(`${choice.of} shares the work of ${other.partner.id}. Name the one who handed it in.`);
      if (!other?.automatic) refuse(`${choice.of} handed in nothing to share. Name the one who handed in the work.`);
      const third = review.students.find((each) => standingIn(each.standings, choice.assignment)?.partner?.id === id);
      if (third) refuse(`${third.id} shares the work of ${id}. Undo that first.`);
      return;
    }
    case "mark": {
      const criterion = standing?.handMarks.find((each) => each.id === choice.criterion);
      if (!criterion) refuse(`${choice.assignment} has no hand-marked criterion "${choice.criterion}".`);
      checkPoints(choice.points, `the mark for ${criterion.title}`, 0, criterion.points);
      return;
    }
    case "comment": {
      const { reusable, text = "", points, file, line, endLine } = choice;
      if (reusable && !ofKind(review.decided.forClass, "reusable").some((each) => each.id === reusable))
        refuse("that reusable comment has been removed.");
      if (!reusable && text.trim() === "") refuse("a comment needs some text.");
      if (line !== undefined && file === undefined) refuse("a comment on a line needs its file.");
      if (endLine !== undefined && !(line !== undefined && endLine >= line))
        refuse("a range cannot end before it starts.");
      checkPoints(points, "a comment's points", -maxScore, maxScore);
    }
  }
}

const standingIn = (standings: Standing[], id: string): Standing | undefined =>
  standings.find(({ assignment }) => assignment === id);

export function checkClassChoice(review: ClassReview, choice: ClassChoice): void {
  const { assignment } = choice;
  const maxScore =
    assignment === undefined
      ? Math.max(...review.assignments.map((each) => each.maxScore))
      : checkAssignment(review, assignment);
  if (choice.kind === "waiver") {
    const exists = review.students.some(({ standings }) =>
      checksIn(standingIn(standings, choice.assignment)?.automatic?.criteria ?? []).some(
        ({ check }) => check.id === choice.check,
      ),
    );
    if (!exists) refuse(`${assignment} has no check "${choice.check}".`);
    return;
  }
  checkPoints(choice.points, "a comment's points", -maxScore, maxScore);
  if ((choice.text ?? "").trim() === "" && (choice.kind === "reusable" || !choice.points))
    refuse("a comment needs some text.");
}
