import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tidy } from "../../report/html/marks";
import { seekCause } from "./cursor";
import { Button } from "./form";
import { SHORTCUTS } from "./keys";
import { MistakesPage } from "./mistakes-view";
import { go, loaded, refresh } from "./route";
import { SourcePane } from "./source-pane";
import { currentStanding, loadedStudent, rowOf, state, update } from "./state";
import { StudentList } from "./student-list";
import { StudentPanel } from "./student-panel";
import { TopBar } from "./top-bar";

export function App(): JSX.Element {
  const { view } = state.route;
  return (
    <>
      <TopBar />
      <Troubles />
      {view === "mistakes" ? (
        state.mistakes && <MistakesPage {...state.mistakes} />
      ) : view ? (
        <Overview />
      ) : (
        <Students />
      )}
      {state.help && <Help />}
    </>
  );
}

function Students(): JSX.Element {
  const { student, route } = state;
  const [row, standing] = [rowOf(student?.key), currentStanding()];
  return (
    <main class="three" aria-busy={student?.key !== route.student} onClickCapture={ignoreWhileLoading}>
      <StudentList />
      {standing && <SourcePane standing={standing} />}
      {row && student && standing && <StudentPanel row={row} student={student} standing={standing} />}
    </main>
  );
}

/** Until a student has loaded, the buttons on show are about the one before. An open form is about the new one. */
function ignoreWhileLoading(event: MouseEvent): void {
  if (!loadedStudent() && !(event.target as Element).closest(".list, form")) event.stopPropagation();
}

function Overview(): JSX.Element {
  const onClick = ({ target }: MouseEvent): void => {
    const button = (target as Element).closest<HTMLElement>("[data-student]");
    const row = state.class.rows[Number(button?.dataset.student) - 1];
    if (!row) return;
    const waiting = state.class.assignments[row.cells.findIndex(({ concern }) => concern)];
    const { cause, assignment = waiting?.id ?? state.route.assignment } =
      button?.closest<HTMLElement>("[data-list]")?.dataset ?? {};
    go({ view: "", show: "", find: "", student: row.key, assignment });
    if (cause) loaded().then(() => seekCause(cause));
  };
  // biome-ignore lint: the server's components have escaped every text, and only clicks on buttons are heard
  return <main class="overview" onClick={onClick} dangerouslySetInnerHTML={{ __html: state.overview ?? "" }} />;
}

function Troubles(): JSX.Element {
  const { trouble, fault } = state;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The box takes the focus and not its button, so that a stray Enter answers nothing.
    if (trouble && !state.form) box.current?.focus();
  }, [trouble]);
  return (
    <div class="troubles" role="alert" ref={box} tabIndex={-1}>
      {trouble && (
        <p class="bad">
          <span>{trouble.message}</span>
          {trouble.choices.map(({ label, act }) => (
            <Button act={act}>{label}</Button>
          ))}
        </p>
      )}
      {!trouble &&
        [...(fault ? [fault] : []), ...state.class.faults.slice(0, 3)].map((message) => (
          <p class="warn">
            <span>{tidy(message, 600)}</span>
            <Button act={refresh}>Look again</Button>
          </p>
        ))}
    </div>
  );
}

function Help(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="help" aria-label="Keys" ref={dialog} onClose={() => update({ help: false })}>
      {Object.entries(SHORTCUTS).map(([title, shortcuts]) => (
        <section>
          <h2>{title}</h2>
          {shortcuts.map(({ keys, shown = keys.join(" "), does }) => (
            <p class="row">
              {does}
              <span class="points">
                {shown.split(" ").map((key) => (
                  <kbd class="key">{key}</kbd>
                ))}
              </span>
            </p>
          ))}
        </section>
      ))}
      <form method="dialog" class="row">
        <span class="muted">Your changes are signed “{tidy(state.class.marker, 60)}”.</span>
        <button type="submit" class="button">
          Close
        </button>
      </form>
    </dialog>
  );
}
