import type { Entry } from "../tree";
import { review } from "../wording";
import type { UnusedEntry } from "./handed-in";
import { contentOf, groupsOf, type HandIn, type Layout, setAside } from "./layout";

/** The students who are in no group have no number in a download of groups. */
const ENTRY = /^(.*?)(?:_(\d+))?_assignsubmission_([a-z\d]+)(?:_(.*))?$/;

interface MoodleEntry {
  entry: Entry;
  name: string;
  id?: string;
  type: string;
  file?: string;
}

export const moodle: Layout = {
  platform: "moodle",

  claim: (entries) => entries.filter(({ name }) => ENTRY.test(name)),

  async sort(claimed) {
    const unused: UnusedEntry[] = [];
    const groups = groupsOf(claimed.map(parse), ({ id, name }) => `${id} ${name}`);
    return { handIns: groups.map((own) => handInOf(own, unused)), unused };
  },
};

function parse(entry: Entry): MoodleEntry {
  const [, name, id, type, file] = ENTRY.exec(entry.name) as RegExpExecArray;
  return { entry, name, id, type, file };
}

function handInOf(own: MoodleEntry[], unused: UnusedEntry[]): HandIn {
  const [{ id, name }] = own;
  const files = own.filter(({ type }) => type === "file");
  const entries = files.map(({ entry, file }) => (file ? { ...entry, name: file } : contentOf(entry)));
  const handIn: HandIn = { id: id ?? name, name, notes: [], entries };
  handIn.entered = own
    .filter(({ type }) => type !== "file")
    .map(({ entry, file }) => (file ? { ...entry, name: file } : contentOf(entry)));
  if (id !== undefined) handIn.returnTo = [{ entry: `${name.replaceAll("_", " ")}_${id}_assignsubmission_file` }];
  if (files.length === 0) handIn.notes.push(review("Only a text entry was handed in, with no file."));
  else
    unused.push(
      ...own.filter(({ type }) => type !== "file").map(({ entry }) => setAside(entry, "a text entry beside files")),
    );
  if (id === undefined) {
    handIn.anonymous = true;
    handIn.notes.push(review("Moodle gives no participant or group number for this submission."));
  }
  return handIn;
}
