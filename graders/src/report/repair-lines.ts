import { printableLine, shorten } from "../base/printable";
import type { Repair } from "../score/score";
import type { Paint } from "./plain-text";

/** Each edit, with its line before and after. It says nothing of points, so it can stand where those are withheld. */
export function repairLines({ edits }: Repair, paint: Paint): string[] {
  const code = (sign: string, text: string): string => `    ${sign} ${printableLine(shorten(text.trim(), 200))}`;
  return [
    `It compiles after ${edits.length === 1 ? "this edit" : "these edits"}:`,
    ...edits.flatMap(({ file, line, message, before, after }) => [
      `  ${printableLine(shorten(file, 200))}:${line}  ${printableLine(shorten(message, 200))}`,
      ...(before.trim() ? [paint("red", code("-", before))] : []),
      ...(after.trim() ? [paint("green", code("+", after))] : []),
    ]),
  ];
}
