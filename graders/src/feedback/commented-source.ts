import ts from "typescript";
import { printableLine } from "../base/printable";

export interface Remark {
  /** The line that it follows, counted from 1. */
  after: number;
  lines: string[];
}

/**
 * A source file with `heading` above it and each remark below its line, all as comments. The code is unchanged, and
 * means what it meant.
 */
export function commentedSource(source: string, heading: string[], remarks: Remark[]): string {
  const lines = source === "" ? [] : source.replace(/\n$/, "").split("\n");
  const unbroken = linesEndingInText(source);
  const below = new Map<number, string[]>([[lines[0]?.startsWith("#!") ? 1 : 0, [...heading.map(comment), ""]]]);
  for (const remark of remarks.toSorted((a, b) => a.after - b.after)) {
    let after = Math.min(remark.after, lines.length);
    const indent = /^[ \t]*/.exec(lines[after - 1] ?? "")?.[0];
    while (unbroken.has(after) && after < lines.length) after++;
    below.set(after, [...(below.get(after) ?? []), ...remark.lines.map((line) => indent + comment(line))]);
  }
  const all = [...(below.get(0) ?? []), ...lines.flatMap((line, index) => [line, ...(below.get(index + 1) ?? [])])];
  return `${all.join("\n")}\n`;
}

/** The bar keeps the text from reading as a directive, and it cannot close a block comment that it stands in. */
function comment(line: string): string {
  return `// | ${printableLine(line).replaceAll("*/", "* /")}`.trimEnd();
}

/** The lines that end inside a string or a template, where a comment would become part of its value. */
function linesEndingInText(source: string): Set<number> {
  const inside = new Set<number>();
  if (!/`|\\\n/.test(source)) return inside;
  const lineAt = (position: number): number => source.slice(0, position).split("\n").length;
  const pending: ts.Node[] = [];
  try {
    const file = ts.createSourceFile("source.ts", source, ts.ScriptTarget.Latest);
    for (let node: ts.Node | undefined = file; node; node = pending.pop()) {
      ts.forEachChild(node, (child) => void pending.push(child));
      if (!(ts.isTemplateLiteral(node) || ts.isStringLiteral(node)) || !node.getText(file).includes("\n")) continue;
      const last = lineAt(node.end);
      for (let line = lineAt(node.getStart(file)); line < last; line++) inside.add(line);
    }
  } catch {
    // Code nested too deeply to parse has its remarks at the end.
    for (let line = lineAt(source.length); line > 0; line--) inside.add(line);
  }
  return inside;
}
