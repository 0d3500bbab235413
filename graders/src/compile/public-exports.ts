import ts from "typescript";
import type { SourceFile } from "../base/source-file";
import { stemOf } from "../intake/file-names";

export interface PublicMember {
  name: string;
  isStatic: boolean;
  /** Present for a method. */
  parameters?: number;
}

export interface PublicExport {
  /** The name of its file, without folder or ending. */
  file: string;
  name: string;
  /** Present for a class. */
  members?: PublicMember[];
}

const has = (node: ts.Declaration, flag: ts.ModifierFlags): boolean => (ts.getCombinedModifierFlags(node) & flag) !== 0;

/** The values that these files declare with `export`, and what is public in each class. */
export function publicExports(files: SourceFile[]): PublicExport[] {
  const declarations = files.flatMap(({ path, text }) =>
    ts
      .createSourceFile("module.ts", text, ts.ScriptTarget.Latest, true)
      .statements.flatMap((node): ts.NamedDeclaration[] => {
        if (ts.isVariableStatement(node)) return [...node.declarationList.declarations];
        return ts.isClassDeclaration(node) || ts.isFunctionDeclaration(node) || ts.isEnumDeclaration(node)
          ? [node]
          : [];
      })
      .map((node) => ({ file: stemOf(path), name: node.name?.getText() ?? "", node })),
  );
  const membersOf = (node: ts.Node | undefined): PublicMember[] | undefined => {
    if (!node || !ts.isClassDeclaration(node)) return undefined;
    const base = node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
    const parent = declarations.find((other) => other.node !== node && other.name === base?.expression.getText());
    return [...(membersOf(parent?.node) ?? []), ...ownMembers(node)];
  };
  return declarations
    .filter(({ node }) => has(node, ts.ModifierFlags.Export))
    .map(({ file, name, node }) => ({ file, name, members: membersOf(node) }));
}

function ownMembers({ members }: ts.ClassDeclaration): PublicMember[] {
  return members
    .flatMap((member): ts.NamedDeclaration[] =>
      ts.isConstructorDeclaration(member)
        ? member.parameters.filter((parameter) => ts.isParameterPropertyDeclaration(parameter, member))
        : [member],
    )
    .flatMap((member) => {
      if (!member.name || !ts.isIdentifier(member.name) || has(member, ts.ModifierFlags.NonPublicAccessibilityModifier))
        return [];
      const isStatic = has(member, ts.ModifierFlags.Static);
      return {
        name: member.name.text,
        isStatic,
        parameters: ts.isMethodDeclaration(member) ? member.parameters.length : undefined,
      };
    });
}
