import { columnOf } from "../sheet/sheet";
import type { KeyKind, PeopleColumns } from "./gradebook-format";

const KEY_LABELS: [KeyKind, string[]][] = [
  ["number", ["OrgDefinedId", "Student ID", "SIS User ID", "SID", "Student Number", "Student No", "ID Number"]],
  [
    "username",
    [
      "Username",
      "SIS Login ID",
      "Login",
      "Login ID",
      "NetID",
      "User ID",
      "Nombre de usuario",
      "Nom d'utilisateur",
      "Nome de usuário",
      "Benutzername",
      "Gebruikersnaam",
    ],
  ],
  ["username", ["GitHub", "GitHub Username"]],
  ["email", ["Email", "Email Address", "Mail", "E-Mail-Adresse"]],
];

/** The columns of ids that any list may have. */
export function usualKeys(header: string[]): PeopleColumns["keys"] {
  return KEY_LABELS.map(([kind, labels]) => ({ kind, column: columnOf(header, ...labels) })).filter(
    ({ column }) => column >= 0,
  );
}

export function usualName(header: string[]): number[] {
  const last = columnOf(
    header,
    "Last Name",
    "Surname",
    "Family Name",
    "Last",
    "Nachname",
    "Achternaam",
    "Apellidos",
    "Apellido",
    "Sobrenome",
    "Nom de famille",
    "Nom",
  );
  const first = columnOf(
    header,
    "First Name",
    "Given Name",
    "First",
    "Vorname",
    "Voornaam",
    "Prénom",
    "Nombre",
    "Nome",
  );
  if (first >= 0 && last >= 0) return [first, last];
  const whole = columnOf(header, "Name", "Full Name", "Student Name", "Student", "Vollständiger Name");
  return [whole, first, last].filter((column) => column >= 0).slice(0, 1);
}

export function columnsNamed(header: string[], labels: string[]): number[] {
  return labels.map((label) => columnOf(header, label)).filter((column) => column >= 0);
}
