/** `assignments/<id>/rubric.json`. `graders/schemas/rubric.schema.json` describes the same shape. */
export interface Rubric {
  schemaVersion: 1;
  id: string;
  title: string;
  /** The name that the student's file exports. The file is `src/<export>.ts`. */
  export: string;
  limits?: Partial<Limits>;
  criteria: Criterion[];
}

export interface Limits {
  /** Loop turns and function calls that one call into the student's code may take. */
  steps: number;
  memoryMb: number;
}

export interface Criterion {
  id: string;
  title: string;
  points: number;
  publicPoints: number;
  /** A criterion in which one public check, itself with no `requires`, must pass before anything here counts. */
  requires?: string;
  sourceChecks?: SourceCheck[];
}

/** A public check that needs the compiler. */
export type SourceCheck = { title: string; hint?: string; requires?: string } & (
  | { kind: "compiles" }
  /** `file`, beside the rubric, imports the export from `./<export>` and must have no type error. */
  | { kind: "fits-signature"; file: string }
  | { kind: "private-fields" }
  | { kind: "static-readonly"; names: string[] }
  /**
   * Builds each of `examples` (expressions such as `new Name(1)`), calls every public method and setter on it with
   * arguments of the declared types, and fails if a method in `observers` then answers differently.
   */
  | { kind: "no-mutator"; examples: string[]; observers: string[] }
);
