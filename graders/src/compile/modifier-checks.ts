import ts from "typescript";
import { type ClassShape, modifiersOf, signaturesOf } from "./class-shape";

/** A member that breaks a rule, and where it is written. */
export interface Offence {
  message: string;
  node?: ts.Node;
}

export function fieldsNotPrivate(shape: ClassShape): Offence[] {
  const declared = shape.instance
    .getProperties()
    .filter(
      (member) =>
        isField(member) &&
        !(modifiersOf(member) & ts.ModifierFlags.Private) &&
        signaturesOf(shape, member).length === 0,
    )
    .map((member) => ({
      message: `The field ${shape.checker.symbolToString(member)} is ${modifiersOf(member) & ts.ModifierFlags.Protected ? "protected" : "public"}; it must be private.`,
      node: member.valueDeclaration,
    }));
  return [...declared, ...undeclaredFields(shape)];
}

function isField(member: ts.Symbol): boolean {
  return (member.flags & ts.SymbolFlags.Property) !== 0 || (modifiersOf(member) & ts.ModifierFlags.Accessor) !== 0;
}

/** `this.value = value` with no declaration makes a public field. */
function undeclaredFields({ instance }: ClassShape): Offence[] {
  const found = new Map<string, Offence>();
  const visit = (node: ts.Node): void => {
    if (
      ts.isBinaryExpression(node) &&
      node.operatorToken.kind === ts.SyntaxKind.EqualsToken &&
      ts.isPropertyAccessExpression(node.left)
    ) {
      const { expression, name } = node.left;
      if (isThis(expression) && ts.isIdentifier(name) && !instance.getProperty(name.text) && !found.has(name.text)) {
        found.set(name.text, {
          message: `The field ${name.text} is not declared, so it is public; declare it private.`,
          node,
        });
      }
    }
    const hasOwnThis = ts.isClassLike(node) || (ts.isFunctionLike(node) && !ts.isArrowFunction(node));
    if (!hasOwnThis) ts.forEachChild(node, visit);
  };
  for (const member of instance
    .getSymbol()
    ?.declarations?.filter(ts.isClassLike)
    .flatMap(({ members }) => members) ?? []) {
    const isStatic =
      ts.isClassStaticBlockDeclaration(member) || ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static;
    if (!isStatic) ts.forEachChild(member, visit);
  }
  return [...found.values()];
}

function isThis(expression: ts.Expression): boolean {
  if (ts.isParenthesizedExpression(expression) || ts.isAsExpression(expression)) return isThis(expression.expression);
  return expression.kind === ts.SyntaxKind.ThisKeyword;
}

export function namesNotStaticReadonly({ statics }: ClassShape, names: string[]): Offence[] {
  return names.flatMap((name) => {
    const member = statics.getProperty(name);
    if (!member) return [{ message: `The class has no static ${name}.` }];
    const node = member.valueDeclaration;
    if (modifiersOf(member) & ts.ModifierFlags.NonPublicAccessibilityModifier)
      return [{ message: `${name} must be public.`, node }];
    return isReadonly(member) ? [] : [{ message: `${name} is static but not readonly.`, node }];
  });
}

/** The compiler also refuses to assign to a getter with no setter, and to a merged namespace's constant. */
function isReadonly(member: ts.Symbol): boolean {
  if (member.flags & ts.SymbolFlags.Accessor) return !(member.flags & ts.SymbolFlags.SetAccessor);
  if (member.valueDeclaration && ts.getCombinedNodeFlags(member.valueDeclaration) & ts.NodeFlags.Const) return true;
  return (modifiersOf(member) & ts.ModifierFlags.Readonly) !== 0;
}
