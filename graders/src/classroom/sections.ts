import { printableLine } from "../base/printable";

/** A titled list of students for the terminal. */
export interface Section {
  title: string;
  rows: [who: string, detail: string][];
}

const WIDEST_LABEL = 36;

/** Lays out some opening lines and the sections that have rows. Any text may be a student's, so all is made printable. */
export function sectionsText(opening: string[], sections: Section[]): string {
  const blocks = sections
    .filter(({ rows }) => rows.length > 0)
    .map(({ title, rows }) => {
      const width = rows.reduce((widest, [who]) => Math.max(widest, Math.min(who.length, WIDEST_LABEL)), 0);
      return [
        `${title} (${rows.length})`,
        ...rows.map(([who, detail]) => `  ${who.padEnd(width)}  ${detail}`.trimEnd()),
      ];
    });
  return [opening, ...blocks].map((lines) => `${lines.map(printableLine).join("\n")}\n`).join("\n");
}
