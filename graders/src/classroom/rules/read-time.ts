import { DateTime } from "luxon";
import { InputError } from "../../base/input-error";
import { shorten } from "../../base/printable";

const CLOCK =
  /(?:^|[\s,]+|T)(?:at )?(\d{1,2})(?::(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(?:([ap])\.?m\.?)?| ?([ap])\.?m\.?) ?(Z|UTC|GMT|(?:UTC|GMT)?[+-]\d\d(?::?\d\d)?)?$/i;
const YEAR_FIRST = ["yyyy-M-d", "yyyy/M/d", "yyyy.M.d", "yyyyMMdd"];
const NAMED = ["MMM d yyyy", "MMMM d yyyy", "d MMM yyyy", "d MMMM yyyy", "d-MMM-yyyy", "d-MMM-yy"];
const DAYS = [
  ...YEAR_FIRST,
  "d.M.yyyy",
  "d.M.yy",
  ...NAMED,
  ...NAMED.flatMap((format) => [`EEE ${format}`, `EEEE ${format}`]),
];
const YEAR_LAST = { month: ["M/d/yyyy", "M/d/yy", "M-d-yyyy"], day: ["d/M/yyyy", "d/M/yy", "d-M-yyyy"] };

/** Which comes first in a date such as 10/02/2026. */
export type DateOrder = keyof typeof YEAR_LAST;

/** The order that some of a column's dates must have, if none must have the other. */
export function dateOrderIn(cells: readonly string[]): DateOrder | undefined {
  const pairs = cells.map((cell) => (/^(\d\d?)[/-](\d\d?)[/-]\d/.exec(cell) ?? []).map(Number));
  const [day, month] = [1, 2].map((place) => pairs.some((pair) => pair[place] > 12));
  return day === month ? undefined : day ? "day" : "month";
}

/** Every day that the text could mean, in ISO 8601. */
function daysIn(text: string, order?: DateOrder): string[] {
  const plain = text.replace(/(?<=\d)(st|nd|rd|th)\b|,|(?<=[a-z])\./gi, "").replace(/\bSept\b/i, "Sep");
  const read = (format: string): string[] => {
    const day = DateTime.fromFormat(plain, format, { zone: "UTC", locale: "en-US" });
    return day.isValid && day.year >= 2000 && day.year < 2200 ? [day.toISODate()] : [];
  };
  if (/^\d{4}-\d\d-\d\d$/.test(plain)) return DateTime.fromISO(plain, { zone: "UTC" }).isValid ? [plain] : [];
  return [...new Set([...DAYS, ...(order ? YEAR_LAST[order] : Object.values(YEAR_LAST).flat())].flatMap(read))];
}

/**
 * Reads a date and time as people type it, and gives it in ISO 8601, with an offset only if it had one.
 * A `deadline` with no time of day is the end of that day.
 */
export function readTime(typed: string, meaning: "deadline" | "moment", order?: DateOrder): string {
  const text = shorten(typed, 80).normalize("NFKC").replace(/\s+/g, " ").trim();
  const refuse = (cause: string): InputError => new InputError(`"${text}" ${cause}. Write it as in 2026-10-02 23:59.`);
  const clock = CLOCK.exec(text);
  const days = daysIn(text.slice(0, clock?.index), order);
  if (days.length === 0) throw refuse("is not a date and time");
  if (days.length > 1) throw refuse(`could be ${days.join(" or ")}`);
  if (!clock) {
    if (meaning === "moment") throw refuse("has no time of day");
    return `${days[0]}T23:59:59`;
  }
  const [, hours, minute = "00", second = "00", afterMinutes, afterHour, zone = ""] = clock;
  const half = (afterMinutes ?? afterHour)?.toLowerCase();
  const hour = half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : Number(hours);
  const offset = zone && (zone.replace(/Z|UTC|GMT/i, "") || "Z");
  const time = `${days[0]}T${String(hour).padStart(2, "0")}:${minute}:${second}${offset}`;
  if ((half && Number(hours) > 12) || !DateTime.fromISO(time, { zone: "UTC" }).isValid)
    throw refuse("is not a time of day");
  return time;
}
