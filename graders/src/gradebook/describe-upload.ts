import { type Section, sectionsText } from "../classroom/sections";
import { labelOf, platformName } from "../people/names";
import { counted } from "../report/wording";
import type { Standing } from "../score/standing";
import type { Upload } from "./fill-gradebook";
import type { Decision } from "./plan-upload";

/** Who matched, who did not, and what changes. */
export function describeUpload(upload: Upload): string {
  const { list, target, scale, decisions, unmatched, withoutScore } = upload;
  const ids = target.assignments.map(({ id }) => id);
  const platform = platformName(list.kind);
  const section = (title: string, action: Decision["action"], detail: (decision: Decision) => string): Section => ({
    title,
    rows: decisions
      .filter((decision) => decision.action === action)
      .map((decision) => [who(decision), detail(decision)]),
  });
  const held = ({ existing, grade }: Decision): string => `has ${existing || "no grade"}; Rollcall gives ${grade}`;
  const change = (decision: Decision): string =>
    [`${decision.existing && `${decision.existing} -> `}${decision.grade}`, remarks(decision).join("; ")].join("  ");
  return sectionsText(
    [
      `${platform} column "${target.column.title}", out of ${scale.points}, from ${ids.join(" + ")}.`,
      `${counted(decisions.length, "row")} matched, and ${counted(unmatched.length, "submission")} did not.`,
    ],
    [
      section("New grades", "write", change),
      section("Already right", "same", ({ existing }) => existing),
      section("Kept as they are; --overwrite replaces them", "keep", held),
      section(`Locked in ${platform}`, "locked", held),
      section(`Excused; mark them in ${platform}, since an upload cannot`, "excused", stays),
      section("Left out, with no final grade yet", "waiting", waitsFor),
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

const stays = ({ existing }: Decision): string => existing && `has ${existing}`;

function waitsFor(decision: Decision): string {
  const needs = new Set(decision.standings.flatMap((standing) => standing.waitsFor));
  return [`waits for ${[...needs].join(" and ")}`, stays(decision)].filter(Boolean).join("; ");
}

function remarks({ standings, person }: Decision): string[] {
  return [...new Set(standings.flatMap(remarksOn)), ...(person.draft ? ["a draft that was never submitted"] : [])];
}

function remarksOn({ automatic, override, state, steps, concerns, late, partner }: Standing): string[] {
  if (state === "excused") return ["excused"];
  if (override) return [override.stale ? "override, made before the submission changed" : "override"];
  const rules = steps.filter(({ kind }) => kind === "repair" || kind === "late");
  return [
    ...(automatic && automatic.status !== "graded" ? [automatic.status] : []),
    ...(partner ? [`with ${labelOf(partner)}`] : []),
    ...rules.map(({ label }) => label.toLowerCase()),
    ...(concerns.some(({ kind }) => kind !== "syntax") ? ["needs a look"] : []),
    ...(late && !rules.some(({ kind }) => kind === "late") ? ["late, nothing deducted"] : []),
  ];
}
