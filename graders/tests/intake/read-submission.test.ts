import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { InputError } from "../../src/base/input-error";
import { readSubmission } from "../../src/intake/read-submission";
import { scratch } from "../support/cli";
import { zip } from "../support/zip";
import { CARD, card, found, info, locateAt, review, STUB, saved } from "./samples";

const locateZipped = (...args: Parameters<typeof zip>) => locateAt(saved("work.zip", zip(...args)));
const many = (count: number, path: (index: number) => string) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [path(index), ""]));
const nested = (depth: number): Buffer => zip(depth === 1 ? { "Card.ts": CARD } : { "inner.zip": nested(depth - 1) });
const refused = (cause: string) => ({ kind: "needs-review", notes: [review(cause)] });
const MB = 1024 * 1024;

describe("ordinary hand-ins", () => {
  const files = { "src/Card.ts": CARD, "src/data.json": "[]", "notes.pdf": "%PDF-" };

  test("a folder, its zip and a zip of that zip are the same submission", async () => {
    const folder = await readSubmission(
      join(scratch({ "work/src/Card.ts": CARD, "work/src/data.json": "[]", "work/notes.pdf": "%PDF-" }), "work"),
    );
    expect(folder).toMatchObject({ name: "work", files: [{ path: "src/Card.ts" }, { path: "src/data.json" }] });
    expect(await readSubmission(saved("work.zip", zip(files)))).toEqual(folder);
    expect(await readSubmission(saved("work.ZIP", zip(files, { compress: false })))).toEqual(folder);
    expect(await readSubmission(saved("work", zip(files)))).toEqual(folder);
    expect(await readSubmission(saved("work.zip", zip({ "inner.zip": zip(files) })))).toEqual(folder);
  });

  test.each([
    ["bytes after its end", Buffer.concat([zip({ "Card.ts": CARD }), Buffer.from("\r\n")])],
    ["bytes before its start", Buffer.concat([Buffer.from("\r\n"), zip({ "Card.ts": CARD })])],
    // A stream with no match of 258 bytes is the same in both methods.
    ["Deflate64", zip({ "Card.ts": { content: CARD, method: 9 } })],
  ])("a zip with %s is read", async (_, content) => {
    expect(await locateAt(saved("work.zip", content))).toEqual(found("Card.ts"));
  });

  test("one source file is marked as single", async () => {
    expect(await readSubmission(saved("Card.ts", CARD))).toMatchObject({
      name: "Card.ts",
      single: true,
      files: [{ path: "Card.ts", text: CARD }],
    });
  });

  test.each([
    ["a parent folder", "hw 1 [final] (é)/src/Card.ts", "hw 1 [final] (é)/src/Card.ts"],
    ["a decomposed accent", "e\u0301/Card.ts", "é/Card.ts"],
    ["backslashes", "work\\src\\Card.ts", "work/src/Card.ts"],
    ["parent references", "../../a/../Card.ts", "a/Card.ts"],
    ["a leading slash", "/home/Card.ts", "home/Card.ts"],
    ["a drive letter", "C:\\work\\Card.ts", "work/Card.ts"],
  ])("a zip path with %s becomes a plain relative path", async (_, written, path) => {
    expect(await locateZipped({ [written]: CARD })).toEqual(found(path));
  });

  test("names are decoded from unmarked UTF-8 and from the DOS code page", async () => {
    for (const rawName of [Buffer.from("é/Card.ts"), iconv.encode("é/Card.ts", "cp437")]) {
      expect(await locateZipped({ name: { content: CARD, flags: 0, rawName } })).toEqual(found("é/Card.ts"));
    }
  });

  test.each([
    ["a BOM", Buffer.from(`\uFEFF${CARD}`)],
    ["UTF-16 LE", iconv.encode(CARD, "utf-16le", { addBOM: true })],
    ["UTF-16 BE with no mark", iconv.encode(CARD, "utf-16be")],
    ["Windows-1252", iconv.encode(CARD, "windows-1252")],
    ["CRLF", CARD.replaceAll("\n", "\r\n")],
    ["CR", CARD.replaceAll("\n", "\r")],
  ])("a file saved with %s has the clean text", async (_, bytes) => {
    expect(await locateAt(saved("Card.ts", bytes))).toEqual(found("Card.ts"));
  });

  test("packages, version control and system files are neither read nor counted", async () => {
    const clutter = {
      "__MACOSX/._Card.ts": "\0",
      "._Card.ts": "\0",
      ".history/Card.ts": card(2),
      "node_modules/Card.ts": card(3),
    };
    expect(await locateAt(scratch({ ...clutter, "Card.ts": CARD }))).toEqual(found("Card.ts"));
    const packages = many(25_000, (index) => `node_modules/p${index}/index.js`);
    expect(await locateZipped({ ...clutter, ...packages, "Card.ts": CARD }, { compress: false })).toEqual(
      found("Card.ts"),
    );
  });

  test("a whole repository with large unrelated files needs no note", async () => {
    const large = Buffer.alloc(20 * MB, " ");
    const bundles = Object.fromEntries(
      Array.from({ length: 10 }, (_, index) => [`dist/${index}.js`, large.subarray(0, 2 * MB)]),
    );
    const repository = {
      "src/Card.ts": CARD,
      "tests/Card.test.ts": "",
      ".grader/grade.js": large,
      "demo.mp4": large,
      "coverage/coverage-final.json": large,
    };
    expect(await locateAt(scratch({ ...repository, ...bundles }))).toEqual(found("src/Card.ts"));
  });

  test("a zip is never unpacked to disk", async () => {
    const folder = scratch({ "in/work.zip": zip({ "../Card.ts": CARD }) });
    await readSubmission(join(folder, "in/work.zip"));
    expect(readdirSync(folder, { recursive: true })).toEqual(["in", join("in", "work.zip")]);
  });

  test("a path that a zip holds twice is two candidates", async () => {
    expect(
      await locateZipped([
        ["Card.ts", CARD],
        ["Card.ts", card(2)],
      ]),
    ).toEqual({
      ...refused("Card.ts and Card (1).ts"),
      candidates: [
        { path: "Card.ts", text: CARD },
        { path: "Card (1).ts", text: card(2) },
      ],
    });
  });
});

describe("what cannot be graded names its cause", () => {
  const whole = zip({ "Card.ts": CARD });

  test.each([
    ["a cut-off zip", "work.zip", whole.subarray(0, -30), "damaged"],
    ["an empty file", "work.zip", "", "damaged"],
    ["a wrong checksum", "work.zip", zip({ "Card.ts": { content: CARD, crc: 1 } }), "damaged"],
    [
      "a file larger than it claims",
      "work.zip",
      zip({ "Card.ts": { content: Buffer.alloc(8 * MB), size: 10 } }),
      "damaged",
    ],
    [
      "Deflate64 that is larger than it claims",
      "work.zip",
      zip({ "Card.ts": { content: CARD, method: 9, size: 10 } }),
      "damaged",
    ],
    ["a password", "work.zip", zip({ "Card.ts": { content: CARD, flags: 1 } }), "password"],
    ["another compression", "work.zip", zip({ "Card.ts": { content: CARD, method: 14 } }), "compression method 14"],
    ["a .rar", "work.rar", "Rar!\x1a\x07", ".rar archive"],
    ["a renamed .rar", "work.zip", "Rar!\x1a\x07", ".rar archive"],
    ["a .7z", "work.7z", "7z", ".7z archive"],
    ["a .tar.gz", "work.tar.gz", "", ".tar.gz archive"],
    ["rich text", "Card.ts", "{\\rtf1 class Card {}}", "rich text"],
    ["an oversized file", "Card.ts", " ".repeat(2 * MB + 1), "limit of 2 MB"],
    ["six zips inside each other", "work.zip", nested(6), "limit of 5 zips inside each other"],
    ["a huge inner zip", "work.zip", zip({ "a.zip": { content: "", size: 300 * MB } }), "limit of 256 MB"],
    ["deep folders", "work.zip", zip({ [`${"a/".repeat(65)}Card.ts`]: CARD }), "limit of 64 folders"],
    [
      "too many files",
      "work.zip",
      zip(
        many(20_001, (index) => `${index}.txt`),
        { compress: false },
      ),
      "limit of 20,000 files",
    ],
    [
      "too many zips",
      "work.zip",
      zip(Array.from({ length: 100 }, (_, index) => [`${index}.zip`, zip({})])),
      "limit of 100 zips",
    ],
    [
      "too much code",
      "work.zip",
      zip(Array.from({ length: 9 }, (_, index) => [`${index}.ts`, " ".repeat(2 * MB)])),
      "limit of 16 MB",
    ],
  ])("%s needs review", async (_, name, content, cause) => {
    expect(await locateAt(saved(name, content))).toEqual(refused(cause));
  });

  test("what is just inside the limits is graded", async () => {
    expect(await locateAt(saved("work.zip", nested(5)))).toEqual(found("Card.ts"));
    const longString = `${CARD}"${"a".repeat(2 * MB - 200)}"`;
    expect((await locateZipped({ [`${"a/".repeat(64)}Card.ts`]: longString })).kind).toBe("found");
  });

  test.each([
    ["Card.java", "is Java, not TypeScript"],
    ["Main.java", "is Java, not TypeScript"],
    ["Card.js", "is JavaScript, not TypeScript"],
    ["Card.docx", "is not a .ts file"],
  ])("%s needs review, and is shown", async (name, cause) => {
    expect(await locateAt(saved(name, "class Card {}"))).toEqual({
      ...refused(`${name} ${cause}`),
      candidates: [{ path: name, text: "class Card {}" }],
    });
  });

  test("a path that does not exist is the user's mistake, not the student's", async () => {
    const reading = readSubmission("no/such/work");
    await expect(reading).rejects.toEqual(new InputError("cannot read no/such/work: it does not exist."));
  });
});

describe("a fault beside the file", () => {
  test("an unreadable archive that could be a newer version puts the graded file up for review", async () => {
    expect(await locateAt(scratch({ "src/Card.ts": CARD, "final.zip": "" }))).toEqual(
      found("src/Card.ts", [review("final.zip")]),
    );
  });

  test("one in another folder, or an oversized file that is not imported, is only mentioned", async () => {
    const folder = scratch({ "src/Card.ts": CARD, "assets/art.rar": "", "video.ts": Buffer.alloc(3 * MB) });
    expect(await locateAt(folder)).toEqual(found("src/Card.ts", [info("assets/art.rar"), info("video.ts")]));
  });

  test("an inner zip that is over a limit costs only itself", async () => {
    const data = zip(
      many(20_001, (index) => `${index}.png`),
      { compress: false },
    );
    expect(await locateZipped({ "assets/data.zip": data, "src/Card.ts": CARD })).toEqual(
      found("src/Card.ts", [info("data.zip")]),
    );
  });

  test("a stub is not graded while the work may be in an unreadable archive", async () => {
    expect(await locateAt(scratch({ "src/Card.ts": STUB, "mine.rar": "" }))).toEqual(refused("mine.rar"));
  });

  test("a file is not graded without a helper that was too large to read", async () => {
    const folder = scratch({ "Card.ts": `import "./table.json";${CARD}`, "table.json": Buffer.alloc(3 * MB) });
    expect(await locateAt(folder)).toEqual(refused("table.json"));
  });
});

test("a link in a zip is not read", async () => {
  expect(await locateZipped({ "Card.ts": { link: "../Card.ts" } })).toEqual(refused("symbolic link"));
});

(process.platform === "linux" ? describe : describe.skip)("on a Unix file system", () => {
  test("links to files, to folders and in a circle are not followed", async () => {
    const [outside, folder] = [scratch({ "Card.ts": CARD }), scratch()];
    symlinkSync(join(outside, "Card.ts"), join(folder, "Card.ts"));
    symlinkSync(outside, join(folder, "src"));
    symlinkSync(folder, join(folder, "loop"));
    expect((await readSubmission(folder)).files).toEqual([]);
    expect(await locateAt(folder)).toEqual(refused("symbolic link"));
  });

  test("the path that the user gives may be a link", async () => {
    const link = join(scratch(), "work");
    symlinkSync(scratch({ "Card.ts": CARD }), link);
    expect(await locateAt(link)).toEqual(found("Card.ts"));
  });

  test("a device is refused", async () => {
    await expect(readSubmission("/dev/null")).rejects.toThrow("not a regular file");
  });

  test("names that a Windows zip left behind are read", async () => {
    const folder = scratch();
    writeFileSync(Buffer.from(`${folder}/caf\xe9\\src\\Card.ts`, "latin1"), CARD);
    expect(await locateAt(folder)).toEqual(found("café/src/Card.ts"));
  });
});
