import type { JSX } from "preact";
import type { ClassResults } from "../../score/class-results";
import { total } from "../../score/points";
import { type AssignmentOutline, outlineOf } from "../class-outline";
import { distributionOf, type Mistake, mistakesOf } from "../class-summary";
import { counted } from "../wording";
import { AssignmentCharts } from "./class-charts";
import { FailureView } from "./finding-view";
import { Badge, tidy } from "./marks";
import { pageWith } from "./page";
import { staffScript } from "./staff-script";
import { STAFF_STYLE } from "./staff-style";
import { type Entry, entriesOf, StudentButton, StudentDetail } from "./student-entry";
import { StudentTable } from "./student-table";
import { BASE_STYLE } from "./style";

const MISTAKES_SHOWN = 25;

/** The whole class in one file, hidden checks and all. */
export function staffPage({ students, notices }: ClassResults): string {
  const entries = entriesOf(students);
  const outlines = outlineOf(students);
  const subject = tidy(outlines.map(({ title }) => title).join(", "));
  const page = pageWith(BASE_STYLE + STAFF_STYLE, `(${staffScript})();`);
  return page(subject ? `Class report: ${subject}` : "Class report", [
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
          <AssignmentCharts students={students} outline={outline} />
        ))}
      </div>
      <div class="columns">
        <Mistakes mistakes={mistakesOf(entries)} named={outlines.length > 1} />
        <Attention entries={entries} notices={notices} named={outlines.length > 1} />
      </div>
      <StudentTable entries={entries} outlines={outlines} />
    </main>,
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
    </dialog>,
    entries.map((entry) => <StudentDetail entry={entry} />),
  ]);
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

function Mistakes({ mistakes, named }: { mistakes: Mistake<Entry>[]; named: boolean }): JSX.Element {
  return (
    <section class="card" id="mistakes">
      <h2>Most common mistakes</h2>
      {mistakes.length === 0 && <p class="muted">No check failed.</p>}
      <ul class="items">
        {mistakes.slice(0, MISTAKES_SHOWN).map(({ assignment, heading, example, students }) => (
          <li>
            <details class="mistake">
              <summary>
                <b title={counted(students.length, "student")}>{students.length}</b>
                <span>
                  {tidy(named ? `${assignment}: ${heading}` : heading)}
                  {example && <span class="muted">{tidy(example.hint ?? example.title)}</span>}
                </span>
              </summary>
              <p class="names">
                {students.map((entry) => (
                  <StudentButton entry={entry} />
                ))}
              </p>
              {example && <FailureView check={{ ...example, hint: undefined }} listings={[]} />}
            </details>
          </li>
        ))}
        {mistakes.length > MISTAKES_SHOWN && (
          <li class="muted">and {mistakes.length - MISTAKES_SHOWN} more, none commoner than these</li>
        )}
      </ul>
    </section>
  );
}

function Attention({ entries, notices, named }: { entries: Entry[]; notices: string[]; named: boolean }): JSX.Element {
  const concerned = entries.filter(({ concerns }) => concerns.length > 0);
  const absent = entries.filter(({ score }) => !score);
  return (
    <section class="card" id="review">
      <h2>Needs review</h2>
      <ul class="items">
        {concerned.length === 0 && <li class="muted">No submission needs a decision.</li>}
        {concerned
          .sort((a, b) => Number(b.total === null) - Number(a.total === null))
          .map((entry) => (
            <li>
              <StudentButton entry={entry} />
              {entry.concerns.map(({ assignment, label, detail }) => (
                <p class="muted">
                  <Badge tone="warn">{label}</Badge> {tidy(named ? `${assignment}: ${detail}` : detail, 400)}
                </p>
              ))}
            </li>
          ))}
        {notices.map((notice) => (
          <li>
            <p class="muted">
              <Badge tone="plain">Notice</Badge> {tidy(notice)}
            </p>
          </li>
        ))}
        {absent.length > 0 && (
          <li>
            Nothing handed in ({absent.length})
            <p class="names">
              {absent.map((entry) => (
                <StudentButton entry={entry} />
              ))}
            </p>
          </li>
        )}
      </ul>
    </section>
  );
}
