const LOCALES = "en de fr es pt it nl sv nb da fi pl cs sk sl hr hu ro tr el ru uk ca eu gl id he ar".split(" ");
const CLOCK = /(?<hour>\d\d?)\s?[:h.]\s?(?<minute>\d\d)(?:[:.](?<second>\d\d))?(?:\s?(?<half>[ap])\.?\s?m\b)?(?!.*\d)/i;

let months: Map<string, Set<number>> | undefined;

const plain = (word: string): string =>
  word
    .normalize("NFKD")
    .replace(/[^\p{L}]/gu, "")
    .toLowerCase();

/** The month that a word names, in full or short, in any of the languages above. */
export function monthNamed(word: string): number | undefined {
  const english = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ").indexOf(word.toLowerCase());
  if (english >= 0) return english + 1;
  months ??= monthNames();
  const [month, other] = months.get(plain(word)) ?? [];
  return other === undefined ? month : undefined;
}

function monthNames(): Map<string, Set<number>> {
  const names = new Map<string, Set<number>>();
  const styles = (["long", "short"] as const).flatMap((month) => [{ month }, { month, day: "numeric" as const }]);
  for (const format of LOCALES.flatMap((locale) =>
    styles.map((style) => new Intl.DateTimeFormat(locale, { ...style, timeZone: "UTC" })),
  )) {
    for (let month = 1; month <= 12; month++) {
      const name = plain(
        format.formatToParts(Date.UTC(2000, month - 1, 15)).find(({ type }) => type === "month")?.value ?? "",
      );
      if (name.length > 2) names.set(name, (names.get(name) ?? new Set()).add(month));
    }
  }
  return names;
}

/**
 * Reads a time as a platform writes it for people, such as `jeudi 9 février 2023, 08:52`, into `2023-02-09T08:52:00`.
 * A date that could be read in two ways gives `undefined`.
 */
export function wallClockIn(written: string): string | undefined {
  const text = written.normalize("NFKC");
  const clock = CLOCK.exec(text);
  if (!clock?.groups) return undefined;
  const { hour, minute, second = "00", half = /午後|下午|오후/.test(text) ? "p" : undefined } = clock.groups;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  const [year, month, day] = dateIn(text.slice(0, clock.index)) ?? [];
  const two = (value: number): string => String(value).padStart(2, "0");
  const time = `${year}-${two(month)}-${two(day)}T${two(hours)}:${minute}:${second}`;
  const parsed = new Date(`${time}Z`);
  return !Number.isNaN(parsed.getTime()) && parsed.toISOString().startsWith(time) ? time : undefined;
}

function dateIn(text: string): number[] | undefined {
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  const year = numbers.find((number) => number > 1900);
  if (year === undefined || numbers.length > 3) return undefined;
  const [first, second] = numbers.filter((number) => number !== year);
  if (second !== undefined) {
    if (numbers[0] === year || second > 12 || first === second) return [year, first, second];
    return first > 12 || /\d\.\s?\d+\./.test(text) ? [year, second, first] : undefined;
  }
  // A weekday can spell a month, as Spanish `mar.` does, and it stands before the month.
  const named = (text.match(/[\p{L}\p{M}]+/gu) ?? []).map(monthNamed).findLast((month) => month !== undefined);
  return named === undefined ? undefined : [year, named, first];
}
