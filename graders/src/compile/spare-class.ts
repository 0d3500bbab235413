import ts from "typescript";
import type { TopLevel } from "./top-level";

const CONSTANT = ts.ModifierFlags.Static | ts.ModifierFlags.Readonly;

/**
 * A demo may test what the class forbids. Changing a `readonly` constant would succeed at run time, and naming a
 * `#private` member would keep the file from loading. The function returned points such code at another member.
 */
export function classSparer(all: TopLevel[]): (demo: string) => string {
  const patterns = all.flatMap(({ role, node }) =>
    role === "class" && ts.isClassDeclaration(node) ? node.members.flatMap((member) => usesOf(member, node)) : [],
  );
  return (demo) =>
    patterns.reduce((code, pattern) => code.replace(pattern, (name) => `${name.replace("#", "")}_tried`), demo);
}

function usesOf(member: ts.ClassElement, owner: ts.ClassDeclaration): RegExp[] {
  if (!member.name || !ts.isMemberName(member.name)) return [];
  const [className, name] = [owner.name?.text ?? "", member.name.text].map((word) => word.replaceAll("$", "\\$"));
  if (ts.isPrivateIdentifier(member.name)) return [new RegExp(String.raw`(?<=(?<!\bthis)\.)${name}\b`, "g")];
  if (!ts.isPropertyDeclaration(member) || !member.initializer) return [];
  if ((ts.getCombinedModifierFlags(member) & CONSTANT) !== CONSTANT) return [];
  const access = String.raw`\b${className}(?: as any\)|\))?(?:\.|\[["'])`;
  return [
    String.raw`(?<=${access})${name}(?=(?:["']\])?[ \t]*(?:[-+*/]?=[^=]|\+\+|--))`,
    String.raw`(?<=(?:\bdelete\s+|\+\+|--)\(?${access})${name}\b`,
  ].map((pattern) => new RegExp(pattern, "g"));
}
