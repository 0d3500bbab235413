/** Tells GitHub's runner to obey no command in `text`. The token must be one that a student cannot guess. */
export function withoutCommands(text: string, token: string): string {
  return `::stop-commands::${token}\n${text}${text.endsWith("\n") ? "" : "\n"}::${token}::\n`;
}

/** Puts a space into whatever a CI runner would read as a command: `::` at the start of a line, `##[` anywhere. */
export function defused(text: string): string {
  return text.replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replace(/##(?=(vso)?\[)/gi, "## ");
}
