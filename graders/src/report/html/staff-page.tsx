import type { JSX } from "preact";
import type { ClassResults } from "../../score/class-results";
import { total } from "../../score/points";
import { type AssignmentOutline, outlineOf } from "../class-outline";
import { distributionOf } from "../class-summary";
import { AssignmentCharts } from "./class-charts";
import { MistakeList, NameList, OverrideList, ReviewList } from "./class-lists";
import { tidy } from "./marks";
import { pageWith } from "./page";
import { searchWords } from "./search-words";
import { staffScript } from "./staff-script";
import { STAFF_STYLE } from "./staff-style";
import { type Entry, entriesOf, StudentDetail } from "./student-entry";
import { StudentTable } from "./student-table";
import { BASE_STYLE } from "./style";

/** The whole class in one file, hidden checks and all. */
export function staffPage({ students, notices }: ClassResults): string {
  const outlines = outlineOf(students);
  const subject = tidy(outlines.map(({ title }) => title).join(", "));
  const page = pageWith(BASE_STYLE + STAFF_STYLE, `(${staffScript})(${searchWords});`);
  const entries = entriesOf(students);
  const overview = <Overview subject={subject} entries={entries} outlines={outlines} notices={notices} />;
  return page(subject ? `Class report: ${subject}` : "Class report", partsOf(overview, entries));
}

/** One at a time, since a rendered element holds on to everything beneath it. */
function* partsOf(overview: JSX.Element, entries: Entry[]): Iterable<JSX.Element> {
  yield overview;
  yield <StudentDialog />;
  for (const entry of entries) yield <StudentDetail entry={entry} />;
}

interface OverviewProps {
  subject: string;
  entries: Entry[];
  outlines: AssignmentOutline[];
  notices: string[];
}

function Overview({ subject, entries, outlines, notices }: OverviewProps): JSX.Element {
  return (
    <main>
      <header class="row">
        <div>
          <p class="eyebrow">Class report · for staff only</p>
          <h1>{subject || "No submissions"}</h1>
        </div>
        <nav>
          <a class="jump" href="#everyone">
            All students ↓
          </a>
        </nav>
      </header>
      <Tiles entries={entries} outlines={outlines} />
      <div class="columns">
        {outlines.map((outline) => (
          <AssignmentCharts students={entries} outline={outline} />
        ))}
      </div>
      <div class="columns">
        <MistakeList entries={entries} named={outlines.length > 1} />
        <div class="stack">
          <ReviewList entries={entries} notices={notices} named={outlines.length > 1} />
          <OverrideList entries={entries} named={outlines.length > 1} />
          <NameList title="Late, with nothing deducted" entries={entries.filter(({ score }) => score?.student?.late)} />
          <NameList title="Nothing handed in" entries={entries.filter(({ score }) => !score)} />
        </div>
      </div>
      <StudentTable entries={entries} outlines={outlines} />
    </main>
  );
}

function StudentDialog(): JSX.Element {
  return (
    <dialog id="dialog" aria-labelledby="detail-name">
      <nav>
        <button type="button" id="previous">
          ← Previous
        </button>
        <button type="button" id="next">
          Next →
        </button>
        <button type="button" id="close" autofocus>
          Close
        </button>
      </nav>
      <div id="detail" />
    </dialog>
  );
}

function Tiles({ entries, outlines }: { entries: Entry[]; outlines: AssignmentOutline[] }): JSX.Element {
  const count = (test: (entry: Entry) => unknown): number => entries.filter(test).length;
  const maxScore = total(outlines.map((outline) => outline.maxScore));
  const scores = distributionOf(
    entries.map((entry) => entry.total),
    maxScore,
  );
  const tiles = [
    [count(({ score }) => score), `of ${entries.length} handed in`],
    [scores?.median ?? "–", `median total, of ${maxScore ?? "?"}`],
    [scores?.bands[10] ?? 0, "with full marks"],
    [count(({ concerns }) => concerns.length > 0), "to review"],
    [count(({ score }) => score?.student?.late), "late"],
    [count(({ overrides }) => overrides.length > 0), "overridden"],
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
