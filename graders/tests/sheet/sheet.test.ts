import iconv from "iconv-lite";
import { decimalMarkIn, readNumber } from "../../src/sheet/numbers";
import { readSheet } from "../../src/sheet/read-sheet";
import { cellAt, columnOf } from "../../src/sheet/sheet";
import { sheetBytes } from "../../src/sheet/write-sheet";
import { fileWith } from "../classroom/fake-class";

const read = (content: string | Buffer) =>
  readSheet(fileWith(content), { needs: "an id", isHeader: (cells) => columnOf(cells, "id") >= 0 });

const PLAIN = 'id,name\n007,"Núñez, Zoë"\n8,O’Neil\n';

describe("a sheet", () => {
  test.each<[string, string | Buffer]>([
    ["a byte order mark", `\uFEFF${PLAIN}`],
    ["UTF-16 and tabs", iconv.encode("id\tname\r\n007\tNúñez, Zoë\r\n8\tO’Neil", "utf-16le", { addBOM: true })],
    ["Windows-1252", iconv.encode(PLAIN, "windows-1252")],
    ["semicolons, announced by Excel", "sep=;\nid;name\n007;Núñez, Zoë\n8;O’Neil\n"],
    ["mixed line ends", 'id,name\r007,"Núñez, Zoë"\r\n8,O’Neil\n'],
    ["other letter case and spaces", ' ID , Name\n007 , "Núñez, Zoë"\n8, O’Neil \n'],
    ["blank rows and columns", ',,,\n,id,name,\n\n,007,"Núñez, Zoë",\n, ,,\n,8,O’Neil,,\n'],
    ["titles that look like a header", `ID\nList of "CS1", autumn; draft\n\n${PLAIN}`],
    ["comments, rules and a total", `${PLAIN}# checked\n---,---\nTotal,2\n`],
    ["a repeated header", 'id,name\n007,"Núñez, Zoë"\nid,name\n8,O’Neil\n'],
  ])("reads the same with %s", (_, content) => {
    const { header, rows } = read(content);
    const cells = rows.map((row) => ["id", "name"].map((label) => cellAt(row, columnOf(header, label))));
    expect(cells).toEqual([
      ["007", "Núñez, Zoë"],
      ["8", "O’Neil"],
    ]);
  });

  test("counts lines as an editor does", () => {
    expect(read('Title\r\n\r\nid,name\r\n1,"a\r\nb"\r\n\r\n2,c').rows.map(({ line }) => line)).toEqual([4, 7]);
  });

  test.each<[string | Buffer, RegExp]>([
    ["", /is empty/],
    ["1,Ada\n2,Ben\n", /no header row with an id\. It starts: 1,Ada/],
    ['id,name\n1,Ada\n2,"Ben\n3,Cleo\n', /line 3: a quote opens and is never closed/],
    [Buffer.from("504b030414000000", "hex"), /is a workbook.*save it as CSV/],
  ])("names the cause when it cannot be read (%#)", (content, cause) => {
    expect(() => read(content)).toThrow(cause);
  });

  test.each([
    Buffer.from('\uFEFFid,"Full name",x\r\n1,"Zoë Núñez",\r\n2,"a\nb",-\r\n'),
    iconv.encode('"id"\t"name"\n"1"\t""\n', "utf-16le", { addBOM: true }),
    iconv.encode('id;name\n1;"Zoë; ""Z"""\n2;"a\rb"\n', "windows-1252"),
  ])("is written back byte for byte (%#)", (bytes) => {
    const { header, rows, dialect } = read(bytes);
    expect(sheetBytes([header, ...rows.map(({ cells }) => cells)], dialect)).toEqual(bytes);
  });
});

describe("a number", () => {
  test.each([
    ["92.5", 92.5],
    ["92,5", 92.5],
    ["18.50000", 18.5],
    ["0,125", 0.125],
    ["1.000,50", 1000.5],
    ["1,000.50", 1000.5],
    ["9.25E+01", 92.5],
    ["９２．５", 92.5],
    ["1,250", undefined],
    ["", undefined],
    ["85%", undefined],
    ["0x10", undefined],
  ])("written %j is %s", (text, value) => {
    expect(readNumber(text)).toBe(value);
  });

  test("that could be two is settled by the other cells", () => {
    expect(readNumber("1,250", decimalMarkIn(["EX", "20", "1,250", "7,5"]))).toBe(1.25);
    expect(readNumber("1,250", decimalMarkIn(["7.5"]))).toBe(1250);
  });
});
