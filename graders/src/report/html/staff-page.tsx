import type { JSX } from "preact";
import type { ClassResults } from "../../score/class-results";
import type { SimilarPair } from "../../similar/similar-pair";
import { type AssignmentOutline, outlineOf } from "../class-outline";
import { tidy } from "./marks";
import { Overview } from "./overview";
import { pageWith } from "./page";
import { searchWords } from "./search-words";
import { SIMILAR_STYLE, SimilarList } from "./similar-list";
import { staffScript } from "./staff-script";
import { STAFF_STYLE } from "./staff-style";
import { type Entry, entriesOf, StudentDetail } from "./student-entry";
import { StudentTable } from "./student-table";
import { BASE_STYLE } from "./style";

/** The whole class in one file, hidden checks and all. */
export function staffPage({ students, notices, similar = [] }: ClassResults): string {
  const outlines = outlineOf(students);
  const subject = tidy(outlines.map(({ title }) => title).join(", "));
  const page = pageWith(BASE_STYLE + STAFF_STYLE + SIMILAR_STYLE, `(${staffScript})(${searchWords});`);
  const entries = entriesOf(students);
  const front = <Front subject={subject} entries={entries} outlines={outlines} notices={notices} similar={similar} />;
  return page(subject ? `Class report: ${subject}` : "Class report", partsOf(front, entries));
}

/** One at a time, since a rendered element holds on to everything beneath it. */
function* partsOf(front: JSX.Element, entries: Entry[]): Iterable<JSX.Element> {
  yield front;
  yield <StudentDialog />;
  for (const entry of entries) yield <StudentDetail entry={entry} />;
}

interface FrontProps {
  subject: string;
  entries: Entry[];
  outlines: AssignmentOutline[];
  notices: string[];
  similar: SimilarPair[];
}

function Front({ subject, entries, outlines, notices, similar }: FrontProps): JSX.Element {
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
      <Overview entries={entries} outlines={outlines} notices={notices} />
      <SimilarList pairs={similar} entries={entries} named={outlines.length > 1} />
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
