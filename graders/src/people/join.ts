import { groupBy } from "../base/group-by";
import type { Platform } from "../platforms/download";
import type { KeyKind } from "../platforms/gradebook-format";
import { PLATFORMS } from "../platforms/platforms";
import type { ClassList, Key, Person } from "./class-list";
import { idKey } from "./ids";
import { nameKey, namesAgree } from "./names";

/** Who a student is, as far as the download says. */
export interface StudentIdentity {
  id: string;
  platform: Platform;
  name?: string;
  email?: string;
  anonymous?: boolean;
  /** What the roster adds. These are tried only when the download's own ids match nobody. */
  rosterKeys?: Key[];
}

/** `doubt` follows a colon. `candidates` are the rows that the student may be. */
export type Match = { people: Person[]; group?: string } | { doubt: string; candidates: Person[] };

/** What each platform's student id counts. */
export const ID_KIND = Object.fromEntries(
  Object.values(PLATFORMS).map(({ platform, idKind }) => [platform, idKind]),
) as Record<Platform, KeyKind | undefined>;

/**
 * Finds each student's row. A join that is not certain is a doubt, never a guess.
 * `stated` holds the rows that the user chose, by student id. Nobody else is joined to those.
 */
export function join(
  students: readonly StudentIdentity[],
  list: ClassList,
  stated: ReadonlyMap<string, Person[]> = new Map(),
): Map<string, Match> {
  const taken = new Set([...stated.values()].flat());
  const others = students.filter(({ id }) => !stated.has(id));
  const match = matcher(students, list);
  const matches = new Map(others.map((student) => [student.id, match(student)]));
  const claims = [...matches].flatMap(([id, found]) =>
    "people" in found ? found.people.map((person) => ({ id, person })) : [],
  );
  for (const [person, rivals] of groupBy(claims, (claim) => claim.person)) {
    if (rivals.length === 1 && !taken.has(person)) continue;
    const doubt = `another submission also matches ${describe([person])}`;
    for (const { id } of rivals) matches.set(id, { doubt, candidates: peopleOf(matches.get(id) as Match) });
  }
  for (const [id, people] of stated) matches.set(id, { people });
  return matches;
}

export const peopleOf = (match: Match): Person[] => ("people" in match ? match.people : match.candidates);

function matcher(students: readonly StudentIdentity[], list: ClassList): (student: StudentIdentity) => Match {
  const entries = list.people.flatMap((person) => person.keys.map((key) => ({ ...key, person })));
  const byValue = groupBy(entries, ({ value }) => idKey(value));
  const byName = groupBy(list.people, ({ name }) => nameKey(name));
  const byGroup = groupBy(list.people, ({ group }) => nameKey(group ?? ""));
  const hasNames = list.people.some(({ name }) => name !== "");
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
    const { idKind, checksName } = PLATFORMS[platform];
    const key = nameKey(name);
    const members = key !== "" && platform === list.kind ? byGroup.get(key) : undefined;
    if (members) return inGroup(members, own, namesakes.get(key)?.length === 1);
    const found = own.length > 0 ? own : holders(rosterKeys);
    if (found.length > 1) return { doubt: `the id matches ${describe(found)}`, candidates: found };
    if (found.length === 1) {
      if (!checksName || name === "" || isCalled(found[0], name)) return { people: found };
      const difference = found[0].name ? "under another name" : "whose row gives no name to compare";
      return { doubt: `the id is that of ${describe(found)}, ${difference}; it may be a group's`, candidates: found };
    }
    const goesByName = idKind === undefined && [platform, "roster"].includes(list.kind);
    if (goesByName && !hasNames) return { doubt: NO_NAMES, candidates: list.people };
    const named = key === "" ? [] : (byName.get(key) ?? []);
    if (named.length === 0) return { doubt: `no row has this ${goesByName ? "name" : "id"}`, candidates: [] };
    if (!goesByName)
      return { doubt: `no row has this id; only the name matches ${describe(named)}`, candidates: named };
    if (named.length === 1 && namesakes.get(key)?.length === 1) return { people: named };
    return { doubt: `several students have this name, which matches ${describe(named)}`, candidates: named };
  };
}

export const NO_NAMES: string =
  "the download names students and the list does not; export it with the Last Name and First Name columns";

/** A group's work is found by its name. Its number may be the group's own, or one member's in a copy for each. */
function inGroup(members: Person[], numbered: Person[], isOnlyCopy: boolean): Match {
  const { group } = members[0];
  if (members.some((member) => member.group !== group))
    return { doubt: "several groups have a name like this", candidates: members };
  if (isOnlyCopy) return { people: members, group };
  const own = numbered.filter((person) => members.includes(person));
  return own.length === 1
    ? { people: own, group }
    : { doubt: "several submissions have this group's name", candidates: members };
}

/** Whether a name in a download, which may start with the group's, is this row's. A number alone is never enough. */
function isCalled({ name: own, alias, group, keys }: Person, name: string): boolean {
  if (alias === undefined) return own === "" || namesAgree(name, own);
  const stated = nameKey(name).replace(new RegExp(`${Number(keys[0].value)}$`), "");
  const isAlias = [alias, "Participant"].some((word) =>
    [word, `${group} ${word}`].some((text) => nameKey(text) === stated),
  );
  return isAlias || namesAgree(name, own);
}

function describe(people: Person[]): string {
  return people.map(({ name, keys, row }) => `${`${keys[0].value} ${name}`.trim()} (line ${row.line})`).join(" and ");
}
