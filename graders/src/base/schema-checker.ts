import Ajv, { type ErrorObject, type ValidateFunction } from "ajv";

/** Returns a function that says what is wrong with some data, or `undefined` when it fits the schema. */
export function schemaChecker(schema: object): (data: unknown) => string | undefined {
  let validate: ValidateFunction | undefined;
  return (data) => {
    // A test checks the schemas themselves, which would otherwise double the cost of every start.
    validate ??= new Ajv({
      discriminator: true,
      allowUnionTypes: true,
      validateSchema: false,
      meta: false,
      code: { optimize: false },
    }).compile(schema);
    return validate(data) ? undefined : describe((validate.errors as ErrorObject[])[0]);
  };
}

function describe({ instancePath, message, params }: ErrorObject): string {
  const place =
    instancePath
      .slice(1)
      .replace(/\/(\d+)/g, "[$1]")
      .replaceAll("/", ".") || "the top level";
  if (params.additionalProperty) return `${place} has the unknown field "${params.additionalProperty}"`;
  if (params.tagValue) return `${place} has the unknown ${params.tag} "${params.tagValue}"`;
  const allowed = params.allowedValues ?? params.allowedValue;
  return `${place} ${message}${allowed === undefined ? "" : ` (${[allowed].flat().join(", ")})`}`;
}
