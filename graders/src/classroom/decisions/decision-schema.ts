import { schemaChecker } from "../../base/schema-checker";

const text = { type: "string", maxLength: 10_000 };
const name = { type: "string", minLength: 1, maxLength: 1000 };
const points = { type: "number", minimum: -1e6, maximum: 1e6 };
const earned = { ...points, minimum: 0 };
const line = { type: "integer", minimum: 1 };
const time = { type: "string", pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d" };
const assignment = name;

const having = (required: object, optional: object = {}): object => ({
  type: "object",
  properties: { ...required, ...optional },
  required: Object.keys(required),
  additionalProperties: false,
});

function oneKindOf(kinds: Record<string, [required: object, optional?: object]>, common: object = {}): object {
  const oneOf = Object.entries(kinds).map(([kind, [required, optional]]) =>
    having({ kind: { const: kind }, ...required, by: text, at: time }, { ...optional, ...common }),
  );
  return { type: "object", discriminator: { propertyName: "kind" }, required: ["kind"], oneOf };
}

const decision = oneKindOf(
  {
    drop: [{}],
    add: [{}, { name: text }],
    grade: [{ assignment, score: earned, reason: text }],
    excuse: [{ assignment }],
    repair: [{ assignment }, { deduct: earned }],
    extension: [{ assignment, due: time }],
    time: [{ assignment, submittedAt: time }],
    partner: [{ assignment, of: name }],
    file: [{ assignment, path: name }],
    attempt: [{ assignment, number: line }],
    use: [{ assignment, copy: { type: "string", pattern: "^decisions/files/[0-9a-f]+$" } }],
    seen: [{ assignment }],
    mark: [{ assignment, criterion: name, points: earned }],
    comment: [
      { assignment, id: name },
      { text, points, reusable: name, file: name, line, endLine: line },
    ],
  },
  { reason: text, source: text, received: text, automatic: { type: ["number", "null"] }, outOf: earned },
);

const signs = { type: "array", minItems: 1, items: having({ check: text }, { hint: text }) };
const classDecision = oneKindOf({
  reusable: [
    { id: name, text },
    { assignment, points },
  ],
  waiver: [{ assignment, check: text }, { reason: text }],
  mistake: [
    { id: name, assignment, signs },
    { text, points },
  ],
});

const schemaVersion = { const: 1 };

/** Entries are ordered by the text of their times. */
const instant = { type: "string", pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z$" };

/** Each has either a decision or the key of one that is undone. */
const entriesOf = (decision: object): object => ({
  type: "array",
  items: {
    ...having({ by: text, at: instant }, { decision, undone: { type: "string" } }),
    minProperties: 3,
    maxProperties: 3,
  },
});

export const studentFileFault: (data: unknown) => string | undefined = schemaChecker(
  having({ schemaVersion, id: { type: "string" }, entries: entriesOf(decision) }),
);
export const classFileFault: (data: unknown) => string | undefined = schemaChecker(
  having({ schemaVersion, entries: entriesOf(classDecision) }),
);
