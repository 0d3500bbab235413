import type { JSX } from "preact";
import { Badge, tidy } from "../../report/html/marks";
import { keyOf } from "../../score/decisions";
import type { HandMark, Standing } from "../../score/standing";
import { decide, giveFullMarks, takeBack } from "./actions";
import { Button, closeForm, Key } from "./form";
import { loadedStudent, state } from "./state";
import { pointsUpTo } from "./typed-points";

const fields = (): HTMLInputElement[] => [...document.querySelectorAll<HTMLInputElement>(".hand-marks input")];

export function focusMark(): void {
  const field = fields().find(({ value }) => value === "") ?? fields()[0];
  field?.focus();
  field?.select();
}

export function HandMarks({
  standing: { assignment, handMarks, concerns },
}: {
  standing: Standing;
}): JSX.Element | null {
  return handMarks.length === 0 ? null : (
    <div class="hand-marks">
      <div class="row">
        <h3>
          Marks <Key>m</Key>
        </h3>
        {handMarks.some(({ score }) => score === null) && (
          <Button press="f" act={giveFullMarks}>
            Full marks
          </Button>
        )}
      </div>
      {handMarks.map((mark) => (
        <MarkField
          key={`${state.route.student} ${assignment} ${mark.id}`}
          assignment={assignment}
          mark={{ ...mark, stale: mark.stale && concerns.length > 0 }}
        />
      ))}
    </div>
  );
}

/** Saves on Enter and on leaving it. An empty field takes the mark back. */
function MarkField({ assignment, mark }: { assignment: string; mark: HandMark }): JSX.Element {
  const stored = loadedStudent() ? String(mark.score ?? "") : "";
  const choice = { kind: "mark", assignment, criterion: mark.id, points: 0 } as const;
  const save = (field: HTMLInputElement): void => {
    try {
      if (field.value.trim() === "") takeBack(keyOf(choice));
      else decide({ ...choice, points: pointsUpTo(field.value, mark.points) });
    } catch (error) {
      field.setCustomValidity((error as Error).message);
      field.reportValidity();
    }
  };
  const onKeyDown = ({ key, currentTarget: field }: JSX.TargetedKeyboardEvent<HTMLInputElement>): void => {
    if (key === "Escape") field.value = stored;
    if (key !== "Enter") return;
    const next = fields()[fields().indexOf(field) + 1];
    field.blur();
    if (!field.validity.valid) field.reportValidity();
    else if (next) next.select();
    else closeForm();
  };
  // Once nothing is waiting to be saved, the field says what is on disk, even after an undo or a discarded change.
  const showStored = (field: HTMLInputElement | null): void => {
    if (!field || field === document.activeElement || state.unsaved > 0) return;
    field.value = stored;
    field.setCustomValidity("");
  };
  return (
    <label class="row">
      <span>
        {tidy(mark.title)} {mark.stale && <Badge tone="warn">source changed</Badge>}
      </span>
      <span class="points muted">
        <input
          ref={showStored}
          inputMode="decimal"
          autocomplete="off"
          onInput={({ currentTarget }) => currentTarget.setCustomValidity("")}
          onChange={({ currentTarget }) => save(currentTarget)}
          onKeyDown={onKeyDown}
        />{" "}
        <span class="most">/ {mark.points}</span>
      </span>
    </label>
  );
}
