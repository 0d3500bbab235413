import { groupBy } from "../../base/group-by";
import { InputError } from "../../base/input-error";
import { nameKey, namesAgree, platformName } from "../../people/names";
import type { Download } from "../../platforms/download";
import { PLATFORMS } from "../../platforms/platforms";
import type { ClassFolder } from "../folder/class-folder";

/** Refuses a download whose ids mean other people than the folder's, so that nobody gets another's grade or marks. */
export function refuseOtherPeople(folder: ClassFolder, download: Download): void {
  refuseOtherPlatform(folder, download);
  if (PLATFORMS[download.platform].checksName) refuseNewNumbers(folder, download);
}

function refuseOtherPlatform({ dir, graded }: ClassFolder, { platform }: Download): void {
  const earlier = [...graded.values()].map(({ record }) => record.student.platform).find((each) => each !== "plain");
  if (!earlier || platform === "plain" || platform === earlier) return;
  throw new InputError(
    `${dir} holds a class from ${platformName(earlier)}, and this download is from ${platformName(platform)}. Choose another --out.`,
  );
}

/** One new name may be a change of name. A name that has left its own number is not, and nor are many. */
function refuseNewNumbers({ dir, graded }: ClassFolder, { platform, students }: Download): void {
  const stored = [...graded.values()].map(({ record }) => record.student).filter((each) => each.platform === platform);
  const [before, now] = [personalNames(stored), personalNames(students)];
  const returning = [...now].flatMap(([id, name]) => (before.has(id) ? { id, name, was: before.get(id) ?? "" } : []));
  const renamed = returning.filter(({ name, was }) => !namesAgree(name, was));
  const held = new Set([...before.values()].map(nameKey));
  const present = new Set([...now.values()].map(nameKey));
  const areMany = renamed.length > Math.max(1, returning.length / 2);
  const first = renamed.find(({ name, was }) => areMany || held.has(nameKey(name)) || present.has(nameKey(was)));
  if (!first) return;
  throw new InputError(
    `${first.id} is ${first.was} in ${dir}, and ${first.name} in this download. Its numbers mean other people, as those of another Moodle assignment do. Choose another --out.`,
  );
}

/** By id. An anonymous student's name is shared or numbered, and so may be a group's. */
function personalNames(students: { id: string; name?: string }[]): Map<string, string> {
  const alike = [...groupBy(students, ({ name }) => nameKey(name ?? ""))];
  return new Map(alike.flatMap(([key, [{ id, name = "" }, twin]]) => (twin || !/^\D+$/.test(key) ? [] : [[id, name]])));
}
