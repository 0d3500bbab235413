import { wallClockIn } from "../../src/base/wall-clock";
import { gradeFake, review, student } from "../classroom/fake-class";
import { readZipped } from "../intake/samples";
import { BRIGHTSPACE, fill, MOODLE } from "./fill";

const ada = student("11", 90, { name: "Ada Sample" });
const ben = student("12", 50, { name: "Ben Mockup" });

const FRENCH = `Identifiant,"Nom complet","Adresse de courriel",Statut,Note,"Note maximale","La note peut être modifiée","Dernière modification (travail remis)","Dernière modification (note)","Feedback par commentaires"
"Participant 11","Ada Sample",ada@example.edu,"Brouillon (non remis)",,"20,00",Oui,"jeudi 9 février 2023, 08:52",-,Bien
"Participant 12","Ben Mockup",ben@example.edu,"Remis pour évaluation",,"20,00",Non,-,-,
`;
const GROUPS = `Identifier,Status,Group,Grade,"Maximum Grade"
"Participant 5501",Submitted,"Team B",,20.00
"Participant 5502",Submitted,"Team A",,20.00
"Participant 5503",Submitted,"Team B",,20.00
`;

describe("a Moodle worksheet in another language", () => {
  test("has its locked rows, drafts and comments found by their place", async () => {
    const { text, printed } = await fill("moodle", [ada, ben], FRENCH);
    expect(text.split("\n")[1]).toMatch(/^"Participant 11".*,"18,00","20,00",Oui,"jeudi.*",-$/);
    expect(text).not.toMatch(/Feedback|Participant 12/);
    expect(printed).toMatch(/18,00 +a draft that was never submitted.*Locked in Moodle \(1\)\n +12/s);
  });

  test("keeps the time of the grade, which import needs, behind a text entry that has a time in it", async () => {
    const sheet = FRENCH.replace('remis)",', 'remis)",Texte,').replace('08:52",', '08:52",2023 à 08:50,');
    const { text } = await fill("moodle", [ada], sheet.replace("Non,-,", "Non,-,,"));
    expect(text).toContain("Dernière modification (note)");
  });

  test.each([
    [
      "Participant",
      `Identifiant,Statut,Note,"Note maximale",Modifiable,Remis,Noté\n"Participant 11",Remis,,"20,00",Oui,-,-\n`,
    ],
    [
      "Ada Sample",
      `Identificador,"Nome completo",E-mail,Status,Nota,"Nota máxima"\n"Participante 11","Ada Sample",a@example.edu,Enviado,,"20,00"\n`,
    ],
    ["Teilnehmerin", `ID,Status,Bewertung,Bestwertung\nTeilnehmer/in11,Abgegeben,,"20,00"\n`],
    [
      "Ada Sample",
      `識別子,氏名,ステータス,評点,最大評点,変更可,提出,評定\n参加者11,Ada Sample,提出済み,,"20,00",はい,-,-\n`,
    ],
    [
      "Ada Sample",
      `Dynodwr,Enw,Cyflwr,Gradd,Uchafswm,Newid,Cyflwyno,Graddio\nCyfranogwr 11,Ada Sample,Wedi,,"20,00",Ie,-,-\n`,
    ],
  ])("needs no flag (%#)", async (name, exported) => {
    expect((await fill("moodle", [student("11", 90, { name })], exported)).grades).toEqual({ 11: "18,00" });
  });

  test("gives the times of hand-in when it is the roster", async () => {
    const { dir } = await gradeFake([ada, ben], { platform: "moodle", roster: FRENCH });
    expect(review(dir).students.map(({ standings }) => standings[0].submittedAt)).toEqual([
      "2023-02-09T08:52:00",
      undefined,
    ]);
  });
});

test.each([
  ["Thursday, 9 February 2023, 8:52 PM", "20:52"],
  ["Thursday, February 9, 2023, 12:05 AM", "00:05"],
  ["Donnerstag, 9. Februar 2023, 08:52", "08:52"],
  ["mar., 9 de febrero de 2023, 8:52 p. m.", "20:52"],
  ["quinta-feira, 9 fev. 2023 às 08:52", "08:52"],
  ["czwartek, 9 lutego 2023, 08:52", "08:52"],
  ["torstaina 9. helmikuuta 2023, 08.52", "08:52"],
  ["2023年 02月 9日(木曜日) 08:52", "08:52"],
  ["09.02.2023 08:52", "08:52"],
  ["09/02/2023 08:52", undefined],
  ["Thursday, 30 February 2023, 8:52 PM", undefined],
  ["-", undefined],
])("%s is 9 February at %s", (text, clock) => {
  expect(wallClockIn(text)).toBe(clock && `2023-02-09T${clock}:00`);
});

describe("a Moodle group", () => {
  const team = (id: string, name = "Team B") => student(id, 90, { name });

  test.each([GROUPS, GROUPS.replace(/^.*/, "Identifiant,Statut,Groupe,Note,Maximum")])(
    "is matched on its name, whatever its number",
    async (exported) => {
      expect((await fill("moodle", [team("5502")], exported)).grades).toEqual({ 5501: "18.00", 5503: "18.00" });
    },
  );

  test("with a copy for each member is matched member by member", async () => {
    for (const name of ["Team B", "Team B-Participant"])
      expect((await fill("moodle", [team("5501", name), team("5503", name)], GROUPS)).grades).toEqual({
        5501: "18.00",
        5503: "18.00",
      });
  });

  test.each([
    ["Team C", GROUPS],
    ["Team B-Participant", GROUPS],
    ["Team B", 'Identifier,Status,Grade,"Maximum Grade"\n"Participant 5502",Submitted,,20.00\n'],
  ])("is never matched by a number alone (%#)", async (name, exported) => {
    const { grades, printed } = await fill("moodle", [team("5502", name)], exported);
    expect(grades).toEqual({});
    expect(printed).toContain("it may be a group's");
  });

  test("on the roster keeps its name, and only other groups' members are absent", async () => {
    const { dir } = await gradeFake([team("7")], { platform: "moodle", roster: GROUPS });
    expect(review(dir).students.map(({ id, name }) => [id, name])).toEqual([
      ["5502", undefined],
      ["7", "Team B"],
    ]);
  });
});

test("Moodle's advice comes only with a zero or a replaced grade", async () => {
  const printed = async (score: number, exported: string) =>
    (await fill("moodle", [{ ...ada, results: { cards: score } }], exported, { overwrite: true })).printed;
  expect(await printed(90, MOODLE)).not.toMatch(/ignore a grade of 0|tick/);
  expect(await printed(0, MOODLE)).toContain("ignore a grade of 0");
  expect(await printed(90, MOODLE.replace(",,20", ",5,20"))).toContain("modified more recently");
});

describe("Blackboard in another language", () => {
  test("has one student for all the files of an attempt", async () => {
    const start = "Lab_1_a_sample_poging_2026-10-09-23-41-07";
    const receipt = `Naam: Ada Sample (a_sample)\n\nBestanden:\n\tOorspronkelijke bestandsnaam: A#1.ts\n\tBestandsnaam: ${start}_A1.ts\n`;
    const { platform, students } = await readZipped({
      [`${start}.txt`]: receipt,
      [`${start}_A1.ts`]: "1",
      [`${start}_B.ts`]: "2",
    });
    expect(platform).toBe("blackboard");
    expect(students).toMatchObject([{ id: "a_sample", name: "Ada Sample", files: { "A#1.ts": "1", "B.ts": "2" } }]);
  });

  test.each(["Apellidos,Nombre,Nombre de usuario,ID de alumno", "Sukunimi,Etunimi,Tunnus,Numero"])(
    "gets its identity columns back: %s",
    async (start) => {
      const column = "Cards [Total de puntos: 20 Puntuación] |409";
      const { text } = await fill(
        "blackboard",
        [student("asample", 90)],
        `${start},Quiz |1,${column}\nSample,Ada,asample,007,3,\n`,
      );
      expect(text).toBe(`${start},${column}\nSample,Ada,asample,007,18.00\n`);
    },
  );
});

describe("Brightspace", () => {
  test("with no name columns says to export them", async () => {
    const exported = BRIGHTSPACE.replace("Last Name,First Name,", "").replace(/Sample,Ada,|Example,Jo,/g, "");
    await expect(fill("brightspace", [ada], exported)).rejects.toThrow(
      "export it with the Last Name and First Name columns",
    );
    expect((await fill("brightspace", [ada], exported, { map: "id,gradebook_id\n11,0012\n" })).grades).toEqual({
      "0012": "18.00",
    });
  });

  test("in another language is read by its marks", async () => {
    const exported = "Kennung,Familie,Rufname,Cards Punkte <Numerisch Maximum:20>,Zeilenende\n#0012,Sample,Ada,,#\n";
    expect((await fill("brightspace", [ada], exported, { column: "Cards Punkte" })).text).toBe(
      "Kennung,Cards Punkte,Zeilenende\n#0012,18.00,#\n",
    );
  });
});
