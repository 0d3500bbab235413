/** `assignments/<id>/rubric.json`. `graders/schemas/rubric.schema.json` describes the same shape. */
export interface Rubric {
  schemaVersion: 1;
  id: string;
  title: string;
  /** The name that the first of the student's files exports. */
  export?: string;
  /** What students write, as paths in `student-template` and in `reference`. By default, `src/<export>.ts`. */
  files?: string[];
  /** What they are given, by such paths too. The kit's copy takes the place of any that is handed in. */
  provided?: string[];
  /** Files in `student-template` that run before each Jest file, as those of `setupFilesAfterEnv` do. */
  setup?: string[];
  /** Tests that a Jest file switches off, with `xtest`, `skip` or another's `only`, are run. */
  runSkipped?: boolean;
  /** Tests that are never run, by Jest file. A test's name is its titles, joined by spaces. */
  leaveOut?: Record<string, string[]>;
  /** Makes this an assignment in writing tests for another. It is graded only when it is named. */
  testsFor?: {
    assignment: string;
    /** The right solutions that every test must pass, each with a sentence on how it is unlike the others. */
    right?: Record<string, string>;
  };
  limits?: Partial<Limits>;
  criteria: Criterion[];
  /** Criteria that staff mark. They are no part of the automatic score or of its maximum. */
  handMarked?: Pick<Criterion, "id" | "title" | "points">[];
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
  /**
   * A Jest file whose tests are its checks, in place of the `describe` that has its id. The file is in
   * `student-template`, or in `graders/suites` if there are no `publicPoints`.
   */
  suite?: string;
  /** With `suite`, the titles of the `describe` that holds them, outermost first. By default, the rest of the file. */
  describe?: string[];
  /** A criterion in which one public check, itself with no `requires`, must pass before anything here counts. */
  requires?: string;
  sourceChecks?: SourceCheck[];
  /** With `testsFor`, these share the points. */
  mistakes?: Mistake[];
}

/** A kind of mistake, which a student's tests catch if they fail on each of its `wrong` solutions. */
export interface Mistake {
  title: string;
  wrong: string[];
  /** What to think about after a miss. */
  hint: string;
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

export const writtenFiles = (rubric: Rubric): string[] => rubric.files ?? [`src/${rubric.export}.ts`];
