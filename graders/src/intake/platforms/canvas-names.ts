import type { Entry } from "../tree";

export interface CanvasEntry {
  entry: Entry;
  /** The user's id, or the code that stands for it in anonymous grading. */
  id: string;
  name?: string;
  late: boolean;
  anonymous: boolean;
  /** Absent for a text or link entry. It grows with every upload. */
  attachment?: number;
  file: string;
}

const ANONYMOUS = /^(LATE_)?anon_([A-Za-z\d]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/;

/** The entries that are named as Canvas names them. */
export function parseCanvasEntries(entries: Entry[]): CanvasEntry[] {
  const all = entries.map(readingsOf).filter((readings) => readings.length > 0);
  const certain = all.filter((readings) => readings.length === 1 && !readings[0].anonymous).flat();
  const usualId = median(certain.map(({ id }) => Number(id)));
  const usualAttachment = median(certain.flatMap(({ attachment }) => attachment ?? []));
  // Names and files can both hold numbers. Within a course, real ids lie close together, and are longer than others.
  const oddness = ({ id, attachment }: CanvasEntry): number => {
    const ofAttachment = attachment === undefined ? 0 : distance(attachment, usualAttachment);
    return distance(Number(id), usualId) / 2 + ofAttachment;
  };
  return all.map((readings) => readings.toSorted((a, b) => oddness(a) - oddness(b))[0]);
}

function readingsOf(entry: Entry): CanvasEntry[] {
  const [, late, code, attachment, file, page] = ANONYMOUS.exec(entry.name) ?? [];
  if (code) {
    const upload = page ? { file: page } : { attachment: Number(attachment), file };
    return [{ entry, id: code, late: Boolean(late), anonymous: true, ...upload }];
  }
  return [...entry.name.matchAll(/_(?=(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$)/g)].flatMap((match) => {
    const [, id, attachment, file, page] = match;
    const start = entry.name.slice(0, match.index);
    const name = start.replace(/_LATE$/, "");
    if (/[A-Z]/.test(name)) return [];
    const upload = page ? { file: page } : { attachment: Number(attachment), file };
    return [{ entry, id, name: name || undefined, late: name !== start, anonymous: false, ...upload }];
  });
}

function distance(value: number, usual: number | undefined): number {
  return usual === undefined ? -Math.log1p(value) : Math.abs(Math.log1p(value) - Math.log1p(usual));
}

function median(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
