import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell, Row } from "../protocol";
import { GROUPS, groupTest, HAVING, listed, nameOf } from "./list";
import { go } from "./route";
import { assignmentIndex, state } from "./state";

/** In pixels, as in the style sheet. Only the rows in sight are drawn. */
const ROW_HEIGHT = 32;

export function StudentList(): JSX.Element {
  const rows = listed();
  const pane = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const place = rows.findIndex(({ key }) => key === state.route.student);
  useLayoutEffect(() => {
    const box = pane.current;
    if (!box || place < 0) return;
    box.scrollTop = Math.max(
      Math.min(box.scrollTop, (place - 1) * ROW_HEIGHT),
      (place + 2) * ROW_HEIGHT - box.clientHeight,
    );
    setTop(box.scrollTop);
  }, [place]);
  const count = Math.ceil(innerHeight / ROW_HEIGHT) + 10;
  const first = Math.max(0, Math.min(Math.floor(top / ROW_HEIGHT) - 5, rows.length - count));
  return (
    <aside class="list" aria-label="Students">
      <Filters />
      <div class="rows" ref={pane} onScroll={({ currentTarget }) => setTop(currentTarget.scrollTop)}>
        <ul style={{ height: rows.length * ROW_HEIGHT, paddingTop: first * ROW_HEIGHT }}>
          {rows.slice(first, first + count).map((row) => (
            <StudentRow key={row.key} row={row} />
          ))}
        </ul>
        {rows.length === 0 && <p class="empty">Nobody matches.</p>}
      </div>
    </aside>
  );
}

function Filters(): JSX.Element {
  const { find, show, sort } = state.route;
  const sizeOf = (group: string): number => state.class.rows.filter(groupTest(group)).length;
  const special = show === "mistake" ? "This mistake" : show.startsWith(HAVING) && "This comment";
  const groups = [...GROUPS, ...(special ? [{ id: show, label: special }] : [])];
  const choose = (group: string): void => {
    const members = state.class.rows.filter(groupTest(group));
    const stays = members.length === 0 || members.some(({ key }) => key === state.route.student);
    go({ show: group, student: stays ? state.route.student : members[0].key }, "replace");
  };
  return (
    <div class="list-filters">
      <input
        id="search"
        type="search"
        placeholder="Find a student"
        aria-label="Find by name or id"
        aria-keyshortcuts="/"
        autocomplete="off"
        value={find}
        onInput={({ currentTarget }) => go({ find: currentTarget.value }, "replace")}
        onKeyDown={({ key, currentTarget }) => {
          if (key !== "Enter" || listed().length === 0) return;
          go({ student: listed()[0].key });
          currentTarget.blur();
        }}
      />
      <select aria-label="Show only" value={show} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        <option value="">Everyone ({state.class.rows.length})</option>
        {groups.map(({ id, label }) => {
          const size = sizeOf(id);
          return (size > 0 || id === show) && <option key={id} value={id}>{`${label} (${size})`}</option>;
        })}
      </select>
      <select
        aria-label="Order"
        value={sort}
        onChange={({ currentTarget }) => go({ sort: currentTarget.value }, "replace")}
      >
        <option value="">Id</option>
        <option value="name">Name</option>
        <option value="grade">Grade</option>
      </select>
    </div>
  );
}

function signOf({ concern, unmarked, commented }: Cell): [kind: string, meaning: string] {
  if (concern) return ["look", concern];
  return unmarked ? ["unmarked", "Unmarked"] : commented ? ["commented", "Commented"] : ["", ""];
}

function StudentRow({ row }: { row: Row }): JSX.Element {
  const cell = row.cells[assignmentIndex()];
  const [kind, meaning] = signOf(cell);
  const current = row.key === state.route.student;
  return (
    <li>
      <button type="button" aria-current={current} tabIndex={current ? 0 : -1} onClick={() => go({ student: row.key })}>
        {kind ? <span class={`sign ${kind}`} role="img" aria-label={meaning} title={meaning} /> : <span class="sign" />}
        <bdi class="name">{nameOf(row)}</bdi>
        <span class="points muted">
          {cell.points ?? { waiting: "?", excused: "excused", absent: "–", final: "" }[cell.state]}
        </span>
      </button>
    </li>
  );
}
