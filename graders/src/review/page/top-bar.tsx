import type { JSX } from "preact";
import { Bar, tidy } from "../../report/html/marks";
import { Button } from "./form";
import { toggleNames } from "./keys";
import { isOpen } from "./list";
import { go, nextOpen } from "./route";
import { canUndo, undo } from "./saving";
import { assignmentIndex, currentAssignment, state, update, VIEWS } from "./state";

export function TopBar(): JSX.Element {
  const { view, anonymous } = state.route;
  const cells = state.class.rows.map((row) => row.cells[assignmentIndex()]).filter((cell) => cell.state !== "absent");
  const done = cells.filter((cell) => !isOpen(cell)).length;
  return (
    <header class="top">
      <AssignmentChoice />
      <nav aria-label="Views">
        {Object.entries(VIEWS).map(([id, label], index) => (
          <button
            type="button"
            aria-current={id === (view || "students")}
            onClick={() => go({ view: index ? id : "" })}
          >
            {label}
          </button>
        ))}
      </nav>
      <p class="said muted" role="status">
        {state.trouble ? `${state.unsaved} not saved` : state.unsaved > 0 ? "Saving…" : state.said}
      </p>
      {canUndo() && (
        <Button press="u" kind="quiet" act={undo}>
          Undo
        </Button>
      )}
      <div class="progress">
        <span>{`${done} of ${cells.length} done`}</span>
        <Bar share={done / (cells.length || 1)} tone="good" />
      </div>
      <Button press="n" act={nextOpen}>
        Next to do
      </Button>
      <Button press="h" kind="quiet" act={toggleNames}>
        {anonymous ? "Show names" : "Hide names"}
      </Button>
      <Button press="?" kind="quiet" act={() => update({ help: true })}>
        Keys
      </Button>
    </header>
  );
}

function AssignmentChoice(): JSX.Element {
  const { assignments, rows } = state.class;
  const { id, title } = currentAssignment();
  if (assignments.length === 1) return <b class="subject">{tidy(title, 60)}</b>;
  return (
    <select
      class="subject"
      aria-label="Assignment"
      value={id}
      onChange={({ currentTarget }) => go({ assignment: currentTarget.value })}
    >
      {assignments.map((each, index) => {
        const open = rows.filter(({ cells }) => isOpen(cells[index])).length;
        return <option value={each.id}>{tidy(each.title, 60) + (open > 0 ? ` (${open} to do)` : "")}</option>;
      })}
    </select>
  );
}
