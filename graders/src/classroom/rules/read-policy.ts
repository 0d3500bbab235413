import { existsSync, readFileSync, statSync } from "node:fs";
import Ajv, { type ErrorObject } from "ajv";
import { IANAZone } from "luxon";
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import schema from "../../../schemas/policy.schema.json";
import { causeOf, InputError } from "../../base/input-error";
import { decodeText } from "../../base/text-encoding";
import type { HandCriterion, Policy } from "../../score/policy";
import { readTime } from "./read-time";

interface PolicyFile extends Pick<Policy, "timezone" | "late" | "slips"> {
  due?: string | Record<string, string>;
  handMarked?: { id: string; title?: string; points: number; assignment?: string }[];
}

type Path = (string | number)[];

const MOST_BYTES = 100_000;

/** Reads `policy.yaml`, which need not exist. `named` gives the id of the assignment that a label means, or throws. */
export function readPolicy(path: string, named: (label: string) => string): (assignment: string) => Policy {
  if (!existsSync(path)) return () => ({});
  const { data, at } = parsed(path);
  const check = new Ajv({ allowUnionTypes: true, validateSchema: false, meta: false, verbose: true }).compile(schema);
  if (!check(data)) {
    const [error] = check.errors as ErrorObject[];
    const place = error.instancePath.split("/").slice(1);
    at([...place, ...(error.params.additionalProperty ? [error.params.additionalProperty] : [])], () =>
      refuse(schemaFault(error, place.filter((part) => !/^\d+$/.test(part)).join(".") || "the file")),
    );
  }
  const { timezone, due, late, slips, handMarked = [] } = data as PolicyFile;
  at(["timezone"], () => {
    if (timezone !== undefined && !IANAZone.isValidZone(timezone))
      refuse(`"${timezone}" is not a time zone. Name one as in America/Toronto.`);
  });
  if (late && due === undefined)
    at(["late"], () => refuse('late work needs a due date. Add a line such as "due: 2026-10-02 23:59".'));

  const dueForAll = typeof due === "string" ? at(["due"], () => readTime(due, "deadline")) : undefined;
  const dues = new Map(
    Object.entries(typeof due === "object" ? due : {}).map(([label, text]) =>
      at(["due", label], () => [named(label), readTime(text, "deadline")] as const),
    ),
  );
  const criteria: (HandCriterion & { assignment?: string })[] = [];
  for (const [index, { id, title = id, points, assignment: label }] of handMarked.entries()) {
    at(["handMarked", index], () => {
      const assignment = label === undefined ? undefined : named(label);
      if (Number(points.toFixed(2)) !== points) refuse(`${id} has points with more than two decimals.`);
      if (criteria.some((other) => other.id === id && (!assignment || (other.assignment ?? assignment) === assignment)))
        refuse(`${id} appears twice. Keep one.`);
      criteria.push({ id, title, points, assignment });
    });
  }
  return (wanted) => ({
    timezone,
    due: dues.get(wanted) ?? dueForAll,
    late,
    slips,
    handMarked: criteria.flatMap(({ assignment = wanted, ...criterion }) => (assignment === wanted ? criterion : [])),
  });
}

function refuse(cause: string): never {
  throw new InputError(cause);
}

/** `at` puts the file and the line of a place in it before any refusal that `read` makes. */
function parsed(path: string): { data: unknown; at: <Value>(place: Path, read: () => Value) => Value } {
  let text: string;
  try {
    if (statSync(path).size > MOST_BYTES) refuse(`it is over ${MOST_BYTES / 1000} kB`);
    text = decodeText(readFileSync(path)).text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  } catch (error) {
    refuse(`cannot read ${path}: ${causeOf(error)}.`);
  }
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const line = (offset: number): string => `${path} line ${lineCounter.linePos(offset).line}`;
  const [error] = document.errors;
  if (error) refuse(`${line(error.pos[0])}: this is not valid YAML. ${error.message.replace(/\.$/, "")}.`);
  const at = <Value>(place: Path, read: () => Value): Value => {
    try {
      return read();
    } catch (fault) {
      refuse(`${line(offsetOf(document, place))}: ${causeOf(fault)}`);
    }
  };
  return { data: at([], () => document.toJS() ?? {}), at };
}

function offsetOf(document: Document, place: Path): number {
  const parent = place.length > 1 ? document.getIn(place.slice(0, -1), true) : document.contents;
  const pair = isMap(parent) && parent.items.find(({ key }) => isScalar(key) && String(key.value) === place.at(-1));
  const node = pair ? pair.key : document.getIn(place, true);
  return isNode(node) ? (node.range?.[0] ?? 0) : 0;
}

const TYPE_NAMES: Record<string, string> = {
  object: 'a set of "key: value" pairs',
  array: "a list",
  number: "a number",
  integer: "a whole number",
  string: "text",
  "string,object": "a date and time, as in 2026-10-02 23:59",
};

function schemaFault({ keyword, params, message, parentSchema, data }: ErrorObject, name: string): string {
  if (keyword === "additionalProperties") {
    const keys = Object.keys(parentSchema?.properties).join(", ");
    return `${name} has the unknown key "${params.additionalProperty}". Choose from ${keys}.`;
  }
  if (keyword === "required") return `${name} needs ${params.missingProperty}.`;
  const rule = keyword === "type" ? `must be ${TYPE_NAMES[String(params.type)]}` : message;
  return `${name} ${rule}, not ${data === null ? "empty" : JSON.stringify(data).slice(0, 60)}.`;
}
