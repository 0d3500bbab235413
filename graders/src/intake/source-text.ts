// Finding the right file needs only a rough reading of code, and must not wait for the compiler to load.

const STRING_OR_COMMENT =
  /("(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\[\s\S]|[^`\\])*`?)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;

function withoutComments(text: string): string {
  return text.replace(STRING_OR_COMMENT, (_, string?: string) => string ?? " ");
}

/** The names of the classes that the code defines, with an empty name for a class that has none. */
export function classesIn(text: string): string[] {
  const code = text.replace(STRING_OR_COMMENT, " ");
  return [...code.matchAll(/(\bdeclare\s+)?\bclass(?:\s+([\p{ID_Continue}$]+)|\s*\{)/gu)]
    .filter(([, ambient]) => !ambient)
    .map(([, , name]) => name ?? "");
}

export function relativeImportsIn(text: string): string[] {
  const imports = withoutComments(text).matchAll(/\b(?:from|import|require)[\s(]*["'](\.\.?(?:[/\\][^"'\n]*)?)["']/g);
  return [...imports].map(([, specifier]) => specifier);
}

export function holdsOnlyTests(text: string): boolean {
  return /^(?:describe|test|it)[.(]/m.test(withoutComments(text)) && classesIn(text).length === 0;
}

/** The code without what an editor, a formatter or a comment with the student's name would change. */
export function bareCode(text: string): string {
  return withoutComments(text)
    .replace(/[\s;,]+/g, "")
    .replaceAll("'", '"');
}
