import type { JSX } from "preact";
import type { Mistake, Symptom } from "../mistakes";
import { counted } from "../wording";
import { FailureView } from "./finding-view";
import { tidy } from "./marks";

const EXAMPLES_SHOWN = 4;

export function symptomText({ example, heading }: Symptom): string {
  return tidy(example ? (example.hint ?? `Failed: ${example.title}`) : heading);
}

/** How many made a mistake, and what it is. `named` adds the assignment. */
export function MistakeHeading({ mistake, named }: { mistake: Mistake<unknown>; named: boolean }): JSX.Element {
  const { assignment, symptoms, students } = mistake;
  const headings = new Set(symptoms.filter(({ example }) => example).map(({ heading }) => heading));
  const more =
    symptoms.length > 1 &&
    `the same ${students.length > 1 ? "students fail" : "student fails"} in ${symptoms.length} ways`;
  return (
    <>
      <b title={counted(students.length, "student")}>{students.length}</b>
      <span>
        {symptomText(symptoms[0])}
        {symptoms
          .slice(1, EXAMPLES_SHOWN)
          .map((symptom) => symptom.example?.hint && <span class="also">Also: {symptomText(symptom)}</span>)}
        <span class="muted">{tidy([named && assignment.title, ...headings, more].filter(Boolean).join(" · "))}</span>
      </span>
    </>
  );
}

/** The first student's failures. The heading has given the first one's hint. */
export function MistakeExample({ mistake }: { mistake: Mistake<unknown> }): JSX.Element {
  const examples = mistake.symptoms.flatMap(({ example }) => example ?? []);
  return (
    <>
      {examples.slice(0, EXAMPLES_SHOWN).map((example, index) => (
        <FailureView check={index === 0 ? { ...example, hint: undefined } : example} listings={[]} />
      ))}
      {examples.length > EXAMPLES_SHOWN && <p class="muted remark">And {examples.length - EXAMPLES_SHOWN} more.</p>}
    </>
  );
}
