const MAX_DEPTH = 2;
const MAX_ITEMS = 100;

/** Shows a value much as Node's console does, on one line, without calling any getter. */
export function inspect(value: unknown): string {
  return show(value, 0);
}

function show(value: unknown, depth: number): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name}]`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof RegExp) return String(value);
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  const name: string = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
  if (depth > MAX_DEPTH) return `[${name}]`;
  const inner = (item: unknown): string => show(item, depth + 1);
  if (Array.isArray(value)) return list("[", value, inner, "]");
  if (value instanceof Set) return list(`Set(${value.size}) {`, [...value], inner, "}");
  if (value instanceof Map)
    return list(`Map(${value.size}) {`, [...value], ([key, item]) => `${inner(key)} => ${inner(item)}`, "}");
  const property = (key: string): string => {
    const descriptor = Object.getOwnPropertyDescriptor(value, key);
    return `${key}: ${descriptor?.get ? "[Getter]" : inner(descriptor?.value)}`;
  };
  return list(name === "Object" ? "{" : `${name} {`, Object.keys(value), property, "}");
}

function list<Item>(open: string, items: Item[], showItem: (item: Item) => string, close: string): string {
  const shown = items.slice(0, MAX_ITEMS).map(showItem);
  if (items.length > MAX_ITEMS) shown.push(`... ${items.length - MAX_ITEMS} more items`);
  return shown.length ? `${open} ${shown.join(", ")} ${close}` : open + close;
}

const plain = (value: unknown): string => (typeof value === "string" ? value : inspect(value));
const PLACEHOLDERS: Record<string, (value: never) => string> = {
  "%s": plain,
  "%d": (value) => String(Number(value)),
  "%i": (value) => String(Number.parseInt(value, 10)),
  "%f": (value) => String(Number.parseFloat(value)),
  "%j": (value) => JSON.stringify(value),
  "%o": inspect,
  "%O": inspect,
};

/** The line that `console.log` prints for these arguments. */
export function format(args: unknown[]): string {
  const [first, ...rest] = args;
  if (typeof first !== "string" || rest.length === 0) return args.map(plain).join(" ");
  const filled = first.replace(/%[sdifjoO%]/g, (mark) =>
    mark === "%%" ? "%" : rest.length > 0 ? PLACEHOLDERS[mark](rest.shift() as never) : mark,
  );
  return [filled, ...rest.map(plain)].join(" ");
}
