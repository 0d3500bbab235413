import { format } from "node:util";
import { defused } from "../report/github-commands";

/** Any line may hold a student's name, file name or message, and a CI runner obeys commands in what a step prints. */
export function guardConsole(): void {
  for (const method of ["log", "error"] as const) {
    const print = console[method];
    console[method] = (...parts: unknown[]): void => print(defused(format(...parts)));
  }
}
