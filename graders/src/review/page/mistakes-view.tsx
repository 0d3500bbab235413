import type { JSX } from "preact";
import { tidy } from "../../report/html/marks";
import { MistakeExample, MistakeHeading, symptomText } from "../../report/html/mistake-view";
import { CommentView } from "../../report/html/standing-view";
import type { Symptom } from "../../report/mistakes";
import { counted } from "../../report/wording";
import { keyOf, type OfKind, ofKind } from "../../score/decisions";
import type { FailedCheck, MistakesView } from "../protocol";
import { decideForClass, takeBackForClass } from "./actions";
import { Button, Field, Form } from "./form";
import { withFilesMasked } from "./hidden-names";
import { nameOf } from "./list";
import { go } from "./route";
import { currentAssignment, state, update } from "./state";
import { typedPoints } from "./typed-points";

type Mistake = MistakesView["mistakes"][number];

/** In the place of a mistake's id, it names the table of all failed checks. */
const ALL_CHECKS = "checks";

const choices = (): string[] => [...(state.mistakes?.mistakes ?? []).map(({ id }) => id), ALL_CHECKS];
const chosen = (): string => (choices().includes(state.route.mistake) ? state.route.mistake : choices()[0]);

export function stepMistake(by: number): void {
  const mistake = choices()[choices().indexOf(chosen()) + by];
  if (mistake) go({ mistake }, "replace");
  document.querySelector(".mistakes [aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

/** Makes a list of the chosen mistake's students, and opens one at that mistake. */
export function visitMistake(student?: string): void {
  const mistake = state.mistakes?.mistakes.find(({ id }) => id === chosen());
  if (!mistake || state.route.view !== "mistakes") return;
  go({ view: "", show: "mistake", find: "", mistake: mistake.id, student: student ?? mistake.students[0] });
}

const covers = (decision: OfKind<"mistake">, { signs }: Symptom): boolean =>
  decision.signs.some(({ check, hint }) => signs.some((sign) => sign.check === check && sign.hint === hint));

/** There are several when a later download has joined mistakes that were apart. */
function decisionsOn({ assignment, symptoms }: Mistake): OfKind<"mistake">[] {
  return ofKind(state.class.decisions, "mistake").filter(
    (decision) => decision.assignment === assignment.id && symptoms.some((symptom) => covers(decision, symptom)),
  );
}

const undecided = (mistake: Mistake): Symptom[] =>
  mistake.symptoms.filter((symptom) => !decisionsOn(mistake).some((decision) => covers(decision, symptom)));

export function MistakesPage({ mistakes, checks }: MistakesView): JSX.Element {
  const open = mistakes.find(({ id }) => id === chosen());
  const ids = new Set(open?.symptoms.flatMap(({ signs }) => signs.map(({ check }) => check)));
  return (
    <main class="two">
      <nav class="mistakes" aria-label="Mistakes">
        {mistakes.map((mistake) => (
          <button type="button" aria-current={mistake === open} onClick={() => go({ mistake: mistake.id })}>
            <MistakeHeading mistake={mistake} named={false} />
            {decisionsOn(mistake).length > 0 && <span class="sign commented" role="img" aria-label="Commented" />}
          </button>
        ))}
        <button type="button" aria-current={!open} onClick={() => go({ mistake: ALL_CHECKS })}>
          All failed and waived checks ({checks.length})
        </button>
      </nav>
      <section class="mistake-detail" key={chosen()}>
        {open ? <MistakeDetail mistake={open} /> : <h1>Failed and waived checks</h1>}
        <Checks checks={open ? checks.filter(({ id }) => ids.has(id)) : checks} />
      </section>
    </main>
  );
}

function MistakeDetail({ mistake }: { mistake: Mistake }): JSX.Element {
  const keys = new Set(mistake.students);
  const [made, ...others] = decisionsOn(mistake);
  return (
    <>
      <h1>{symptomText(mistake.symptoms[0])}</h1>
      {mistake.symptoms[0].signs.length > 0 && <ForAll mistake={mistake} made={made} form="mistake" />}
      {others.map((each) => (
        <ForAll key={each.id} mistake={mistake} made={each} form={keyOf(each)} />
      ))}
      {made && undecided(mistake).length > 0 && <ForAll mistake={mistake} form="other ways" />}
      <h2>{counted(keys.size, "student")}</h2>
      <p class="names">
        {state.class.rows
          .filter(({ key }) => keys.has(key))
          .map((row) => (
            <button type="button" data-student onClick={() => visitMistake(row.key)}>
              {nameOf(row)}
            </button>
          ))}
      </p>
      {mistake.symptoms[0].example && <h2>An example</h2>}
      <MistakeExample mistake={withFilesMasked(mistake, mistake.students[0])} />
    </>
  );
}

function ForAll({ mistake, made, form }: { mistake: Mistake; made?: OfKind<"mistake">; form: string }): JSX.Element {
  const open = undecided(mistake);
  const symptoms = mistake.symptoms.filter((each) => open.includes(each) || (made && covers(made, each)));
  const everyone = mistake.students.length > 1 ? `all ${mistake.students.length}` : "this student";
  const save = (values: Record<string, string>): void => {
    const [text, points] = [values.text || undefined, typedPoints(values.points) || undefined];
    if (!text && !points) throw new Error("Write a comment, or give points.");
    const signs = symptoms.flatMap((each, index) =>
      mistake.symptoms.length === 1 || `way${index}` in values ? each.signs : [],
    );
    if (signs.length === 0) throw new Error("Tick the failures that this is for.");
    decideForClass({
      kind: "mistake",
      // The mistake's id is its first symptom's, which must stay free for a decision about that.
      id: made?.id ?? (signs.includes(mistake.symptoms[0].signs[0]) ? mistake.id : crypto.randomUUID()),
      assignment: mistake.assignment.id,
      signs,
      text,
      points,
    });
  };
  if (state.form === form) {
    return (
      <Form title={`For ${everyone}`} save={save}>
        <Field name="text" label="Comment" kind="words" value={made?.text} />
        <Field
          name="points"
          label="Points back"
          kind="points"
          value={made?.points}
          help="Optional. Nobody gets back more than this mistake cost them."
        />
        {mistake.symptoms.length > 1 && (
          <fieldset>
            <legend>The same students fail in each of these ways. This is for:</legend>
            {symptoms.map((symptom, index) => (
              <label class="small">
                <input
                  type="checkbox"
                  name={`way${index}`}
                  defaultChecked={made ? covers(made, symptom) : symptom.heading === symptoms[0].heading}
                />{" "}
                {symptomText(symptom)}
              </label>
            ))}
          </fieldset>
        )}
      </Form>
    );
  }
  return (
    <>
      {made && <CommentView comment={{ key: made.id, text: made.text ?? "", points: made.points, stale: false }} />}
      <div class="buttons">
        <Button
          press={form === "mistake" ? "c" : undefined}
          kind={made ? undefined : "primary"}
          act={() => update({ form })}
        >
          {made
            ? `Edit for ${everyone}`
            : `Comment or give back points, for ${form === "mistake" ? everyone : "the other failures"}`}
        </Button>
        {made && <Button act={() => takeBackForClass(made)}>Take back</Button>}
      </div>
    </>
  );
}

function Checks({ checks }: { checks: FailedCheck[] }): JSX.Element | null {
  return checks.length === 0 ? null : (
    <table class="checks">
      <thead>
        <tr>
          <th scope="col">Check</th>
          <th scope="col" class="points">
            Points
          </th>
          <th scope="col" class="points">
            Failed by
          </th>
          <td />
        </tr>
      </thead>
      <tbody>
        {checks.map((check) => (
          <CheckRow key={check.id} check={check} />
        ))}
      </tbody>
    </table>
  );
}

function CheckRow({ check: { id, title, criterion, points, failed } }: { check: FailedCheck }): JSX.Element {
  const waiver = { kind: "waiver", assignment: currentAssignment().id, check: id } as const;
  const made = ofKind(state.class.decisions, "waiver").find(
    (each) => each.assignment === waiver.assignment && each.check === id,
  );
  const form = `waiver/${id}`;
  return (
    <tr>
      <th scope="row">
        {tidy(title)}{" "}
        <small class="muted">{tidy(made ? `Waived by ${made.by}. ${made.reason ?? ""}` : criterion)}</small>
        {state.form === form && (
          <Form
            title="Give everyone this check's points"
            verb="Waive"
            save={({ reason }) => decideForClass({ ...waiver, reason: reason || undefined })}
          >
            <Field name="reason" label="Reason" help="Students will read it." />
          </Form>
        )}
      </th>
      <td class="points">{points}</td>
      <td class="points">{failed}</td>
      <td class="points">
        <Button
          label={`${made ? "Restore" : "Waive"} “${tidy(title, 100)}”`}
          act={() => (made ? takeBackForClass(waiver) : update({ form }))}
        >
          {made ? "Restore" : "Waive"}
        </Button>
      </td>
    </tr>
  );
}
