import fc from "fast-check";
import { parseCanvasEntries } from "../../src/platforms/canvas";
import { CARD, card, found, info, readZipped, review, STUB } from "../intake/samples";
import { zip } from "../support/zip";

const OLD = card(0);

describe("Canvas", () => {
  test("entries are grouped by id, so two students with one name stay two", async () => {
    const { students } = await readZipped({
      "quillmara_LATE_40117_9120031_Card.ts": CARD,
      "quillmara_40118_9120032_Card.ts": OLD,
    });
    expect(students).toMatchObject([
      { id: "40117", name: "quillmara", late: true, files: { "Card.ts": CARD } },
      { id: "40118", name: "quillmara", late: false, files: { "Card.ts": OLD } },
    ]);
  });

  test("digits and underscores in names and files do not change the id", () => {
    const entry = fc.record({
      name: fc.constantFrom(
        "quillmara",
        "núñezjosé",
        "team2",
        "team_2",
        "lab_3_12",
        "class_2026",
        "o_neil-lee",
        "李明",
      ),
      late: fc.boolean(),
      id: fc.integer({ min: 30_000, max: 60_000 }).map(String),
      attachment: fc.integer({ min: 9_000_000, max: 9_200_000 }),
      file: fc.constantFrom(
        "Card.ts",
        "1_Card.ts",
        "2026_10_09_Card.ts",
        "20261009_Card.ts",
        "text.html",
        "a_LATE_b.ts",
      ),
    });
    fc.assert(
      fc.property(entry, (expected) => {
        const { name, late, id, attachment, file } = expected;
        const names = [
          `${name}${late ? "_LATE" : ""}_${id}_${attachment}_${file}`,
          `${name}_${id}_text.html`,
          "vosskit_40120_9120040_Card.ts",
        ];
        expect(parseCanvasEntries(names.map((name) => ({ kind: "link", name })))).toMatchObject([
          expected,
          { id, file: "text.html" },
          {},
        ]);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test("resubmitted files get their first names back", async () => {
    const { students } = await readZipped({
      "quillmara_40117_9120031_Card-0b7e1c52-3f4a-4d6b-9c1e-123456789012.ts": CARD,
      "quillmara_40117_9120032_names-2.ts": "",
      "quillmara_40117_9120033_Card-1.test.ts": "",
    });
    expect(students[0].files).toEqual({ "Card.ts": CARD, "Card.test.ts": "", "names.ts": "" });
    expect(students[0].located).toEqual(found("Card.ts"));
  });

  test("the highest attachment id is the latest upload", async () => {
    const { students, unused } = await readZipped({
      "quillmara_40117_9999998_Card.ts": OLD,
      "quillmara_40117_9999999_Card-7.ts": OLD,
      "quillmara_LATE_40117_10000000_Card-0b7e1c52-3f4a-4d6b-9c1e-123456789012.ts": CARD,
    });
    expect(students).toMatchObject([{ late: true, located: found("Card.ts", [info("latest of 3 uploads")]) }]);
    expect(unused.map(({ entry }) => entry)).toEqual([
      "quillmara_40117_9999998_Card.ts",
      "quillmara_40117_9999999_Card-7.ts",
    ]);
  });

  test("helpers that the student numbered keep their numbers", async () => {
    const main = `import "./part-1";\nimport "./part-2.js";\n${CARD}`;
    const { students } = await readZipped({
      "q_40117_91_Card-1.ts": main,
      "q_40117_92_part-1-1.ts": "1",
      "q_40117_93_part-2.ts": "2",
    });
    expect(students[0].files).toEqual({ "Card.ts": main, "part-1.ts": "1", "part-2.ts": "2" });
  });

  test.each([
    ["ts", (text: string) => text],
    ["zip", (text: string) => zip({ "work.ts": text, "README.md": "" })],
  ])("numbered .%s files that hold different classes are both kept", async (ending, packed) => {
    const die = "export class Die {}";
    const { students } = await readZipped({
      [`x_40117_9120031_part-1.${ending}`]: packed(CARD),
      [`x_40117_9120032_part-2.${ending}`]: packed(die),
    });
    expect(Object.values(students[0].files).sort()).toEqual([CARD, die]);
    expect(students[0].located).toMatchObject({ kind: "found", file: { text: CARD } });
  });

  test("a stub that was uploaded last does not bury the work", async () => {
    const { students } = await readZipped({ "q_40117_91_Card.ts": CARD, "q_40117_92_Card-1.ts": STUB });
    expect(students[0].located).toMatchObject({
      kind: "needs-review",
      candidates: [{ path: "earlier upload/Card.ts" }],
    });
  });

  test("a browser's copy does not show which file is newer", async () => {
    const { students } = await readZipped({ "q_40117_91_Card.ts": OLD, "q_40117_92_Card (1).ts": CARD });
    expect(students[0].located.kind).toBe("needs-review");
  });

  test("text and link entries are students with a note", async () => {
    const { students } = await readZipped({
      "vosskit_40120_text.html":
        "<html><head><title>A15</title></head><body><p>if (a &lt; b)<br>&nbsp; go();</p></body>",
      "reedash_LATE_40121_link.html": '<a href="https://example.edu/x">Go</a>',
    });
    expect(students).toMatchObject([
      { id: "40120", located: { kind: "needs-review", candidates: [{ text: "if (a < b)\n  go();" }] } },
      {
        id: "40121",
        late: true,
        notes: [review("link")],
        located: { candidates: [{ text: "https://example.edu/x Go" }] },
      },
    ]);
  });

  test("anonymous entries are marked", async () => {
    const { students } = await readZipped({ "LATE_anon_k3Pq9_9120600_Card.ts": CARD, "anon_Z0aa1_text.html": "" });
    expect(students).toMatchObject([
      { id: "Z0aa1", anonymous: true, late: false },
      { id: "k3Pq9", anonymous: true, late: true, located: found("Card.ts") },
    ]);
  });
});
