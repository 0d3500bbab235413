export type DecimalMark = "." | ",";

const WRITTEN: Record<DecimalMark, RegExp> = {
  ".": /^[+-]?(?:\d+\.?\d*|\.\d+|[1-9]\d{0,2}(?:[,\s']\d{3})+(?:\.\d+)?)(?:E[+-]\d+)?$/i,
  ",": /^[+-]?(?:\d+,?\d*|,\d+|[1-9]\d{0,2}(?:[.\s']\d{3})+(?:,\d+)?)(?:E[+-]\d+)?$/i,
};

function readWith(mark: DecimalMark, text: string): number | undefined {
  if (!WRITTEN[mark].test(text)) return undefined;
  return Number(text.replace(mark === "." ? /[,\s']/g : /[.\s']/g, "").replace(",", "."));
}

/** Reads a number with either decimal mark. `1,250` could be two numbers, so it is one only when `mark` settles it. */
export function readNumber(cell: string, mark?: DecimalMark): number | undefined {
  const text = cell.normalize("NFKC");
  const readings = { ".": readWith(".", text), ",": readWith(",", text) };
  const values = new Set(Object.values(readings).filter((value) => value !== undefined));
  return values.size === 2 ? mark && readings[mark] : [...values][0];
}

/** The decimal mark of the first cell that can be read in only one way. */
export function decimalMarkIn(cells: readonly string[]): DecimalMark | undefined {
  const telling = cells.find((cell) => WRITTEN["."].test(cell) !== WRITTEN[","].test(cell));
  if (telling === undefined) return undefined;
  return WRITTEN["."].test(telling) ? "." : ",";
}
