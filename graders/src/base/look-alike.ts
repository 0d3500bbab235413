const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/u;
const SCRIPTS = ["Cyrillic", "Greek", "Armenian", "Cherokee"].map((name) => ({
  name,
  pattern: new RegExp(`\\p{Script=${name}}`, "u"),
}));

/** What a character is called, and the keyboard's characters that it passes for. The first that fits counts. */
const KINDS: { pattern: RegExp; name: string; passesFor?: RegExp }[] = [
  { pattern: /[\u00a0\u202f\u2007]/, name: "a no-break space", passesFor: / / },
  { pattern: /\p{Zs}/u, name: "a special space", passesFor: / / },
  { pattern: /[\u200b-\u200d\u2060\ufeff]/, name: "a zero-width character" },
  { pattern: INVISIBLE, name: "an invisible character" },
  { pattern: /\p{M}/u, name: "a separate accent" },
  { pattern: /[\p{Pd}\u2212]/u, name: "a special dash", passesFor: /-/ },
  { pattern: /[\p{Pi}\p{Pf}\u201a\u02bc\u00b4\u2032]/u, name: "a curly quote", passesFor: /['",]/ },
  ...SCRIPTS.map(({ name, pattern }) => ({ pattern, name: `a letter of the ${name} alphabet`, passesFor: /\w/ })),
  { pattern: /[\u0131\u0261\u0251\u01c0]/, name: "a special letter", passesFor: /[a-z]/i },
];

/** If two texts differ only in ways that a reader cannot see, names the first character that is to blame. */
export function lookAlike(expected: string, received: string): string | undefined {
  if (expected === received) return undefined;
  const [wanted, got] = [expected, received].map((text) => [...text.normalize("NFKC")].filter(isVisible));
  const alike = (one: string, other: string): boolean => one === other || kindOf(one)?.passesFor?.test(other) === true;
  if (wanted.length !== got.length || !got.every((one, at) => alike(one, wanted[at]) || alike(wanted[at], one)))
    return undefined;

  const [right, wrong] = [[...expected], [...received]];
  let at = 0;
  while (right[at] === wrong[at]) at++;
  const before = wrong.slice(0, at).join("").replace(/^.*"/s, "").slice(-8);
  const place = before ? `after "${before}"` : "at the start";
  if (wrong[at] && !isVisible(wrong[at])) return `${place} it has ${describe(wrong[at])}`;
  if (right[at] && !isVisible(right[at])) return `${place} it lacks ${describe(right[at])}`;
  const [has, needs] = [wrong, right].map((text) =>
    /\p{M}/u.test(text[at + 1] ?? "") ? `${describe(text[at])} and ${describe(text[at + 1])}` : describe(text[at]),
  );
  return `${place} it has ${has}, not ${needs}`;
}

const isVisible = (character: string): boolean => !INVISIBLE.test(character);

function kindOf(character: string): (typeof KINDS)[number] | undefined {
  return character > "~" ? KINDS.find(({ pattern }) => pattern.test(character)) : undefined;
}

function describe(character = ""): string {
  if (character <= "~") return character === " " ? "a plain space" : `a plain "${character}"`;
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return `U+${code}, ${kindOf(character)?.name ?? `the character "${character}"`}`;
}
