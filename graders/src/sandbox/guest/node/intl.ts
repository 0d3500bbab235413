import { INTL_METHODS } from "../../wire/features";
import { library } from "./core";
import { partly } from "./lacking";

type LocaleArguments = [locales?: unknown, options?: unknown];

function formatNumberAs(method: string, value: unknown, [locales, options]: LocaleArguments): string {
  return library(
    "number",
    Object.is(value, -0) ? "-0" : String(value),
    typeof value === "bigint",
    locales,
    options,
    method,
  );
}

function call(name: string, method: string, settings: LocaleArguments, args: unknown[]): unknown {
  if (name === "NumberFormat" && method !== "resolvedOptions") return formatNumberAs(method, args[0], settings);
  let plain = args;
  if (name === "DateTimeFormat") plain = [Number(args[0] ?? Date.now())];
  if (name === "ListFormat") plain = [[...((args[0] ?? []) as string[])]];
  if (name === "Collator") plain = args.map(String);
  return library("intl", name, settings[0], settings[1], method, plain);
}

export const formatters: Record<string, unknown> = {};
for (const [name, methods] of Object.entries(INTL_METHODS)) {
  // These can be called with or without `new`, and their methods can be passed around unbound.
  formatters[name] = function formatter(...settings: LocaleArguments): object {
    const bound = [...methods, "resolvedOptions"].map((method) => [
      method,
      (...args: unknown[]) => call(name, method, settings, args),
    ]);
    return Object.assign(Object.create(formatter.prototype), Object.fromEntries(bound));
  };
  partly(`Intl.${name}.prototype`, partly(`Intl.${name}`, formatters[name] as { prototype: object }).prototype);
}

const LETTERS = /^[A-Z]*$|^[a-z]*$/;

export function compareText(text: string, [other, locales, options]: [unknown, ...LocaleArguments]): number {
  const [left, right] = [String(text), String(other)];
  // Plain letters of one case sort as their codes do, which saves asking the host.
  if (locales === undefined && options === undefined && LETTERS.test(left + right))
    return left < right ? -1 : left > right ? 1 : 0;
  return library("intl", "Collator", locales, options, "compare", [left, right]);
}

export function changeCase(text: string, [locales]: LocaleArguments, method: string): string {
  const upper = method === "toLocaleUpperCase";
  if (locales === undefined) return upper ? String(text).toUpperCase() : String(text).toLowerCase();
  return library("changeCase", String(text), upper, locales);
}

export function formatNumber(value: number | bigint, settings: LocaleArguments): string {
  return formatNumberAs("format", value.valueOf(), settings);
}

export function formatDate(date: Date, [locales, options]: LocaleArguments, method: string): string {
  return library("date", date.getTime(), method, locales, options);
}
