import { groupBy } from "../base/group-by";
import { InputError } from "../base/input-error";
import type { ClassList, Person } from "../people/class-list";
import { idFinder, idKey } from "../people/ids";
import { readSheet } from "../sheet/read-sheet";
import { cellAt, columnOf } from "../sheet/sheet";

/** Reads which rows of the export belong to which student id. An id with several rows is a group's. */
export function readMap(path: string, ids: readonly string[], list: ClassList): Map<string, Person[]> {
  const isHeader = (cells: string[]): boolean => columnOf(cells, "id") >= 0 && columnOf(cells, "gradebook id") >= 0;
  const sheet = readSheet(path, { needs: "the columns id and gradebook_id", isHeader });
  const findId = idFinder(ids);
  const entries = list.people.flatMap((person) => person.keys.map(({ value }) => ({ key: idKey(value), person })));
  const byKey = groupBy(entries, ({ key }) => key);
  const owners = new Map<Person, string>();
  for (const row of sheet.rows) {
    const refuse = (cause: string): InputError => new InputError(`${path} line ${row.line}: ${cause}`);
    const [typed, theirs] = ["id", "gradebook id"].map((label) => cellAt(row, columnOf(sheet.header, label)));
    const id = findId(typed);
    if (id === undefined) throw refuse(`no student has the id "${typed}". Use an id from grades.csv.`);
    const key = idKey(list.kind === "moodle" ? theirs.replace(/^[^\d@]+(?=\d+$)/, "") : theirs);
    const [person, other] = new Set(byKey.get(key)?.map((entry) => entry.person));
    if (!person || other)
      throw refuse(
        `${person ? "more than one" : "no"} row of ${list.sheet.path} has the id "${theirs}". Use one that is unique there.`,
      );
    if ((owners.get(person) ?? id) !== id)
      throw refuse(`"${theirs}" is already given to ${owners.get(person)}. Keep one.`);
    owners.set(person, id);
  }
  return groupBy(owners.keys(), (person) => owners.get(person) as string);
}
