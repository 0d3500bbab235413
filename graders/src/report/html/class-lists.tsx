import type { JSX } from "preact";
import { type Mistake, mistakesOf } from "../class-summary";
import { counted } from "../wording";
import { FailureView } from "./finding-view";
import { Badge, tidy } from "./marks";
import { type Entry, StudentButton } from "./student-entry";

const UNFOLDED = 6;

interface ListProps {
  entries: Entry[];
  /** Whether to say which assignment is meant. */
  named: boolean;
}

export function MistakeList({ entries, named }: ListProps): JSX.Element {
  const items = mistakesOf(entries).map((mistake) => <MistakeView mistake={mistake} named={named} />);
  return (
    <section class="card" id="mistakes">
      <h2>Most common mistakes</h2>
      <Items items={items} empty="No check failed." />
    </section>
  );
}

export function ReviewList({ entries, notices, named }: ListProps & { notices: string[] }): JSX.Element {
  const students = entries
    .filter(({ concerns }) => concerns.length > 0)
    .sort((a, b) => Number(b.total === null) - Number(a.total === null))
    .map((entry) => (
      <>
        <StudentButton entry={entry} />
        {entry.concerns.map(({ assignment, label, detail }) => (
          <p class="muted">
            <Badge tone="warn">{label}</Badge> {tidy(named ? `${assignment}: ${detail}` : detail, 400)}
          </p>
        ))}
      </>
    ));
  const others = notices.map((notice) => (
    <p class="muted">
      <Badge tone="plain">Notice</Badge> {tidy(notice)}
    </p>
  ));
  return (
    <section class="card" id="review" data-list>
      <h2>Needs review</h2>
      <Items items={students} empty="No submission needs a decision." />
      <Items items={others} />
    </section>
  );
}

export function AbsentList({ entries }: { entries: Entry[] }): JSX.Element | null {
  const absent = entries.filter(({ score }) => !score);
  return absent.length === 0 ? null : (
    <section class="card">
      <h2>Nothing handed in ({absent.length})</h2>
      <Names entries={absent} />
    </section>
  );
}

function MistakeView({ mistake, named }: { mistake: Mistake<Entry>; named: boolean }): JSX.Element {
  const { assignment, heading, example, students } = mistake;
  return (
    <details class="mistake">
      <summary>
        <b title={counted(students.length, "student")}>{students.length}</b>
        <span>
          {tidy(named ? `${assignment}: ${heading}` : heading)}
          {example && <span class="muted">{tidy(example.hint ?? `Fails "${example.title}"`)}</span>}
        </span>
      </summary>
      <Names entries={students} />
      {example && <FailureView check={{ ...example, hint: undefined }} listings={[]} />}
    </details>
  );
}

function Names({ entries }: { entries: Entry[] }): JSX.Element {
  return (
    <p class="names" data-list>
      {entries.map((entry) => (
        <StudentButton entry={entry} />
      ))}
    </p>
  );
}

function Items({ items, empty }: { items: JSX.Element[]; empty?: string }): JSX.Element | null {
  if (items.length === 0) return empty ? <p class="muted">{empty}</p> : null;
  const boxed = items.map((item) => <div class="item">{item}</div>);
  return (
    <>
      {boxed.slice(0, UNFOLDED)}
      {items.length > UNFOLDED && (
        <details class="more">
          <summary>{items.length - UNFOLDED} more</summary>
          {boxed.slice(UNFOLDED)}
        </details>
      )}
    </>
  );
}
