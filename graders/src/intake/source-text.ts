// Finding the right file needs only a rough reading of code, and must not wait for the compiler to load.

const STRING_OR_COMMENT =
  /("(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\[\s\S]|[^`\\])*`?)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const REMEMBERED = 50;

export function withoutComments(text: string): string {
  return text.replace(STRING_OR_COMMENT, (_, string?: string) => string ?? " ");
}

/** The names of the classes that the code defines, with an empty name for a class that has none. */
export function classesIn(text: string): string[] {
  const code = text.replace(STRING_OR_COMMENT, " ");
  return [...code.matchAll(/(\bdeclare\s+)?\bclass(?:\s+([\p{ID_Continue}$]+)|\s*\{)/gu)]
    .filter(([, ambient]) => !ambient)
    .map(([, , name]) => name ?? "");
}

export function exportsIn(text: string): string[] {
  const exports = withoutComments(text).matchAll(
    /\bexport\s+(?:async\s+)?(?:const enum|function|const|let|enum|type|interface)\s+([\w$]+)/g,
  );
  return [...exports].map(([, name]) => name);
}

export function relativeImportsIn(text: string): string[] {
  const imports = withoutComments(text).matchAll(/\b(?:from|import|require)[\s(]*["'](\.\.?(?:[/\\][^"'\n]*)?)["']/g);
  return [...imports].map(([, specifier]) => specifier);
}

/** The values that the code takes from one import. `name` is `default`, or `*` for the whole module. */
export function bindingsOf(text: string, specifier: string): { name: string; local: string }[] {
  const imports = withoutComments(text).matchAll(
    /\b(import|export|const|let|var)\b((?:(?!\b(?:import|export|const|let|var)\b)[\w$\s{},*:]){1,999}?)(from|=\s*require\s*\()\s*["']([^"'\n]*)["'](?:\)\.([\w$]+))?/g,
  );
  return [...imports].flatMap(([, , clause, link, from, member]) => {
    if (from !== specifier || /^\s*type\s/.test(clause)) return [];
    const [outside, inside = ""] = clause.split(/[{}]/);
    const read = (list: string, whole?: string): { name: string; local: string }[] =>
      list.split(",").flatMap((item) => {
        const words = item.match(/[\w$*]+/g);
        if (!words || (words[0] === "type" && words.length > 1)) return [];
        return { name: words[0] === "*" ? "*" : (whole ?? words[0]), local: words[words.length - 1] };
      });
    return [...read(outside, link === "from" ? "default" : (member ?? "*")), ...read(inside)];
  });
}

export function holdsOnlyTests(text: string): boolean {
  return /^(?:describe|test|it)[.(]/m.test(withoutComments(text)) && classesIn(text).length === 0;
}

/** The code without what an editor, a formatter or a comment with the student's name would change. */
export const bareCode: (text: string) => string = remembering((text) =>
  withoutComments(text)
    .replace(/[\s;,]+/g, "")
    .replaceAll("'", '"'),
);

/** The course's stubs are read again for every student, and each student's files for every assignment. */
function remembering(read: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>();
  return (text) => {
    if (known.size > REMEMBERED) known.clear();
    const result = known.get(text) ?? read(text);
    known.set(text, result);
    return result;
  };
}

const NOT_METHODS = /^(?:constructor|if|for|while|switch|catch|function|with|return)$/;

/** The names of the methods and functions that have a body. */
export function methodsIn(text: string): string[] {
  const code = text.replace(STRING_OR_COMMENT, " ");
  const heads = code.matchAll(
    /(?<![\w$.])([\w$]{1,80})\s?(?:=\s?)?\([^()]{0,300}\)\s{0,9}(?::[^;{}=()]{1,200})?(?:\{|=>)/g,
  );
  return [...new Set([...heads].map(([, name]) => name).filter((name) => !NOT_METHODS.test(name)))];
}

/** Whether every "not written yet" of a stub is still in the code, as in the stub compiled or barely touched. */
export function leavesUnwritten(text: string, stub: string): boolean {
  const [code, stubCode] = [text, stub].map(withoutComments);
  const messages = [...stubCode.matchAll(/throw new Error\(["'`]([^"'`\n]+)/g)].map(([, message]) => message);
  const count = (within: string, message: string): number => within.split(message).length;
  return messages.length > 0 && messages.every((message) => count(code, message) >= count(stubCode, message));
}

/** Whether some text, which may be prose or another language, has a class with code in it. */
export function holdsClass(text: string, name: string = "[A-Z]\\w{0,80}"): boolean {
  const head = new RegExp(`\\bclass\\s+${name.replaceAll("$", "\\$")}\\b[^\\n{:.\`]{0,100}\\s{0,9}[{:]`).exec(text);
  return head !== null && /\breturn\b|\b(?:this|self)\./.test(text.slice(head.index));
}

/** Whether text with no telling name is a TypeScript class from its first word on. */
export function readsAsTypeScript(text: string): boolean {
  const code = withoutComments(text).trim();
  return (
    /^(?:import|export|class|const|enum|type|interface|function)\s/.test(code) &&
    holdsClass(code) &&
    /\)\s?:\s?(?:number|string|boolean|void)\b/.test(code)
  );
}
