import { groupBy } from "../base/group-by";
import type { Platform } from "../intake/platforms/download";
import type { ClassList, Key, Person } from "./class-list";
import { idKey } from "./ids";
import type { KeyKind } from "./list-columns";
import { nameKey, namesAgree } from "./names";

/** Who a student is, as far as the download says. */
export interface Known {
  id: string;
  platform: Platform;
  name?: string;
  email?: string;
  anonymous?: boolean;
  /** What the roster adds. These are tried only when the download's own ids match nobody. */
  rosterKeys?: Key[];
}

/** `doubt` follows a colon. `candidates` are the rows that the student may be. */
export type Match = { people: Person[] } | { doubt: string; candidates: Person[] };

/** What a download's student id counts. Brightspace's is internal, and is in none of its exports. */
export const ID_KIND: Record<Platform, KeyKind | undefined> = {
  canvas: "canvas",
  moodle: "moodle",
  blackboard: "username",
  brightspace: undefined,
  gradescope: "number",
  plain: "any",
};

/**
 * Finds each student's row. A join that is not certain is a doubt, never a guess.
 * `stated` holds the rows that the user chose, by student id. Nobody else is joined to those.
 */
export function join(
  students: readonly Known[],
  list: ClassList,
  stated: ReadonlyMap<string, Person[]> = new Map(),
): Map<string, Match> {
  const taken = new Set([...stated.values()].flat());
  const others = students.filter(({ id }) => !stated.has(id));
  const match = matcher(students, list);
  const matches = new Map(others.map((student) => [student.id, match(student)]));
  const claims = [...matches].flatMap(([id, found]) => ("people" in found ? [{ id, person: found.people[0] }] : []));
  for (const [person, rivals] of groupBy(claims, (claim) => claim.person)) {
    if (rivals.length === 1 && !taken.has(person)) continue;
    const doubt = `another submission also matches ${describe([person])}`;
    for (const { id } of rivals) matches.set(id, { doubt, candidates: [person] });
  }
  for (const [id, people] of stated) matches.set(id, { people });
  return matches;
}

function matcher(students: readonly Known[], list: ClassList): (student: Known) => Match {
  const entries = list.people.flatMap((person) => person.keys.map((key) => ({ ...key, person })));
  const byValue = groupBy(entries, ({ value }) => idKey(value));
  const byName = groupBy(list.people, ({ name }) => nameKey(name));
  const namesakes = groupBy(students, ({ name }) => nameKey(name ?? ""));
  const holders = (keys: { kind?: KeyKind; value: string }[]): Person[] => {
    const found = keys.flatMap(({ kind, value }) => {
      // A simple roster's columns are the instructor's own, so their labels do not say whose ids they hold.
      const anyKind = list.kind === "roster" || kind === "any" || value.includes("@");
      const alike = (byValue.get(idKey(value)) ?? []).filter((entry) => anyKind || entry.kind === kind);
      const exact = alike.filter((entry) => entry.value === value);
      return exact.length > 0 ? exact : alike;
    });
    return [...new Set(found.map(({ person }) => person))];
  };

  return ({ id, platform, name = "", email, anonymous, rosterKeys = [] }) => {
    const own = holders([{ kind: ID_KIND[platform], value: id }, ...(email ? [{ value: email }] : [])]);
    if (anonymous) return { doubt: "the download is anonymous, or gives no id", candidates: [] };
    const found = own.length > 0 ? own : holders(rosterKeys);
    if (found.length > 1) return { doubt: `the id matches ${describe(found)}`, candidates: found };
    if (found.length === 1) {
      // A Moodle group's id, or an internal Brightspace id, can equal an unrelated student's.
      const needsName = (platform === "moodle" || platform === "brightspace") && name !== "" && found[0].name !== "";
      if (!needsName || namesAgree(name, found[0].name)) return { people: found };
      return {
        doubt: `the id is that of ${describe(found)}, under another name; it may be a group's`,
        candidates: found,
      };
    }
    const key = nameKey(name);
    const named = key === "" ? [] : (byName.get(key) ?? []);
    if (named.length === 0) return { doubt: "no row has this id", candidates: [] };
    if (platform !== "brightspace" || !["brightspace", "roster"].includes(list.kind))
      return { doubt: `no row has this id; only the name matches ${describe(named)}`, candidates: named };
    if (named.length === 1 && namesakes.get(key)?.length === 1) return { people: named };
    return { doubt: `several students have this name, which matches ${describe(named)}`, candidates: named };
  };
}

function describe(people: Person[]): string {
  return people.map(({ name, keys, row }) => `${`${keys[0].value} ${name}`.trim()} (line ${row.line})`).join(" and ");
}
