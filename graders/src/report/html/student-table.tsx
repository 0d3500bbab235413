import type { JSX } from "preact";
import { standingIn } from "../../score/class-results";
import type { Standing } from "../../score/standing";
import type { AssignmentOutline } from "../class-outline";
import { isUnmarked } from "../class-summary";
import { criterionPassed } from "../findings";
import { Badge, handInOf, tidy } from "./marks";
import { type Entry, StudentButton } from "./student-entry";

interface Group {
  id: string;
  label: string;
  /** Members of a group with a tone wear its label. */
  tone?: Parameters<typeof Badge>[0]["tone"];
  has: (entry: Entry) => boolean;
}

const anyWith = ({ score }: Entry, wanted: string): boolean =>
  Boolean(score?.assignments.some(({ status }) => status === wanted));

const GROUPS: Group[] = [
  { id: "review", label: "Needs review", tone: "warn", has: ({ concerns }) => concerns.length > 0 },
  { id: "unmarked", label: "Unmarked", tone: "plain", has: ({ standings }) => standings.some(isUnmarked) },
  { id: "broken", label: "Does not compile", tone: "bad", has: (entry) => anyWith(entry, "compile-error") },
  { id: "missing", label: "File missing", tone: "bad", has: (entry) => anyWith(entry, "missing") },
  { id: "late", label: "Late", tone: "warn", has: ({ standings }) => standings.some(({ late }) => late) },
  { id: "override", label: "Overridden", tone: "info", has: ({ overrides }) => overrides.length > 0 },
  {
    id: "excused",
    label: "Excused",
    tone: "info",
    has: ({ standings }) => standings.some(({ state }) => state === "excused"),
  },
  {
    id: "partner",
    label: "Partner's work",
    tone: "info",
    has: ({ standings }) => standings.some(({ partner }) => partner),
  },
  { id: "absent", label: "Nothing handed in", tone: "plain", has: ({ score }) => !score },
  { id: "full", label: "Full marks", has: ({ fullMarks }) => fullMarks },
  { id: "lost", label: "Lost points", has: ({ state, fullMarks }) => state === "final" && !fullMarks },
];

export function StudentTable({ entries, outlines }: { entries: Entry[]; outlines: AssignmentOutline[] }): JSX.Element {
  const parts = outlines.length > 1 ? outlines : [];
  const timed = entries.some(({ standings }) => standings.some(({ submittedAt }) => submittedAt));
  const sizes = GROUPS.map((group) => ({ ...group, size: entries.filter(group.has).length }));
  return (
    <section class="card" id="everyone">
      <h2>Students</h2>
      <div class="filters">
        <input id="search" type="search" placeholder="Name or id" aria-label="Find by name or id" autocomplete="off" />
        <select id="group" aria-label="Show only" autocomplete="off">
          <option value="">Everyone</option>
          {sizes.map(({ id, label, size }) => size > 0 && <option value={id}>{`${label} (${size})`}</option>)}
        </select>
        <output id="count" class="muted" />
      </div>
      <div class="scroll">
        <table id="students" data-list="all" class={entries.some(({ name }) => name) ? undefined : "nameless"}>
          <thead>
            <tr>
              <Header label="Name" />
              <Header label="Id" kind="wide" />
              {parts.map(({ title }) => (
                <Header label={tidy(title)} kind="points wide" />
              ))}
              <Header label="Score" kind="points" />
              <Header label="Status" kind="status" />
              {parts.length === 0 && <Header label="Lost points in" kind="wide" />}
              {timed && <Header label="Handed in" kind="wide" />}
            </tr>
          </thead>
          <tbody>
            {entries.map((entry) => (
              <Row entry={entry} parts={parts} timed={timed} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Header({ label, kind }: { label: string; kind?: string }): JSX.Element {
  return (
    <th scope="col" class={kind}>
      <button type="button">{label}</button>
    </th>
  );
}

function Row({ entry, parts, timed }: { entry: Entry; parts: AssignmentOutline[]; timed: boolean }): JSX.Element {
  const { id, score, standings, state, total } = entry;
  const groups = GROUPS.filter(({ has }) => has(entry));
  return (
    <tr data-groups={groups.map((group) => group.id).join(" ")}>
      <th scope="row">
        <StudentButton entry={entry} />
      </th>
      <td class="muted wide">{tidy(id, 100)}</td>
      {parts.map((part) => {
        const standing = standingIn(entry, part.id);
        return <Points kind="points wide" {...standing} automatic={standing.automatic?.score} />;
      })}
      <Points kind="points" state={state} points={total} automatic={score?.score} />
      <td class="status">{groups.map(({ label, tone }) => tone && [<Badge tone={tone}>{label}</Badge>, " "])}</td>
      {parts.length === 0 && <td class="muted wide lost">{lossesOf(entry)}</td>}
      {timed && <td class="muted wide">{handInOf(standings).time}</td>}
    </tr>
  );
}

/** The two criteria that cost the most. */
function lossesOf({ score }: Entry): string {
  const titles = (score?.assignments ?? [])
    .flatMap(({ criteria }) => criteria.filter((criterion) => !criterionPassed(criterion)))
    .sort((a, b) => b.maxScore - (b.score ?? 0) - (a.maxScore - (a.score ?? 0)))
    .map(({ title }) => tidy(title, 100));
  return [...titles.slice(0, 2), ...(titles.length > 2 ? [`${titles.length - 2} more`] : [])].join(" · ");
}

interface PointsProps extends Pick<Standing, "state" | "points"> {
  kind: string;
  /** Absent when nothing was handed in. */
  automatic?: number | null;
}

function Points({ kind, state, points, automatic }: PointsProps): JSX.Element {
  return (
    <td class={kind} data-key={String(points ?? "")}>
      {points ?? (state === "waiting" ? "?" : "–")}
      {points !== (automatic ?? null) && <small>automatic {automatic ?? "none"}</small>}
    </td>
  );
}
