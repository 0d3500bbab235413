import ts from "typescript";
import type { SourceLocation } from "../base/source-file";
import { messageOf } from "./diagnostics";

/** A type error of a kind that makes code go wrong when it runs. Most kinds, such as a missing annotation, do not. */
export interface Suspect {
  message: string;
  location: SourceLocation;
  /** The member that holds it, and then all that use that one. A constructor is `new` and its class's name. */
  members: string[];
  /** It can only explain a value that is missing. */
  leavesUndefined: boolean;
}

const MAX_SUSPECTS = 20;
const NO_SUCH_PROPERTY = [2339, 2551];
const ASSIGNS_READONLY = 2540;
const NOT_ASSIGNABLE = 2322;
/** Not set in the constructor, used before it is set, and no `return` on some path. */
const LEAVES_UNDEFINED = [2564, 2454, 2565, 2355, 2366];
const ALWAYS = [
  ...[2304, 2552, 2662, 2663, 2576, 7052], // A name that is not there, or not reached in this way.
  ...[2300, 2448, 2729, 2588, 2349, 6234, 2554], // Declared twice, used too early, or called wrongly.
  ...[2367, 2678, 2774, 2839, 2845, 2872, 2873, 2695], // A condition that always comes out the same.
  ...[2362, 2363, 2365], // An operator on the wrong kind of value.
];

export function suspectsAmong(
  errors: ts.Diagnostic[],
  files: ts.SourceFile[],
  locate: (error: ts.Diagnostic) => SourceLocation | undefined,
): Suspect[] {
  const kinds = [...ALWAYS, ...LEAVES_UNDEFINED, ...NO_SUCH_PROPERTY, ASSIGNS_READONLY, NOT_ASSIGNABLE];
  const candidates = errors.filter(({ code }) => kinds.includes(code)).slice(0, 5 * MAX_SUSPECTS);
  const units = candidates.length > 0 ? files.flatMap(unitsIn) : [];
  return candidates
    .flatMap((error): Suspect[] => {
      const { file, start = 0, code } = error;
      const home = units.find((unit) => unit.file === file && unit.node.pos <= start && start < unit.node.end);
      const location = locate(error);
      if (!home || !location || !matters(error, units)) return [];
      const members = new Set([home]);
      for (const { name, isField } of members) {
        // The constructor mentions a field only to set it.
        for (const unit of units) if (unit.mentions.has(name) && !(isField && unit.isConstructor)) members.add(unit);
      }
      const names = [...members].map(({ name }) => name);
      return [
        { message: messageOf(error), location, members: names, leavesUndefined: LEAVES_UNDEFINED.includes(code) },
      ];
    })
    .slice(0, MAX_SUSPECTS);
}

/** A class's member, or a function or constant beside the class. Demo code is none, and explains nothing. */
interface Unit {
  name: string;
  file: ts.SourceFile;
  node: ts.Node;
  isField: boolean;
  isConstructor: boolean;
  mentions: Set<string>;
  /** The properties that it assigns to, and those that it reads. */
  writes: Set<string>;
  reads: Set<string>;
}

function unitsIn(file: ts.SourceFile): Unit[] {
  const unit = (node: ts.NamedDeclaration, name = node.name?.getText(file)): Unit[] => {
    const [mentions, writes, reads] = [new Set<string>(), new Set<string>(), new Set<string>()];
    const visit = (part: ts.Node): void => {
      if (ts.isMemberName(part)) mentions.add(part.text);
      if (ts.isPropertyAccessExpression(part)) (isAssigned(part) ? writes : reads).add(part.name.text);
      ts.forEachChild(part, visit);
    };
    visit(node);
    const kind = { isField: ts.isPropertyDeclaration(node), isConstructor: ts.isConstructorDeclaration(node) };
    return name ? [{ name, file, node, ...kind, mentions, writes, reads }] : [];
  };
  return file.statements.flatMap((statement) => {
    if (ts.isFunctionDeclaration(statement)) return unit(statement);
    if (ts.isVariableStatement(statement)) return statement.declarationList.declarations.flatMap((one) => unit(one));
    if (!ts.isClassDeclaration(statement)) return [];
    return statement.members.flatMap((member) =>
      ts.isConstructorDeclaration(member) ? unit(member, `new ${statement.name?.text}`) : unit(member),
    );
  });
}

function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  return (
    ts.isBinaryExpression(parent) && parent.left === node && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken
  );
}

function matters(error: ts.Diagnostic, units: Unit[]): boolean {
  const { code, file, start = 0, length = 0 } = error;
  const text = file?.text ?? "";
  const name = text.slice(start, start + length);
  // A field that is set and read, but never declared, works.
  if (NO_SUCH_PROPERTY.includes(code))
    return !(units.some(({ writes }) => writes.has(name)) && units.some(({ reads }) => reads.has(name)));
  // So does changing a readonly field, unless a comparison was meant.
  if (code === ASSIGNS_READONLY) return /(\(|&&|\|\|)\s*[\w.]*$/.test(text.slice(Math.max(0, start - 80), start));
  return code !== NOT_ASSIGNABLE || (name === "return" && !/undefined|null/.test(messageOf(error)));
}
