const MOST_CHARACTERS = 200;
const MOST_ITEMS = 12;

/** A value as it would be written in code, cut to a readable length. It never calls the value's own methods. */
export function show(value: unknown): string {
  if (!Array.isArray(value)) return showItem(value);
  const items = Array.from({ length: Math.min(value.length, MOST_ITEMS) }, (_, index) => showItem(value[index]));
  if (value.length > MOST_ITEMS) items.push(`... ${showCount(value.length)} in all`);
  return `[${items.join(", ")}]`;
}

function showItem(value: unknown): string {
  if (typeof value === "string") return escapeLookAlikes(JSON.stringify(shorten(value)));
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  return String(value);
}

/** A no-break space looks just like a space, and the Kelvin sign like K, so they are written as escapes. */
function escapeLookAlikes(text: string): string {
  return text.replace(/[^ -~]/g, (character) =>
    character.normalize("NFKC") === character
      ? character
      : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function showThrown(thrown: unknown): string {
  return thrown instanceof Error ? shorten(`${thrown.name}: ${thrown.message}`) : show(thrown);
}

/** 12000 is "12,000", whatever the computer's locale. */
export function showCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

function shorten(text: string): string {
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}...` : text;
}
