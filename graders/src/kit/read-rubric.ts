import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import schema from "../../schemas/rubric.schema.json";
import { causeOf, InputError } from "../base/input-error";
import { schemaChecker } from "../base/schema-checker";
import { decodeText } from "../base/text-encoding";
import { type Criterion, type Rubric, writtenFiles } from "./rubric";
import { testsRubricFault } from "./tests-rubric";

const schemaFault = schemaChecker(schema);

export function readRubric(root: string, id: string): Rubric {
  const folder = join(root, "assignments", id);
  const refuse = (cause: string): InputError =>
    new InputError(`assignments/${id}/rubric.json cannot be used: ${cause}.`);
  let data: unknown;
  try {
    data = JSON.parse(decodeText(readFileSync(join(folder, "rubric.json"))).text);
  } catch (error) {
    throw refuse(error instanceof SyntaxError ? `it is not valid JSON (${causeOf(error)})` : causeOf(error));
  }
  const fault = schemaFault(data) ?? rubricFault(data as Rubric, id, folder);
  if (fault) throw refuse(fault);
  return data as Rubric;
}

/** The rules that a JSON Schema cannot state. */
function rubricFault(rubric: Rubric, id: string, folder: string): string | undefined {
  if (rubric.id !== id) return `its id is "${rubric.id}", but its folder is "${id}"`;
  if (!rubric.export && !rubric.files) return 'it needs "export" or "files", to say what students write';
  const both = writtenFiles(rubric).find((path) => rubric.provided?.includes(path));
  if (both) return `${both} is both written by students and provided`;
  const all = [...rubric.criteria, ...(rubric.handMarked ?? [])];
  for (const { id, points } of all) {
    if (all.filter((other) => other.id === id).length > 1) return `criterion "${id}" appears twice`;
    if (!isInHundredths(points)) return `criterion "${id}" has points with more than two decimals`;
  }
  for (const criterion of rubric.criteria) {
    const fault = criterionFault(criterion, rubric, folder);
    if (fault) return `criterion "${criterion.id}" ${fault}`;
  }
  return testsRubricFault(rubric);
}

const isInHundredths = (points: number): boolean => Number(points.toFixed(2)) === points;

function criterionFault(criterion: Criterion, rubric: Rubric, folder: string): string | undefined {
  const { points, publicPoints, sourceChecks = [] } = criterion;
  if (criterion.describe && !criterion.suite) return 'has "describe" but no "suite"';
  if (!rubric.export && sourceChecks.some(({ kind }) => kind !== "compiles" && kind !== "fits-signature"))
    return 'checks a class, so the rubric needs "export"';
  if (publicPoints > points) return `has more publicPoints (${publicPoints}) than points (${points})`;
  if (!isInHundredths(publicPoints)) return "has points with more than two decimals";
  for (const { requires } of [criterion, ...sourceChecks]) {
    if (requires === undefined) continue;
    const gate = rubric.criteria.find((other) => other.id === requires);
    if (!gate) return `requires "${requires}", which is not a criterion`;
    if (gate.requires) return `requires "${requires}", which itself requires a criterion`;
    if (gate.publicPoints === 0) return `requires "${requires}", which has no public check`;
  }
  for (const check of sourceChecks) {
    if (check.kind === "fits-signature" && !existsSync(join(folder, check.file)))
      return `names ${check.file}, which does not exist`;
  }
  return undefined;
}
