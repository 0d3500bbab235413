import fc from "fast-check";
import { locate, locateImport } from "../../src/intake/locate";
import { CARD, card, found, info, inMemory, review, STUB, WANTED } from "./samples";

const locateIn = (files: Record<string, string>) => locate(inMemory(files), WANTED);

describe("names, whatever was done to them", () => {
  const renamed = (stem: string) =>
    fc
      .tuple(
        fc
          .array(fc.constantFrom("src/", "hw 1/", "[final]/", "José/", "test/", "a.b/"), { maxLength: 4 })
          .map((folders) => folders.join("")),
        fc.constantFrom(
          "",
          "quillmara_40117_9120031_",
          "team_2_LATE_40117_9120031_",
          "anon_k3Pq9_9120600_",
          "Mara Quill_5501_assignsubmission_file_",
          "A_15_m_quill_attempt_2026-10-09-23-41-07_",
          "70412-9001 - Mara Quill - Oct 9, 2026 1141 PM - ",
        ),
        fc.mixedCase(fc.constant(stem)),
        fc
          .array(
            fc.oneof(
              fc.constantFrom(" (1)", "(12)", " copy", " - Copy", " 2", "-1", "-7"),
              fc.uuid().map((id) => `-${id}`),
            ),
            { maxLength: 3 },
          )
          .map((suffixes) => suffixes.join("")),
        fc.constantFrom(".ts", ".TS", ".ts.txt", ".ts.ts", ".ts (1).txt", ".mts"),
      )
      .map((parts) => parts.join(""));
  const settings = { seed: 1, numRuns: 400 };
  // With no class in it, only its name can make this file the one.
  const BY_NAME = "export const Card = 1;";

  test("the file is found by its name alone, with a note exactly when the name differs", () => {
    fc.assert(
      fc.property(renamed("Card"), (path) => {
        const notes = /(^|\/)Card\.ts$/.test(path)
          ? []
          : [{ level: "info", message: `Expected Card.ts; graded ${path}.` }];
        expect(locateIn({ [path]: BY_NAME })).toEqual(found(path, notes, BY_NAME));
      }),
      settings,
    );
  });

  test("a file with another name is never taken", () => {
    const others = fc
      .constantFrom("Cards", "CardTester", "Discard", "Card2", "Card.test", "Card.spec", "Card.d")
      .chain(renamed);
    fc.assert(
      fc.property(others, (path) => locateIn({ [path]: BY_NAME }).kind !== "found"),
      settings,
    );
  });

  test("stubs and identical copies change nothing, and a differing file always needs review", () => {
    fc.assert(
      fc.property(fc.uniqueArray(renamed("Card"), { minLength: 3, maxLength: 3 }), ([a, b, c]) => {
        expect(locateIn({ [a]: STUB, [b]: CARD, [c]: CARD })).toMatchObject({ kind: "found", file: { text: CARD } });
        expect(locateIn({ [a]: STUB, [b]: CARD, [c]: card(2) }).kind).toBe("needs-review");
      }),
      settings,
    );
  });
});

describe("stubs", () => {
  test.each([
    ["as it is", STUB],
    ["with other white space", `\n${STUB.replaceAll("  ", "\t")}\n\n`],
    ["after a formatter", STUB.replaceAll('"', "'").replaceAll(";", "")],
    ["with a name in a comment", `// Mara Quill\n${STUB}`],
  ])("a stub %s gives way to work, and alone it is the file", (_, stub) => {
    expect(locateIn({ "src/Card.ts": stub, "mine/Card.ts": CARD })).toEqual(found("mine/Card.ts"));
    expect(locateIn({ "src/Card.ts": stub })).toEqual(found("src/Card.ts", [], stub));
  });

  test("a stub gives way to work under another name", () => {
    expect(locateIn({ "src/Card.ts": STUB, "src/mine.ts": CARD })).toEqual(
      found("src/mine.ts", [info("graded src/mine.ts")]),
    );
  });
});

describe("choosing", () => {
  const filesAt = (...paths: string[]) => paths.map((path) => expect.objectContaining({ path }));

  test("differing candidates are both named", () => {
    expect(locateIn({ "Card.ts": CARD, "old/Card.ts": card(2) })).toEqual({
      kind: "needs-review",
      notes: [review("Card.ts and old/Card.ts could each be Card.ts, and they differ")],
      candidates: filesAt("Card.ts", "old/Card.ts"),
    });
  });

  test("identical files whose helpers differ need review", () => {
    const main = `import "./names";\n${CARD}`;
    expect(locateIn({ "a/Card.ts": main, "a/names.ts": "1", "b/Card.ts": main, "b/names.ts": "2" })).toEqual({
      kind: "needs-review",
      notes: [review("the files that they import differ")],
      candidates: filesAt("a/Card.ts", "b/Card.ts"),
    });
  });

  test("an import that two differing helpers fit needs review", () => {
    expect(locateIn({ "Card.ts": `import "./names";\n${CARD}`, "names (1).ts": "1", "names (2).ts": "2" })).toEqual({
      kind: "needs-review",
      notes: [review("names (1).ts and names (2).ts could each be the import ./names")],
      candidates: filesAt("names (1).ts", "names (2).ts"),
    });
  });

  test("a helper that imports one of two versions does not choose between them", () => {
    const files = { "Card.ts": `import "./names";\n${CARD}`, "Card (1).ts": `import "./names";\n${card(2)}` };
    expect(locateIn({ ...files, "names.ts": 'import type { Card } from "./Card";' }).kind).toBe("needs-review");
  });

  test("of identical copies, the one in src is graded", () => {
    expect(locateIn({ "Card (1).ts": CARD, "backup/Card.ts": CARD, "src/Card.ts": CARD })).toEqual(
      found("src/Card.ts"),
    );
  });

  test("the right name beats a declaration elsewhere", () => {
    expect(locateIn({ "Card.ts": CARD, "draft.ts": card(2) })).toEqual(found("Card.ts"));
  });

  test("a demo program or a re-export with the same name is no rival", () => {
    const files = {
      "src/Card.ts": CARD,
      "programs/card.ts": 'import { Card } from "../src/Card";',
      "Card.ts": 'export * from "./src/Card";',
    };
    expect(locateIn(files)).toEqual(found("src/Card.ts"));
  });

  test("a file that the other builds on is its helper", () => {
    const main = 'import * as base from "./base/Card";\nexport class Card extends base.Card {}';
    expect(locateIn({ "Card.ts": main, "base/Card.ts": CARD })).toEqual(found("Card.ts", [], main));
  });

  test("a similar name is enough for a file that has a class", () => {
    const text = "export default class {}";
    expect(locateIn({ "mquill_card_final.ts": text })).toEqual(
      found("mquill_card_final.ts", [info("Expected Card.ts")], text),
    );
  });

  test.each([
    ["Card.test.ts", CARD],
    ["Card-1.test.ts", CARD],
    ["__mocks__/Card.ts", CARD],
    ["Card.d.ts", CARD],
    ["tests/Card.ts", 'test("a card", () => {});'],
    ["types.ts", "export declare class Card {}"],
    ["notes.ts", '// class Card {}\nconst text = "class Card {}";'],
    ["Deck.ts", "class CardDeck {}"],
  ])("%s is no candidate", (path, text) => {
    expect(locateIn({ [path]: text }).kind).not.toBe("found");
  });
});

describe("a Jest file's import", () => {
  const locateAmong = (paths: string[], specifier: string) =>
    locateImport(inMemory(Object.fromEntries(paths.map((path) => [path, `"${path}"`]))), specifier);

  test.each([
    ["./two-fer", "two-fer.ts", ["two-fer.test.ts", "two-fer.js", "dist/two-fer.js"]],
    ["./two-fer", "two-fer.ts", ["old/two-fer.ts", "two-fer/index.ts"]],
    ["./two-fer", "work/two-fer.js", ["two-fer.json"]],
    ["./step", "a/step.ts", ["a/step-2.ts"]],
    ["./step-2", "a/step-2.ts", ["a/step.ts"]],
    ["../src/shapes/circle.js", "work/src/shapes/circle.ts", ["work/src/circle.ts", "work/old/shapes/circle.ts"]],
    ["../src/shapes/circle", "circle.ts", []],
    ["../src", "work/src/index.ts", ["index.ts", "work/src/shapes/index.ts"]],
    ["../src/", "index.ts", []],
    ["..", "index.ts", ["shapes/index.ts"]],
    ["./data.json", "data.json", ["data.ts"]],
    ["./user.service", "user.service.ts", ["user.ts"]],
  ])("%s is %s", (specifier, path, others) => {
    expect(locateAmong([path, ...others], specifier)).toEqual(found(path, [], `"${path}"`));
  });

  test("a renamed file is found, with a note", () => {
    expect(locateAmong(["Two-Fer (1).ts"], "./two-fer").notes).toEqual([
      info("Expected two-fer.ts; graded Two-Fer (1).ts."),
    ]);
  });

  test.each([[["a/two-fer.ts", "b/two-fer.ts"]], [["two-fer.ts", "two-fer (1).ts"]]])("%j need review", (paths) => {
    expect(locateAmong(paths, "./two-fer").kind).toBe("needs-review");
  });

  test("an unrelated index file is not taken", () => {
    expect(locateAmong(["index.ts", "other/index.ts"], "./two-fer").kind).toBe("needs-review");
  });
});
