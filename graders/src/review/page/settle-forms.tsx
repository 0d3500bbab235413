import type { JSX } from "preact";
import { type Decision, type OfKind, ofKind } from "../../score/decisions";
import type { Standing } from "../../score/standing";
import { decide } from "./actions";
import { Field, Form } from "./form";
import { currentAssignment, loadedStudent, state } from "./state";
import { pointsUpTo } from "./typed-points";

type Values = Record<string, string>;

const FORMS: Record<string, (props: Standing) => JSX.Element> = {
  grade: GradeForm,
  excuse: ExcuseForm,
  extension: ExtensionForm,
  time: TimeForm,
  repair: RepairForm,
};

/** The form that is open, if it is one of these. */
export function settleForm(standing: Standing): JSX.Element | undefined {
  const Open = FORMS[state.form ?? ""];
  return Open && <Open {...standing} />;
}

function stored<Kind extends "grade" | "extension">(
  kind: Kind,
  assignment: string,
): OfKind<Kind, Decision> | undefined {
  const own = (loadedStudent()?.decisions ?? []).filter(
    (each) => "assignment" in each && each.assignment === assignment,
  );
  return ofKind(own, kind)[0];
}

function CsvWins({ assignment, override }: Standing): JSX.Element | null {
  const grade = stored("grade", assignment);
  if (!override || !loadedStudent() || (grade?.score === override.score && grade.reason === override.reason))
    return null;
  return <p class="callout warn">A row in overrides.csv wins against this, until you remove that row.</p>;
}

function Reason(props: { value?: string; required?: boolean }): JSX.Element {
  return <Field name="reason" label="Reason" help="The student will read it." {...props} />;
}

function Time(props: { label: string; value?: string }): JSX.Element {
  return <Field name="time" kind="time" required help={`In ${currentAssignment().timezone ?? "UTC"}.`} {...props} />;
}

function GradeForm(standing: Standing): JSX.Element {
  const { assignment, maxScore } = standing;
  const override = loadedStudent() && standing.override;
  const save = ({ score, reason }: Values): void => {
    if (!reason) throw new Error("Give a reason.");
    decide({ kind: "grade", assignment, score: pointsUpTo(score, maxScore), reason });
  };
  return (
    <Form title="Set the grade" save={save}>
      <CsvWins {...standing} />
      <Field
        name="score"
        label={`Grade, of ${maxScore}`}
        kind="points"
        value={override?.score}
        required
        help="No mark or rule applies on top."
      />
      <Reason value={override?.reason} required />
    </Form>
  );
}

function ExcuseForm(standing: Standing): JSX.Element {
  const save = ({ reason }: Values): void =>
    decide({ kind: "excuse", assignment: standing.assignment, reason: reason || undefined });
  return (
    <Form title="Excuse this work" verb="Excuse" save={save}>
      <CsvWins {...standing} />
      <Reason />
    </Form>
  );
}

function ExtensionForm({ assignment }: Standing): JSX.Element {
  return (
    <Form title="Give an extension" save={({ time }) => decide({ kind: "extension", assignment, due: time })}>
      <Time label="New due date" value={stored("extension", assignment)?.due.slice(0, 16)} />
    </Form>
  );
}

function TimeForm({ assignment }: Standing): JSX.Element {
  return (
    <Form
      title="Give the time of the hand-in"
      save={({ time }) => decide({ kind: "time", assignment, submittedAt: time })}
    >
      <Time label="Handed in" />
    </Form>
  );
}

function RepairForm({ assignment, maxScore, automatic }: Standing): JSX.Element {
  const save = ({ deduct }: Values): void =>
    decide({
      kind: "repair",
      assignment,
      deduct: deduct ? pointsUpTo(deduct.replace(/^[-−–]/, ""), maxScore) : undefined,
    });
  return (
    <Form title={`Accept the repair, which earns ${automatic?.repair?.score}`} verb="Accept" save={save}>
      <Field name="deduct" label="Points off" kind="points" help="Optional, for the slip." />
    </Form>
  );
}
