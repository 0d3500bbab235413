import type { SourceLocation } from "../../base/source-file";

/** An argument to try, as data. */
export type Sample =
  | { value: string | number | boolean | null | undefined }
  /** The object under test, or another example. */
  | { example: "subject" | "other" }
  /** What another example's observer returns, which is likely to be a valid argument. */
  | { observer: string }
  | { items: Sample[] }
  | { fields: [string, Sample][] }
  | { returns: Sample };

/** A public method or setter, and the argument lists to try on it. */
export interface ProbedMember {
  name: string;
  kind: "method" | "setter";
  isStatic: boolean;
  attempts: Sample[][];
  location?: SourceLocation;
}

/** A call that changed an object, in words. */
export interface Mutation {
  /** In place of the rubric's, which is about members that are meant to change something. */
  hint?: string;
  message: string;
  location?: SourceLocation;
}

/** The part of a `no-mutator` check that runs. */
export interface Probe {
  members: ProbedMember[];
  observers: string[];
  examples: string[];
}
