// Enough of `path` and `url` for a file to ask whether it is the main program.
import { library } from "./core";

export class URL {
  declare href: string;
  declare pathname: string;

  constructor(text: unknown, base?: unknown) {
    Object.assign(this, library("url", String(text), base && String(base)));
  }

  toString(): string {
    return this.href;
  }
}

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
  ...Object.fromEntries(["basename", "dirname", "extname", "join", "normalize"].map((name) => [name, hosted(name)])),
};

export const url: object = {
  URL,
  fileURLToPath: (address: unknown): string => decodeURIComponent(new URL(address).pathname),
  pathToFileURL: (file: string): URL => new URL(`file://${resolve(file)}`),
};
