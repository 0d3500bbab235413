import schema from "../../schemas/score.schema.json";
import { jsonText } from "../base/json-text";
import { schemaChecker } from "../base/schema-checker";
import type { Score } from "./score";

/** Says why some data is not a score, or returns `undefined` when it is one. */
export const scoreFault: (data: unknown) => string | undefined = schemaChecker(schema);

/** The text of a score file. Nothing that breaks the schema is ever written. */
export function scoreJson(score: Score): string {
  const fault = scoreFault(score);
  if (fault) throw new Error(`the score does not fit its schema: ${fault}`);
  return jsonText(score);
}
