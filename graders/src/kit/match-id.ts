import type { Kit } from "./kit";

/** The id that a student means by a part of it, its class or its file, as Jest takes a part of a file's name. */
export function matchId({ ids }: Kit, typed: string): string {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const name = letters(typed.replace(/[/\\]$/, "").replace(/^.*[/\\]|(?:\.test)?\.ts$/g, ""));
  const holding = name ? ids.filter((id) => letters(id).includes(name)) : [];
  // Where one id is the start of all the others, those are its companions.
  const only = holding.find((id) => holding.every((other) => other.startsWith(id)));
  return ids.includes(typed) ? typed : (ids.find((id) => letters(id) === name) ?? only ?? typed);
}
