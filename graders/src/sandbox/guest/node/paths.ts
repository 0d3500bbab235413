// Enough of `path` and `url` for a file to ask whether it is the main program.
import { acceptCounterpart } from "../../wire/counterparts";
import { library } from "./core";
import { partly, refuse } from "./lacking";

export class URL {
  declare href: string;
  declare pathname: string;

  constructor(text: unknown, base?: unknown) {
    for (const [name, value] of Object.entries(library<object>("url", String(text), base && String(base))))
      Object.defineProperty(this, name, { get: () => value, set: () => refuse(`Setting a URL's ${name}`) });
  }

  toString(): string {
    return this.href;
  }

  toJSON(): string {
    return this.href;
  }
}

partly("URL.prototype", partly("URL", URL).prototype);
acceptCounterpart("URL", URL);

const hosted =
  (name: string) =>
  (...args: string[]): string =>
    library(name, ...args);

function resolve(...parts: string[]): string {
  const all = ["/submission", ...parts];
  return hosted("join")(...all.slice(all.findLastIndex((part) => part.startsWith("/"))));
}

export const path: object = {
  sep: "/",
  resolve,
  ...Object.fromEntries(
    ["basename", "dirname", "extname", "isAbsolute", "join", "normalize", "parse"].map((name) => [name, hosted(name)]),
  ),
};

export const url: object = {
  URL,
  fileURLToPath: (address: unknown): string => decodeURIComponent(new URL(address).pathname),
  pathToFileURL: (file: string): URL => new URL(`file://${resolve(file)}`),
};
