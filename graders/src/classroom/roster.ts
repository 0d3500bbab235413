import { groupBy } from "../base/group-by";
import { InputError } from "../base/input-error";
import { type ClassList, type Key, type Person, readClassList } from "../people/class-list";
import { ID_KIND, join, peopleOf, type StudentIdentity } from "../people/join";
import { nameKey } from "../people/names";

/** A group's has no name or ids, and the longest of its members' extensions. */
export type RosterRow = Person & { unevenlyExtended?: boolean };

export interface Attendance {
  /** The roster's row for each student who certainly has one, by id. */
  rows: Map<string, RosterRow>;
  /** On the roster, and certainly not among the students. */
  absent: StudentIdentity[];
  /** Why a student has no row, by id. */
  doubts: Map<string, string>;
  /** Each student's id, by the other one that they had while they had handed in nothing. */
  formerIds: Map<string, string>;
}

/** Reads a file of ids and names, or a platform's own export. A student who is listed twice counts once. */
export function readRoster(path: string): ClassList {
  const list = readClassList(path, 'a column named "id", "username" or "email"');
  if (list.people.length === 0) throw new InputError(`${path} lists no students. Add a row for each.`);
  const people = [...groupBy(list.people, ({ keys }) => keys[0].value)].map(([id, [first, ...repeats]]) => {
    const other = repeats.find(({ name }) => nameKey(name) !== nameKey(first.name));
    if (!other) return first;
    throw new InputError(
      `${path} lines ${first.row.line} and ${other.row.line} give the id ${id} to both ${first.name} and ${other.name}. Correct one.`,
    );
  });
  return { ...list, people };
}

export function takeAttendance(students: readonly StudentIdentity[], roster: ClassList): Attendance {
  const rows = new Map<string, RosterRow>();
  const doubts = new Map<string, string>();
  const seen = new Set<Person>();
  for (const [id, match] of join(students, roster)) {
    if ("people" in match) rows.set(id, match.group ? rowOfGroup(match.people) : match.people[0]);
    else doubts.set(id, match.doubt);
    for (const person of peopleOf(match)) seen.add(person);
  }
  const platform = students[0]?.platform ?? "plain";
  const ids = new Set(students.map(({ id }) => id));
  // The id that the download would use, where the roster has it, so that it stays the same if the work comes in later.
  const keyOf = ({ keys }: Person): Key => keys.find(({ kind }) => kind === ID_KIND[platform]) ?? keys[0];
  const formerIds = new Map([...rows].flatMap(([id, row]) => (row.keys.length > 0 ? [[keyOf(row).value, id]] : [])));
  const absent = roster.people
    .filter((person) => !seen.has(person))
    .map((person): StudentIdentity => {
      const key = keyOf(person);
      const id = ids.has(key.value) ? `${key.value} (roster)` : key.value;
      ids.add(id);
      rows.set(id, person);
      const isPlatformId = key.kind === ID_KIND[platform] || (key.kind === "any" && platform !== "brightspace");
      return { id, platform: isPlatformId ? platform : "plain", name: person.name || undefined };
    });
  for (const id of ids) formerIds.delete(id);
  return { rows, absent, doubts, formerIds };
}

function rowOfGroup(members: Person[]): RosterRow {
  const extensions = new Set(members.map(({ extendedTo }) => extendedTo));
  const extendedTo = [...extensions].filter(Boolean).sort().at(-1);
  return { ...members[0], name: "", keys: [], extendedTo, unevenlyExtended: extensions.size > 1 };
}
