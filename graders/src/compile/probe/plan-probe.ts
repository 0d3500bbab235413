import ts from "typescript";
import { type ClassShape, declarationModifiers, modifiersOf, signaturesOf } from "../class-shape";
import { locatePosition } from "../diagnostics";
import type { TypeCheck } from "../type-check";
import type { ProbedMember, Sample } from "./probe";

const MAX_MEMBERS = 60;
const MAX_ATTEMPTS = 40;
const MAX_LITERALS = 6;
const MAX_DEPTH = 2;
const NUMBERS = [2, 1, 0, 9, -1];
const TEXTS = ["x", "2"];

/**
 * Lists what a caller could do to an object. Reading the source cannot tell a cache from a change, so each public
 * member is tried instead: the check fails only on a call that really changes what the observers return.
 */
export function planProbe(check: TypeCheck, shape: ClassShape, observers: string[]): ProbedMember[] {
  const { checker } = shape;
  const observed = (flags: ts.TypeFlags): Sample[] =>
    observers.flatMap((observer) => {
      const member = shape.instance.getProperty(observer);
      const result = member && signaturesOf(shape, member)[0]?.getReturnType();
      return result && checker.getBaseTypeOfLiteralType(result).flags & flags ? [{ observer }] : [];
    });

  function samples(type: ts.Type, literals: (string | number)[], depth: number): Sample[] {
    const inner = (part: ts.Type): Sample[] =>
      depth < MAX_DEPTH ? samples(part, literals, depth + 1) : [{ value: undefined }];
    const values = (kind: string, usual: (string | number)[]): Sample[] =>
      [...new Set([...usual, ...literals.filter((literal) => typeof literal === kind)])].map((value) => ({ value }));
    const numbers = (): Sample[] => [...observed(ts.TypeFlags.Number), ...values("number", NUMBERS)];
    const texts = (): Sample[] => [...observed(ts.TypeFlags.String), ...values("string", TEXTS)];
    if (type.isUnion()) return interleave(type.types.map((part) => samples(part, literals, depth)));
    if (type.isStringLiteral() || type.isNumberLiteral()) return [{ value: type.value }];
    if (type.flags & ts.TypeFlags.BooleanLiteral) return [{ value: checker.typeToString(type) === "true" }];
    if (type.flags & (ts.TypeFlags.Undefined | ts.TypeFlags.Void)) return [{ value: undefined }];
    if (type.flags & ts.TypeFlags.Null) return [{ value: null }];
    if (type.flags & ts.TypeFlags.NumberLike) return numbers();
    if (type.flags & ts.TypeFlags.StringLike) return texts();
    if (type.getSymbol() === shape.instance.getSymbol()) return [{ example: "other" }, { example: "subject" }];
    if (!(type.flags & ts.TypeFlags.Object)) return interleave([numbers(), [{ example: "other" }], texts()]);
    const [signature] = type.getCallSignatures();
    if (signature) return inner(signature.getReturnType()).map((returns) => ({ returns }));
    if (checker.isTupleType(type) || checker.isArrayType(type)) {
      const parts = checker.getTypeArguments(type as ts.TypeReference).map(inner);
      return combinations(checker.isArrayType(type) ? [parts[0], parts[0]] : parts).map((items) => ({ items }));
    }
    const fields = type.getProperties().slice(0, MAX_LITERALS);
    const filled = combinations(fields.map((field) => inner(checker.getTypeOfSymbol(field).getNonNullableType())));
    return filled.map((row) => ({ fields: row.map((sample, index) => [fields[index].name, sample]) }));
  }

  function plan(member: ts.Symbol, isStatic: boolean): ProbedMember[] {
    const setter = member.declarations?.find(ts.isSetAccessor);
    const declaration = setter ?? member.valueDeclaration;
    const source = check.sourceOf(declaration?.getSourceFile());
    const modifiers = setter ? declarationModifiers(setter) : modifiersOf(member);
    if (
      !declaration ||
      !source ||
      modifiers & ts.ModifierFlags.NonPublicAccessibilityModifier ||
      member.name.startsWith("__@")
    )
      return [];
    const literals = (member.declarations ?? []).flatMap(literalsIn).slice(0, MAX_LITERALS * 2);
    const signatures = setter
      ? [checker.getSignatureFromDeclaration(setter) as ts.Signature]
      : signaturesOf(shape, member);
    const attempts = interleave(
      signatures.map(({ parameters }) =>
        combinations(parameters.map((parameter) => samples(parameterType(parameter), literals, 0))),
      ),
    ).slice(0, MAX_ATTEMPTS);
    const location = locatePosition(source, declaration.getStart());
    return attempts.length > 0
      ? [{ name: member.name, kind: setter ? "setter" : "method", isStatic, attempts, location }]
      : [];
  }

  function parameterType(parameter: ts.Symbol): ts.Type {
    const type = checker.getTypeOfSymbol(parameter);
    const declaration = parameter.valueDeclaration;
    return (
      (declaration && ts.isParameter(declaration) && declaration.dotDotDotToken && type.getNumberIndexType()) || type
    );
  }

  return [
    ...shape.instance.getProperties().flatMap((member) => plan(member, false)),
    ...shape.statics.getProperties().flatMap((member) => plan(member, true)),
  ].slice(0, MAX_MEMBERS);
}

/** A method that acts only on certain arguments usually names them. */
function literalsIn(node: ts.Node): (string | number)[] {
  if (ts.isStringLiteral(node)) return [node.text];
  if (ts.isNumericLiteral(node)) return [Number(node.text)];
  const found: (string | number)[] = [];
  ts.forEachChild(node, (child) => void found.push(...literalsIn(child).slice(0, MAX_LITERALS)));
  return found;
}

function interleave<Item>(lists: Item[][]): Item[] {
  const longest = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length: longest }, (_, index) => lists.flatMap((list) => list.slice(index, index + 1))).flat();
}

/** Rows with one choice from each list, those made of early choices first. */
function combinations(lists: Sample[][]): Sample[][] {
  let rows = [{ rank: 0, row: [] as Sample[] }];
  for (const list of lists) {
    rows = rows
      .flatMap(({ rank, row }) =>
        list.slice(0, MAX_ATTEMPTS).map((sample, index) => ({ rank: rank + index, row: [...row, sample] })),
      )
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MAX_ATTEMPTS);
  }
  return rows.map(({ row }) => row);
}
