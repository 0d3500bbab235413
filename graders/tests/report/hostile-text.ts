import fc from "fast-check";

const PIECES = [
  ...["\u001b[2J", "\u009b31m", "\r", "\n", "\n", "\t", " ", "\0", "\u0085", "\u2028", "\u202e", "\ud800", "\uffff"],
  ...["::error::x", ":", "##[group]", "#", "[", "%0A", "%", ",", "```", "`", "~~~", "|", "word"],
  ...["<script>", "</pre>", "</template>", "<!--", "]]>", "&amp;", '"', "'"],
];

/** Checks a promise on text made of what terminals, runners and markup languages act on. */
export function forHostileText(promise: (text: string) => void) {
  const texts = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(""));
  fc.assert(fc.property(texts, promise), { seed: 1, numRuns: 200 });
}
