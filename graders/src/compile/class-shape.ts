import ts from "typescript";
import type { TypeCheck } from "./type-check";

/** The exported class, as types. */
export interface ClassShape {
  checker: ts.TypeChecker;
  statics: ts.Type;
  instance: ts.Type;
}

export function classShape(check: TypeCheck, name: string): ClassShape | undefined {
  const checker = check.program.getTypeChecker();
  const module = checker.getSymbolAtLocation(check.entryFile());
  const exported = module && checker.tryGetMemberInModuleExports(name, module);
  const statics = exported && checker.getTypeOfSymbol(exported);
  const instance = statics?.getConstructSignatures()[0]?.getReturnType();
  return statics && instance && { checker, statics, instance };
}

export function modifiersOf(member: ts.Symbol): ts.ModifierFlags {
  const declaration = member.valueDeclaration ?? member.declarations?.[0];
  return declaration ? declarationModifiers(declaration) : ts.ModifierFlags.None;
}

export function declarationModifiers(declaration: ts.Declaration): ts.ModifierFlags {
  const name = ts.getNameOfDeclaration(declaration);
  return (
    ts.getCombinedModifierFlags(declaration) | (name && ts.isPrivateIdentifier(name) ? ts.ModifierFlags.Private : 0)
  );
}

/** A property that holds a function counts as a method. */
export function signaturesOf({ checker }: ClassShape, member: ts.Symbol): readonly ts.Signature[] {
  return checker.getTypeOfSymbol(member).getNonNullableType().getCallSignatures();
}
