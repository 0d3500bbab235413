import { existsSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import schema from "../../schemas/rubric.schema.json";
import { InputError } from "../base/input-error";
import { installRoot } from "../base/install-root";
import { boilerplate } from "../release/boilerplate";
import { createFiles, entriesOf } from "../release/create-files";
import { type Files, only } from "../release/files";
import { blankTemplate, newCourse } from "./new-course";

export interface Scaffolded {
  /** The assignment's own files, relative to the kit. */
  paths: string[];
  startedCourse: boolean;
}

const ID = new RegExp(schema.definitions.id.pattern);
/** A class with one of these names would hide a built-in that the scaffold, or the compiler's output, needs. */
const NEEDED_GLOBALS = ["Error", "Math", "Number", "Object", "RangeError"];

/** Adds a small working assignment to the kit in `folder`, or to the built-in one. An empty folder becomes a course. */
export function newAssignment(id: string, folder: string | undefined): Scaffolded {
  const { startedCourse, add } = placeFor(id, folder);
  const assignment = boilerplate("assignment", { id, Name: className(id) });
  add(assignment);
  return { paths: [...assignment.keys()], startedCourse };
}

/** Checks that an assignment can be added there. `add` writes its files, and the course around them if there is none. */
export function placeFor(
  id: string,
  folder: string | undefined,
): { root: string; startedCourse: boolean; add(files: Files): void } {
  if (!ID.test(id))
    throw new InputError(`an id is lower-case words joined by hyphens, such as "bank-account", and "${id}" is not.`);
  if (folder === undefined && installRoot.split(sep).includes("node_modules"))
    throw new InputError("the built-in kit is part of an installed package. Name a course of your own with --kit DIR.");
  const root = folder ?? installRoot;
  const entries = entriesOf(root);
  const startedCourse = !entries.includes("assignments");
  // A new clone has `.git`, and perhaps settings, but is empty to its owner.
  const stray = entries.find((name) => !name.startsWith("."));
  if (startedCourse && stray !== undefined)
    throw new InputError(
      `${root} is neither a kit nor empty: it holds ${stray} and no assignments folder. Start a course in a new folder.`,
    );

  const refuseTaken = (paths: string[]): void => {
    const taken = paths.find((path) => existsInAnyCase(join(root, path)));
    if (taken) throw new InputError(`${taken} already exists, and nothing is overwritten. Choose another id.`);
  };
  refuseTaken([`assignments/${id}`]);
  const add = (files: Files): void => {
    refuseTaken([...files.keys()]);
    const missing = only(surroundings(root, startedCourse), (path) => !existsSync(join(root, path)));
    createFiles(root, new Map([...missing, ...files]));
  };
  return { root, startedCourse, add };
}

function className(id: string): string {
  const name = id.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase());
  if (NEEDED_GLOBALS.includes(name))
    throw new InputError(`a class named ${name} would hide JavaScript's own. Choose another id, such as "my-${id}".`);
  return name;
}

/** Windows and macOS ignore letter case, so a course must not depend on it. */
function existsInAnyCase(path: string): boolean {
  return entriesOf(dirname(path)).some((name) => name.toLowerCase() === basename(path).toLowerCase());
}

/** What the assignment needs around it. A kit that was put together by hand may have no template yet. */
function surroundings(root: string, startedCourse: boolean): Files {
  if (startedCourse) return newCourse();
  const has = (folder: string): boolean => existsSync(join(root, "student-template/tests", folder));
  if (has("helpers")) return new Map();
  const template = blankTemplate();
  const helpers = only(template, (path) => path.startsWith("student-template/tests/helpers/"));
  if (helpers.size === 0)
    throw new InputError("this course lacks student-template/tests/helpers. Copy that folder from Rollcall's own.");
  return has("support") ? helpers : template;
}
