import type { JSX } from "preact";
import { total } from "../../score/points";
import type { AssignmentOutline } from "../class-outline";
import { distributionOf, isUnmarked } from "../class-summary";
import { AssignmentCharts } from "./class-charts";
import { MistakeList, NameList, OverrideList, ReviewList } from "./class-lists";
import type { Entry } from "./student-entry";

interface OverviewProps {
  entries: Entry[];
  outlines: AssignmentOutline[];
  notices: string[];
}

/** The class at a glance, in report.html and on the review page. */
export function Overview({ entries, outlines, notices }: OverviewProps): JSX.Element {
  const named = outlines.length > 1;
  const late = entries.filter(({ standings }) => standings.some(({ late }) => late));
  const charged = ({ standings }: Entry): boolean => standings.some(({ daysLate }) => daysLate);
  return (
    <>
      <Tiles entries={entries} outlines={outlines} />
      <div class="columns">
        {outlines.map((outline) => (
          <AssignmentCharts students={entries} outline={outline} />
        ))}
      </div>
      <div class="columns">
        <MistakeList entries={entries} named={named} />
        <div class="stack">
          <ReviewList entries={entries} notices={notices} named={named} />
          <OverrideList entries={entries} named={named} />
          <NameList title="Late, with points deducted" entries={late.filter(charged)} />
          <NameList title="Late, with nothing deducted" entries={late.filter((entry) => !charged(entry))} />
          <NameList title="Nothing handed in" entries={entries.filter(({ score }) => !score)} />
        </div>
      </div>
    </>
  );
}

function Tiles({ entries, outlines }: { entries: Entry[]; outlines: AssignmentOutline[] }): JSX.Element {
  const count = (test: (entry: Entry) => unknown): number => entries.filter(test).length;
  const maxScore = total(outlines.map((outline) => outline.maxScore));
  const scores = distributionOf(
    entries.map((entry) => entry.total),
    maxScore,
  );
  const unmarked = count(({ standings }) => standings.some(isUnmarked));
  const tiles = [
    [count(({ score }) => score), `of ${entries.length} handed in`],
    [scores?.median ?? "–", `median total, of ${maxScore ?? "?"}`],
    [count(({ fullMarks }) => fullMarks), "with full marks"],
    [count(({ concerns }) => concerns.length > 0), "to review"],
    [count(({ standings }) => standings.some(({ late }) => late)), "late"],
    [count(({ overrides }) => overrides.length > 0), "overridden"],
    ...(unmarked > 0 ? [[unmarked, "unmarked"]] : []),
  ];
  return (
    <div class="tiles">
      {tiles.map(([figure, label]) => (
        <p class="card">
          <b>{figure}</b> <span class="muted">{label}</span>
        </p>
      ))}
    </div>
  );
}
