import { type Section, sectionsText } from "../classroom/sections";
import { labelOf, platformName } from "../people/names";
import { counted } from "../report/wording";
import { standingIn } from "../score/class-results";
import type { Upload } from "./fill-gradebook";
import type { Decision } from "./plan-upload";

/** Who matched, who did not, and what changes. */
export function describeUpload(upload: Upload): string {
  const { list, target, scale, decisions, unmatched, withoutScore } = upload;
  const ids = target.assignments.map(({ id }) => id);
  const section = (title: string, action: Decision["action"], detail: (decision: Decision) => string): Section => ({
    title,
    rows: decisions
      .filter((decision) => decision.action === action)
      .map((decision) => [who(decision), detail(decision)]),
  });
  const held = ({ existing, grade }: Decision): string => `has ${existing || "no grade"}; Rollcall gives ${grade}`;
  const change = (decision: Decision): string =>
    [`${decision.existing && `${decision.existing} -> `}${decision.grade}`, remarks(decision, ids).join("; ")].join(
      "  ",
    );
  return sectionsText(
    [
      `${platformName(list.kind)} column "${target.column.title}", out of ${scale.points}, from ${ids.join(" + ")}.`,
      `${counted(decisions.length, "row")} matched, and ${counted(unmatched.length, "submission")} did not.`,
    ],
    [
      section("New grades", "write", change),
      section("Already right", "same", ({ existing }) => existing),
      section("Kept as they are; --overwrite replaces them", "keep", held),
      section("Locked in Moodle", "locked", held),
      section("Left out until overrides.csv or a regrade gives a score", "undecided", () => ""),
      {
        title: "Not matched; --map can name their rows",
        rows: unmatched.map(({ student, doubt }) => [labelOf(student), doubt]),
      },
      {
        title: "In the gradebook with no score here",
        rows: withoutScore.map(({ keys, name }) => [labelOf({ id: keys[0].value, name }), ""]),
      },
    ],
  );
}

function who({ student, person }: Decision): string {
  const label = labelOf({ id: student.id, name: person.name });
  return person.keys.some(({ value }) => value === student.id) ? label : `${label} (${person.keys[0].value})`;
}

function remarks({ student }: Decision, ids: string[]): string[] {
  const ofScores = ids.flatMap((id) => {
    const { automatic, override } = standingIn(student, id);
    if (override) return override.stale ? "override, made before the submission changed" : "override";
    return [
      ...(automatic && automatic.status !== "graded" ? [automatic.status] : []),
      ...(automatic?.notes.some(({ level }) => level === "review") ? ["needs a look"] : []),
    ];
  });
  return student.score?.student?.late ? [...ofScores, "late, nothing deducted"] : ofScores;
}
