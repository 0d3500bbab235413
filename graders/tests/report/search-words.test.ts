import { searchWords } from "../../src/report/html/search-words";

test.each([
  ["lukasz", "Łukasz"],
  ["O’Brien", "O'Brien"],
  ["obrien", "O’Brien"],
  ["soren", "Søren"],
  ["dang", "Đặng"],
  ["strauss", "Strauß"],
  ["isik", "Işık"],
  ["ipek", "İpek"],
  ["anne marie", "Anne‑Marie"],
  ["s12", "Ｓ１２"],
])("%s finds %s", (query, name) => {
  expect(searchWords(query)).toEqual(searchWords(name));
});
