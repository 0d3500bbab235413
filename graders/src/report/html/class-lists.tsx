import type { JSX } from "preact";
import { standingIn } from "../../score/class-results";
import { mistakesOf } from "../mistakes";
import { Badge, tidy } from "./marks";
import { MistakeExample, MistakeHeading } from "./mistake-view";
import { type Entry, StudentButton } from "./student-entry";

const UNFOLDED = 6;

interface ListProps {
  entries: Entry[];
  /** Whether to say which assignment is meant. */
  named: boolean;
}

export function MistakeList({ entries, named }: ListProps): JSX.Element {
  const items = mistakesOf(entries).map((mistake, index) => (
    <details
      class="mistake"
      data-list={`mistake-${index + 1}`}
      data-assignment={mistake.assignment.id}
      data-cause={mistake.symptoms[0].cause}
    >
      <summary>
        <MistakeHeading mistake={mistake} named={named} />
      </summary>
      <Names entries={mistake.students} />
      <MistakeExample mistake={mistake} />
    </details>
  ));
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
    <section class="card" id="review" data-list="review">
      <h2>Needs review</h2>
      <Items items={students} empty="No submission needs a decision." />
      <Items items={others} />
    </section>
  );
}

export function OverrideList({ entries, named }: ListProps): JSX.Element | null {
  const items = entries.flatMap((entry) =>
    entry.overrides.map(({ assignment, score, reason }) => {
      const { automatic, title } = standingIn(entry, assignment);
      return (
        <>
          <StudentButton entry={entry} /> {named && `${tidy(title)}: `}
          {automatic?.score ?? "no score"} → <b>{score}</b>
          <p class="muted">{tidy(reason, 400)}</p>
        </>
      );
    }),
  );
  return items.length === 0 ? null : (
    <section class="card" data-list="overrides">
      <h2>Overrides</h2>
      <Items items={items} />
    </section>
  );
}

export function NameList({ title, entries }: { title: string; entries: Entry[] }): JSX.Element | null {
  return entries.length === 0 ? null : (
    <section class="card" data-list={title}>
      <h2>{`${title} (${entries.length})`}</h2>
      <Names entries={entries} />
    </section>
  );
}

function Names({ entries }: { entries: Entry[] }): JSX.Element {
  return (
    <p class="names">
      {entries.map((entry) => (
        <StudentButton entry={entry} />
      ))}
    </p>
  );
}

export function Items({ items, empty }: { items: JSX.Element[]; empty?: string }): JSX.Element | null {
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
