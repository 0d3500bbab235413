import { InputError } from "../base/input-error";
import { regradeChosen } from "../classroom/apply-choices";
import { saveDecisions } from "../classroom/decisions/decide";
import { decisionText } from "../classroom/decisions/decision-text";
import { KINDS, type Typed, withTyped } from "../classroom/decisions/typed-choices";
import { checkClassFolder, openClassFolder } from "../classroom/folder/class-folder";
import { withLock } from "../classroom/folder/lock";
import { readReportsRecord } from "../classroom/folder/reports-record";
import { faultNotices, reportNotices } from "../classroom/notices";
import { type ClassReview, reviewClass } from "../classroom/review-class";
import { type Section, sectionsText } from "../classroom/sections";
import { namesIn } from "../classroom/typed-names";
import { writeReports } from "../classroom/write-reports";
import { labelOf } from "../people/names";
import { stepText } from "../report/step-text";
import type { Standing } from "../score/standing";
import { commandLine, warn } from "./run-report";

export interface DecideCall extends Typed {
  by?: string;
}

export async function runDecide(dir: string, typedId: string | undefined, call: DecideCall): Promise<void> {
  const open = (): ClassReview => reviewClass(openClassFolder(dir));
  if (![...KINDS, "undo" as const].some((flag) => call[flag] !== undefined)) {
    if (call.reason !== undefined) throw new InputError("--reason goes with a decision, such as --grade or --excuse.");
    const review = open();
    const text = typedId === undefined ? everyDecision(review) : studentText(review, idOf(review, typedId, call));
    console.log(text.trimEnd());
    return;
  }
  if (typedId === undefined) throw new InputError(`name the student: rollcall decide ${dir} ID, then the flags.`);
  checkClassFolder(dir);
  await withLock(dir, commandLine(), async () => {
    const before = open();
    const id = idOf(before, typedId, call);
    const saved = saveDecisions(before, { id }, await withTyped(before, id, call), { by: call.by });
    const review = await regradeChosen(saved, id, call.kit).catch((error: unknown) => {
      saveDecisions(saved, { id }, before.decided.students.get(id)?.decisions ?? []);
      throw error;
    });
    writeReports(review, reportNotices(review), readReportsRecord(dir).revealHidden);
    console.log(studentText(review, id).trimEnd());
    warn(faultNotices(review));
  });
}

function idOf({ members, waiting, decided }: ClassReview, typed: string, { add }: DecideCall): string {
  const ids = [...members.keys(), ...waiting.map(({ id }) => id), ...decided.students.keys()];
  try {
    return namesIn(ids, []).student(typed);
  } catch (error) {
    if (add && typed.trim() !== "") return typed.trim();
    throw new InputError(`${(error as InputError).message} For someone new, give --add too.`);
  }
}

function everyDecision({ decided, members }: ClassReview): string {
  const rows = [...decided.students].flatMap(([id, { decisions }]) =>
    decisions.map((each): [string, string] => [labelOf({ id, name: members.get(id)?.name }), decisionText(each)]),
  );
  const sections: Section[] = [
    { title: "About students", rows },
    { title: "About the class", rows: decided.forClass.map((each) => [decisionText(each), ""]) },
  ];
  const count = rows.length + decided.forClass.length;
  return sectionsText([count === 0 ? "Nothing has been decided." : "Decisions"], sections);
}

function studentText({ students, members, decided }: ClassReview, id: string): string {
  const standings = students.find((each) => each.id === id)?.standings;
  const decisions = decided.students.get(id)?.decisions ?? [];
  const shadowed = (standings ?? []).flatMap(({ assignment, override, steps }): string[] => {
    const own = decisions.find(
      (each) => ["grade", "excuse"].includes(each.kind) && "assignment" in each && each.assignment === assignment,
    );
    const applies = own?.kind === "grade" ? override?.score === own.score : steps.at(-1)?.kind === "excuse";
    return own && !applies ? [`  overrides.csv has a row for ${assignment}, which wins. Delete it there.`] : [];
  });
  return sectionsText(
    [
      labelOf({ id, name: members.get(id)?.name }),
      ...(standings?.flatMap(standingLines) ?? ["  not in the class's reports"]),
      ...shadowed,
    ],
    [{ title: "Decisions", rows: decisions.map((each) => [decisionText(each), ""]) }],
  );
}

function standingLines({ assignment, state, points, maxScore, steps, waitsFor, concerns }: Standing): string[] {
  const grade = {
    final: `${points} / ${maxScore}`,
    waiting: `waits for ${waitsFor.join(", ")}`,
    excused: "excused",
    absent: "nothing handed in",
  }[state];
  const lines = [...steps.map(stepText), ...concerns.map(({ label, detail }) => `Needs a look: ${label}. ${detail}`)];
  return [`  ${assignment}  ${grade}`, ...lines.map((line) => `    ${line}`)];
}
